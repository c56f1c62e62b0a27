#include "base/tr.h"
#include "cluster/launchers/launch_flags.h"

namespace ringside {
namespace {

/// Starts ranks with the mpirun of Open MPI 4 or 5.
class OpenMpiLauncher : public Launcher
{
public:
    QString name() const override { return u"openmpi"_s; }
    QString title() const override { return Tr::tr("Open MPI's mpirun"); }

    Invocation invocation(const LaunchRequest &request, const LaunchSite &site) const override
    {
        const LauncherOptions &options = request.options;
        QStringList words = {u"mpirun"_s};
        addOption(words, {u"--np"_s}, processCount(options));
        if (site.isRoot)
            words << u"--allow-run-as-root"_s;
        addOption(words, {u"-H"_s}, options.hosts);
        addOption(words, {u"--hostfile"_s}, options.hostFile);
        addOption(words, {u"--bind-to"_s}, options.bindTo);
        addOption(words, {u"--mca"_s, u"oob_tcp_if_include"_s}, options.oobInterface);
        addOption(words, {u"--mca"_s, u"btl_tcp_if_include"_s}, options.btlInterface);
        return finishWithFlags(
            words, request, [](const QString &name, const std::optional<QString> &value) {
                return QStringList{u"-x"_s, value ? QString(name + u'=' + *value) : name};
            });
    }

    QStringList spreadFlags(int /*nodes*/, int ranksPerNode,
                            const QStringList &given) const override
    {
        // mpirun refuses a second mapping.
        if (given.join(u' ').contains(u"map-by"))
            return {};
        return {u"--map-by"_s, u"ppr:%1:node"_s.arg(ranksPerNode)};
    }

    bool matchesVersionOutput(const QString &text) const override
    {
        return text.contains(u"Open MPI") || text.contains(u"OpenRTE") || text.contains(u"PRRTE");
    }
};

} // namespace

const Launcher &openMpiLauncher()
{
    static const OpenMpiLauncher launcher;
    return launcher;
}

} // namespace ringside
