#include "base/tr.h"
#include "cluster/launchers/launch_flags.h"

namespace ringside {
namespace {

/// Starts ranks as a job of Flux.
class FluxLauncher : public Launcher
{
public:
    QString name() const override { return u"flux"_s; }
    QString title() const override { return Tr::tr("Flux's flux run"); }
    bool findsItsOwnNodes() const override { return true; }

    Invocation invocation(const LaunchRequest &request, const LaunchSite & /*site*/) const override
    {
        const LauncherOptions &options = request.options;
        QStringList words = {u"flux"_s, u"run"_s};
        if (!options.hosts.isEmpty() || options.nodes)
            words << u"-N"_s << QString::number(options.nodeCount());
        if (options.ranks() > 0)
            words << u"-n"_s << QString::number(options.ranks());
        if (!options.hosts.isEmpty())
            words << "--requires=host:"_L1 + options.hostNames().join(u',');
        else if (!options.excluded.isEmpty())
            words << "--requires=-host:"_L1 + options.excluded.join(u',');
        if (!options.bindTo.isEmpty())
            words << u"-o"_s
                  << (options.bindTo == u"none" ? u"cpu-affinity=off"_s
                                                : u"cpu-affinity=per-task"_s);
        // Flux copies its environment to the ranks, and would expand a "$" in a value after --env.
        return {.words = words + options.arguments + request.command,
                .environment = request.variables};
    }

    bool needsNodeNames(const LauncherOptions &options) const override
    {
        return !options.hostFile.isEmpty();
    }

    LauncherOptions confined(LauncherOptions options, const QStringList &nodes,
                             int ranksPerNode) const override
    {
        static const QRegularExpression placing(
            uR"(\A(?:--(?:nodes|ntasks|tasks-per-node)(=.*)?|-[Nn](.+)?)\z)"_s);
        options.arguments = withoutFlags(options.arguments, placing);
        return Launcher::confined(std::move(options), nodes, ranksPerNode);
    }

    bool matchesVersionOutput(const QString &text) const override
    {
        return text.contains(u"flux-core");
    }
};

} // namespace

const Launcher &fluxLauncher()
{
    static const FluxLauncher launcher;
    return launcher;
}

} // namespace ringside
