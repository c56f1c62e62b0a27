#include "tuning/import/launch_line.h"

#include "base/shell.h"
#include "benchlog/log_line.h"

namespace ringside {
namespace {

constexpr QStringView BenchmarkPattern = uR"(\w+_perf(?:_mpi)?|osu_[a-z_]+|IMB-\w+|ringside-bench)";
constexpr QStringView LauncherPattern =
    uR"((?:mpirun|mpiexec|orterun|prterun|srun|aprun|jsrun|lrun|ibrun|mpirun_rsh|flux run)(?:\.\w+)?)";

/// Returns the launcher's own words, which end where the benchmark's begin.
QStringList launcherWords(const QString &command)
{
    static const QRegularExpression launcher(uR"((?:^|[\s/])(%1\s.*))"_s.arg(LauncherPattern));
    QStringList words = wordsOfCommand(launcher.match(command).captured(1));
    words.erase(std::find_if(words.cbegin(), words.cend(), namesBenchmark), words.cend());
    return words;
}

/// Returns the first value of any of these flags, whether given as "-n 4", "-n4" or "--ntasks=4".
QString flagValue(const QStringList &words, const QStringList &flags)
{
    for (qsizetype i = 0; i < words.size(); ++i) {
        for (const QString &flag : flags) {
            if (words[i] == flag)
                return words.value(i + 1);
            const QString rest =
                words[i].startsWith(flag) ? words[i].sliced(flag.size()) : QString();
            if (rest.startsWith(u'=') || (flag.size() == 2 && rest.toInt() > 0))
                return rest.section(u'=', -1);
        }
    }
    return {};
}

} // namespace

QString launchIn(const QString &line)
{
    static const QRegularExpression launch(
        uR"((?:^|[\s:$#>!])((?:(?:env|time|sudo|\w+=(?:"[^"]*+"|'[^']*+'|\S)*+)\s++){0,200}+(?:[^\s=]*/)?(?:%1\s++(?!--help|--version)(?:-|\S*(?:%2))|(?:%2)\s++(?:-|\$)|(?<=/)(?:%2)$).*))"_s
            .arg(LauncherPattern, BenchmarkPattern));
    static const QRegularExpression hint(u"run|mpiexec|_perf|osu_|IMB-|ringside-bench"_s);
    // These lines of the benchmarks' own output name the program too.
    if (!line.contains(hint) || line.contains(u"Collective test"))
        return {};
    return launch.match(line).captured(1);
}

bool namesBenchmark(const QString &command)
{
    static const QRegularExpression benchmark(
        uR"((?:^|[\s/'"])(?:%1)(?:$|[\s'";]))"_s.arg(BenchmarkPattern));
    return command.contains(benchmark);
}

QStringList hostsLaunchedBy(const QString &command)
{
    const QString list =
        flagValue(launcherWords(command), {u"-H"_s, u"--host"_s, u"-host"_s, u"-hosts"_s,
                                           u"--hosts"_s, u"-w"_s, u"--nodelist"_s});
    QStringList hosts;
    static const QRegularExpression plain(uR"(^[\w.:,-]+$)"_s);
    for (const QString &entry :
         list.contains(plain) ? list.split(u',', Qt::SkipEmptyParts) : QStringList())
        hosts << entry.section(u':', 0, 0);
    hosts.removeDuplicates();
    return hosts;
}

Workload workloadLaunchedBy(const QString &command)
{
    static const QRegularExpression program(uR"(\b(\w+?)_perf(?:_mpi)?\b)"_s);
    static const QRegularExpression mapping(uR"(ppr:(\d+):node)"_s);
    const QStringList words = launcherWords(command);
    const auto count = [&](const QStringList &flags) {
        return std::clamp(flagValue(words, flags).toInt(), 0, 1 << 20);
    };
    // To Slurm and Flux, -N is the number of nodes. To the others it is the ranks on each.
    const bool countsNodes =
        words.value(0) == u"srun" || words.value(0) == u"flux" || words.value(0) == u"lrun";
    const int perNode = std::max(
        {count({u"--ntasks-per-node"_s, u"-ppn"_s, u"--ppn"_s, u"-npernode"_s, u"--npernode"_s}),
         int(mapping.match(words.join(u' ')).capturedView(1).toShort()),
         countsNodes ? 0 : count({u"-N"_s})});
    Workload workload{.collective = program.match(command).captured(1),
                      .nodes = countsNodes ? count({u"-N"_s, u"--nodes"_s}) : 0,
                      .ranks = count({u"-np"_s, u"--np"_s, u"-n"_s, u"--n"_s, u"--ntasks"_s})};
    if (workload.nodes == 0)
        workload.nodes = perNode > 0 && workload.ranks > 0
                             ? (workload.ranks + perNode - 1) / perNode
                             : int(hostsLaunchedBy(command).size());
    if (workload.ranks == 0)
        workload.ranks = int(std::min<qint64>(qint64(workload.nodes) * perNode, 1 << 24));
    workload.nodes = workload.ranks > 0 ? std::min(workload.nodes, workload.ranks) : workload.nodes;
    return workload;
}

QStringList wordsOfCommand(const QString &command)
{
    return shellSplit(command).value_or(splitWords(command));
}

} // namespace ringside
