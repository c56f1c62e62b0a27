#include "base/tr.h"
#include "cluster/launchers/launch_flags.h"

namespace ringside {
namespace {

/// Starts ranks with Hydra, the launcher of MPICH.
class MpichLauncher : public Launcher
{
public:
    QString name() const override { return u"mpich"_s; }
    QString title() const override { return Tr::tr("MPICH's mpiexec"); }
    bool startsOpenMpi() const override { return false; }

    Invocation invocation(const LaunchRequest &request, const LaunchSite &site) const override
    {
        const LauncherOptions &options = request.options;
        QStringList words = {site.hasHydra ? u"mpiexec.hydra"_s : u"mpiexec"_s};
        addOption(words, {u"-n"_s}, processCount(options));
        addOption(words, {u"-hosts"_s}, options.hosts);
        addOption(words, {u"-f"_s}, options.hostFile);
        addOption(words, {u"-bind-to"_s}, options.bindTo);
        addOption(words, {u"-iface"_s}, options.oobInterface);
        return finishWithFlags(words, request, hydraVariableFlags);
    }

    QStringList spreadFlags(int /*nodes*/, int ranksPerNode,
                            const QStringList & /*given*/) const override
    {
        return {u"-ppn"_s, QString::number(ranksPerNode)};
    }

    bool matchesVersionOutput(const QString &text) const override
    {
        return text.contains(u"HYDRA");
    }
};

} // namespace

const Launcher &mpichLauncher()
{
    static const MpichLauncher launcher;
    return launcher;
}

} // namespace ringside
