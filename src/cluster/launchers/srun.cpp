#include "base/tr.h"
#include "cluster/launchers/launch_flags.h"

namespace ringside {
namespace {

/// Starts ranks as a step of a Slurm job.
class SrunLauncher : public Launcher
{
public:
    QString name() const override { return u"srun"_s; }
    QString title() const override { return Tr::tr("Slurm's srun"); }
    bool findsItsOwnNodes() const override { return true; }

    Invocation invocation(const LaunchRequest &request, const LaunchSite & /*site*/) const override
    {
        const LauncherOptions &options = request.options;
        QStringList words = {u"srun"_s};
        addOption(words, {u"-n"_s}, processCount(options));
        QStringList nodes;
        std::set<int> slotCounts;
        for (const QString &host : options.hosts.split(u',', Qt::SkipEmptyParts)) {
            nodes << host.section(u':', 0, 0);
            slotCounts.insert(host.section(u':', 1).toInt());
        }
        if (!nodes.isEmpty())
            words << u"-N"_s << QString::number(nodes.size());
        if (slotCounts.size() == 1 && *slotCounts.begin() > 0)
            words << u"--ntasks-per-node=%1"_s.arg(*slotCounts.begin());
        addOption(words, {u"-w"_s}, nodes.join(u','));
        addOption(words, {u"--nodefile"_s}, options.hostFile);
        addOption(words, {u"--exclude"_s}, options.excluded.join(u','));
        static const QMap<QString, QString> bindings = {{u"core"_s, u"cores"_s},
                                                        {u"socket"_s, u"sockets"_s},
                                                        {u"numa"_s, u"ldoms"_s},
                                                        {u"hwthread"_s, u"threads"_s}};
        if (!options.bindTo.isEmpty())
            words << "--cpu-bind="_L1 + bindings.value(options.bindTo, options.bindTo);
        // A list after --export would be split at the commas in its values.
        words << u"--export=ALL"_s
              << u"--kill-on-bad-exit=%1"_s.arg(options.outlivesFailedRanks ? 0 : 1);
        return {.words = words + options.arguments + request.command,
                .environment = request.variables};
    }

    QStringList spreadFlags(int nodes, int ranksPerNode,
                            const QStringList & /*given*/) const override
    {
        return {u"--nodes=%1"_s.arg(nodes), u"--ntasks-per-node=%1"_s.arg(ranksPerNode)};
    }

    LauncherOptions confined(LauncherOptions options, const QStringList &nodes,
                             int ranksPerNode) const override
    {
        // The user's flags come last, so those that size or place the step would win.
        static const QRegularExpression placing(
            uR"(\A(?:--(?:nodes|ntasks|ntasks-per-node|nodelist)(=.*)?|-[Nnw](.+)?)\z)"_s);
        options.arguments = withoutFlags(options.arguments, placing);
        return Launcher::confined(std::move(options), nodes, ranksPerNode);
    }

    bool matchesVersionOutput(const QString &text) const override
    {
        return text.startsWith(u"slurm");
    }
};

} // namespace

const Launcher &srunLauncher()
{
    static const SrunLauncher launcher;
    return launcher;
}

} // namespace ringside
