#include "base/tr.h"
#include "cluster/launchers/launch_flags.h"

namespace ringside {
namespace {

/// Starts ranks with Intel MPI's Hydra, whose hosts and pinning differ from MPICH's.
class IntelLauncher : public Launcher
{
public:
    QString name() const override { return u"intel"_s; }
    QString title() const override { return Tr::tr("Intel MPI's mpiexec"); }
    bool startsOpenMpi() const override { return false; }

    Invocation invocation(const LaunchRequest &request, const LaunchSite &site) const override
    {
        const LauncherOptions &options = request.options;
        QStringList words = {site.hasHydra ? u"mpiexec.hydra"_s : u"mpiexec"_s};
        addOption(words, {u"-n"_s}, processCount(options));
        // It would take "a:8" for the name of a host. A host with more slots than others is
        // repeated.
        const QMap<QString, int> counts = options.slotsByHost();
        const int each = std::accumulate(counts.begin(), counts.end(), 0, std::gcd<int, int>);
        QStringList hosts;
        for (const QString &host : options.hostNames())
            hosts += QStringList(each > 0 ? std::max(1, counts[host] / each) : 1, host);
        if (const int perNode = each > 0 ? each : options.ranksPerNode();
            !hosts.isEmpty() && perNode > 0 && !options.hasFlag(u"ppn|perhost"_s))
            words << u"-ppn"_s << QString::number(perNode);
        addOption(words, {u"-hosts"_s}, hosts.join(u','));
        addOption(words, {u"-f"_s}, options.hostFile);
        addOption(words, {u"-iface"_s}, options.oobInterface);
        // It accepts -bind-to, and ignores it.
        if (options.bindTo == u"none")
            words << u"-genv"_s << u"I_MPI_PIN"_s << u"0"_s;
        else
            addOption(words, {u"-genv"_s, u"I_MPI_PIN_DOMAIN"_s},
                      options.bindTo == u"hwthread" ? u"1"_s : options.bindTo);
        return finishWithFlags(words, request, hydraVariableFlags);
    }

    QStringList spreadFlags(int /*nodes*/, int ranksPerNode,
                            const QStringList & /*given*/) const override
    {
        return {u"-ppn"_s, QString::number(ranksPerNode)};
    }

    bool matchesVersionOutput(const QString &text) const override
    {
        return text.contains(u"Intel(R) MPI");
    }
};

} // namespace

const Launcher &intelLauncher()
{
    static const IntelLauncher launcher;
    return launcher;
}

} // namespace ringside
