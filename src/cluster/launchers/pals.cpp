#include "base/tr.h"
#include "cluster/launchers/launch_flags.h"

namespace ringside {
namespace {

/// Starts ranks with the mpiexec of Cray's Parallel Application Launch Service.
class PalsLauncher : public Launcher
{
public:
    QString name() const override { return u"pals"_s; }
    QString title() const override { return Tr::tr("Cray PALS's mpiexec"); }
    bool findsItsOwnNodes() const override { return true; }
    bool startsOpenMpi() const override { return false; }

    Invocation invocation(const LaunchRequest &request, const LaunchSite & /*site*/) const override
    {
        const LauncherOptions &options = request.options;
        QStringList words = {u"mpiexec"_s};
        if (options.ranks() > 0)
            words << u"-n"_s << QString::number(options.ranks());
        if ((!options.hosts.isEmpty() || options.nodes) && options.ranks() > 0
            && !options.hasFlag(u"ppn"_s))
            words << u"--ppn"_s << QString::number(options.ranksPerNode());
        addOption(words, {u"--hosts"_s}, options.hostNames().join(u','));
        addOption(words, {u"--hostfile"_s}, options.hostFile);
        addOption(words, {u"--cpu-bind"_s},
                  options.bindTo == u"hwthread" ? u"thread"_s : options.bindTo);
        return finishWithFlags(
            words, request, [](const QString &name, const std::optional<QString> &value) {
                // PALS passes its whole environment on.
                return value ? QStringList{u"--env"_s, name + u'=' + *value} : QStringList();
            });
    }

    bool matchesVersionOutput(const QString &text) const override
    {
        return text.startsWith(u"mpiexec version ");
    }
};

} // namespace

const Launcher &palsLauncher()
{
    static const PalsLauncher launcher;
    return launcher;
}

} // namespace ringside
