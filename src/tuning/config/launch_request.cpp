#include "cluster/batch/batch_system.h"
#include "cluster/hosts/prepared_host.h"
#include "tuning/config/config.h"
#include "tuning/config/plausibility.h"
#include "tuning/config/table_choices.h"
#include "tuning/config/torch_benchmark.h"

namespace ringside {
namespace {

/// Replaces each "{KNOB}" with its value. It makes one pass, so a value that itself looks like
/// "{KNOB}" stays as it is.
QString fillIn(const QString &word, const Variables &variables)
{
    static const QRegularExpression placeholder(uR"((?<!\$)\{(\w+)\})"_s);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(word)) {
        const auto variable = std::ranges::find(variables, match.captured(1), &Variable::name);
        if (variable == variables.end())
            continue;
        result +=
            word.sliced(done, match.capturedStart() - done) + variable->value.value_or(QString());
        done = match.capturedEnd();
    }
    return result + word.sliced(done);
}

/// Returns the command with the values filled in. An option whose value is an unset knob is left
/// out, so that the program's default applies.
QStringList benchmarkWords(const QStringList &command, const Variables &variables)
{
    static const QRegularExpression optionValue(
        uR"(^(--?[A-Za-z][\w.-]*=?|\+*[A-Za-z][\w.-]*=)?\{(\w+)\}$)"_s);
    static const QRegularExpression option(uR"(^--?[A-Za-z][\w.-]*$)"_s);
    QStringList words;
    for (qsizetype i = 0; i < command.size(); ++i) {
        const QRegularExpressionMatch match = optionValue.match(command[i]);
        const bool unset =
            i > 0 && std::ranges::count(variables, Variable{match.captured(2), std::nullopt}) > 0;
        if (unset && match.hasCaptured(1))
            continue;
        if (unset && i > 1 && option.match(command[i - 1]).hasMatch())
            words.removeLast();
        else
            words.append(fillIn(command[i], variables));
    }
    return words;
}

int flaggedRanksPerNode(const LauncherOptions &options)
{
    static const QRegularExpression flag(
        uR"((?:tasks-per-node[= ]|ppr:(?=\d+:node)|-ppn[= ]|-npernode |-nproc[-_]per[-_]node[= ])(\d+))"_s);
    return flag.match(options.arguments.join(u' ')).captured(1).toShort();
}

/// A job must have the nodes and ranks that the launcher's own flags ask for.
void fitToFlags(NodeRequest &request, const Launcher *launcher,
                const LauncherOptions &launchOptions)
{
    const int each = flaggedRanksPerNode(launchOptions);
    static const QRegularExpression nodesFlag(uR"((?:^| )(?:-N ?|--nodes[= ])(\d+))"_s);
    const bool countsNodes = launcher == &srunLauncher() || launcher->name() == u"flux";
    const int named =
        countsNodes ? nodesFlag.match(launchOptions.arguments.join(u' ')).captured(1).toShort() : 0;
    if (!request.nodes && named > 0)
        request.nodes = named;
    if (!request.nodes && request.ranks && each > 0)
        request.nodes = (*request.ranks + each - 1) / each;
    if (!request.ranks && request.nodes && each > 0)
        request.ranks = *request.nodes * each;
}

} // namespace

bool Config::runsOnOneNode() const
{
    // Without hosts, a launcher may still get several from a Slurm allocation.
    return launchOptions.processes == 1 || nodes.request.nodes == 1 || launchOptions.nodes == 1
           || (!launcher->startsRanksOnOtherNodes() && !collectiveOf(*this).isEmpty())
           || launchOptions.slotsByHost().size() == 1;
}

Variables Config::variables(const Setting &setting) const
{
    const Variables implied = makingTunedCount(setting);
    return overlaid(overlaid(combineVariables(fixed, space.names(), setting),
                             implied.empty() || runsOnOneNode() ? Variables() : implied),
                    overlay);
}

Variables Config::keepingInherited(Variables variables) const
{
    std::erase_if(variables, [&](const Variable &own) {
        return isTrial && !own.value && std::ranges::count(fixed, own) == 0;
    });
    return variables;
}

LaunchRequest Config::launchRequest(const Setting &setting) const
{
    const Variables own = variables(setting);
    LaunchRequest request{launcher, launchOptions, benchmarkWords(benchmark.command, own),
                          keepingInherited(own)};
    // The job itself says these two for certain, once it runs.
    if (nodes.batch || nodes.asksForJobs())
        request.jobLauncher = nodes.batch ? nodes.batch->launcher : &srunLauncher();
    request.options.nodes = launchOptions.nodes ? launchOptions.nodes : nodes.request.nodes;
    return request;
}

HostSetup Config::hostSetup() const
{
    return {place.setup, place.workDir, secrets, secretNames, path, torchBenchmarkFiles(*this)};
}

NodePolicy Config::nodePolicy() const
{
    NodePolicy policy = nodes;
    policy.request.ranks = launchOptions.processes;
    if (!policy.request.nodes)
        policy.request.nodes = launchOptions.nodes;
    if (nodes.batch) {
        policy.request.wanted = launchOptions.hostNames();
        policy.request.wanted.removeAll(u"localhost"_s);
        policy.request.excluded = launchOptions.excluded;
        policy.request.ranks =
            launchOptions.ranks() > 0 ? std::optional(launchOptions.ranks()) : std::nullopt;
        if (!isScan)
            fitToFlags(policy.request, launcher, launchOptions);
    }
    if (isScan) {
        const int count = policy.request.wanted.isEmpty() ? policy.request.nodes.value_or(0)
                                                          : int(policy.request.wanted.size());
        policy.request.ranks =
            count > 0
                ? std::optional(count
                                * scanRanksPerNode(count, launchOptions.slotsByHost().value(
                                                              policy.request.wanted.value(0))))
                : std::nullopt;
        policy.request.survivesNodes = true;
        policy.mode = policy.asksForJobs() ? AllocationMode::Session : policy.mode;
    }
    if (policy.mode == AllocationMode::PerRun && !policy.request.limitSeconds)
        policy.request.limitSeconds = benchmark.timeoutSeconds + 60;
    return policy;
}

int Config::scanRanksPerNode(int nodeCount, int listed) const
{
    const int flagged = flaggedRanksPerNode(launchOptions);
    if (scan.ranksPerNode || flagged > 0 || listed > 0)
        return scan.ranksPerNode.value_or(flagged > 0 ? flagged : listed);
    // The number of ranks is either that of all nodes, or that of a pair.
    const int ranks = launchOptions.processes.value_or(nodeCount);
    return std::max(1, ranks % nodeCount == 0 ? ranks / nodeCount : ranks / 2);
}

} // namespace ringside
