#include "cluster/launch.h"

#include "base/files.h"
#include "benchlog/failure.h"
#include "benchlog/run_judgement.h"
#include "cluster/node_list.h"

namespace ringside {
namespace {

/// Returns the options with the first nodes of a list as their hosts, and the ranks spread evenly.
Result<LauncherOptions> spreadOver(NodeList nodes, LauncherOptions options)
{
    if (nodes.empty() && options.nodeCount() > 1)
        return fail({}, Tr::tr("The %n node(s) have no names.", nullptr, options.nodeCount()),
                    Tr::tr("Name them in mpi_hosts or a hostfile, or add a batch section."));
    if (nodes.empty())
        return options;
    const int wanted = options.nodes.value_or(int(nodes.size()));
    if (wanted > std::ssize(nodes))
        return fail(
            {}, Tr::tr("The run needs %n node(s), and has %1.", nullptr, wanted).arg(nodes.size()),
            Tr::tr("Name them in mpi_hosts or a hostfile, or add a batch section."));
    const int each = (options.processes.value_or(0) + wanted - 1) / wanted;
    std::erase_if(nodes,
                  [&](const ListedNode &node) { return isExcluded(node.name, options.excluded); });
    if (nodes.empty())
        return fail({}, Tr::tr("All nodes are excluded."),
                    Tr::tr("Name others, or exclude fewer."));
    nodes.resize(std::min<std::size_t>(nodes.size(),
                                       each > 0 ? (options.ranks() + each - 1) / each : wanted));
    for (ListedNode &node : nodes)
        node.ranks = each > 0 ? each : node.ranks;
    if (options.processes)
        options.processes = std::min(*options.processes, each * int(nodes.size()));
    options.hosts = hostsText(nodes);
    options.hostFile.clear();
    options.excluded.clear();
    return options;
}

/// Returns the hosts in the order of the job, which is the one in which its launcher numbers them.
QString inOrderOf(const QStringList &nodes, const QString &hosts)
{
    QStringList items = hosts.split(u',', Qt::SkipEmptyParts);
    std::ranges::stable_sort(
        items, {}, [&](const QString &item) { return nodes.indexOf(item.section(u':', 0, 0)); });
    return items.join(u',');
}

} // namespace

Result<LaunchRequest> resolved(LaunchRequest request, const PreparedHost &host,
                               const Allocation &allocation)
{
    const Launcher &launcher = *request.launcher;
    LauncherOptions &given = request.options;
    request.jobLauncher = allocation.launcher();
    if (launcher.runsOnEachNode() && allocation.isJob())
        given.hosts = inOrderOf(allocation.nodes(), given.hosts);
    const bool needsNames = given.hosts.isEmpty()
                            && (launcher.needsNodeNames(given)
                                || (allocation.mustNameNodes() && launcher.startsRanksOnOtherNodes()
                                    && given.hostFile.isEmpty() && given.processes));
    if (given.excluded.isEmpty() && !needsNames)
        return request;
    return listedNodes(given, host, allocation)
        .and_then([&](const NodeList &nodes) {
            return needsNames ? spreadOver(nodes, given) : withoutExcluded(launcher, given, nodes);
        })
        .map([&](const LauncherOptions &options) {
            request.options = options;
            return request;
        });
}

ProcessResult launch(const LaunchRequest &request, const PreparedHost &host,
                     const Allocation &allocation, const ProcessOptions &options)
{
    const Result<LaunchRequest> own = resolved(request, host, allocation);
    if (!own)
        return {.ending = ProcessResult::Ending::NotStarted, .startError = own.error().text()};
    // Under pyxis, srun is the outermost launcher.
    const Launcher &outermost = *intoContainer(*own, host.site).launcher;
    return host.run(allocation.place(own->invocation(host.site), outermost), options);
}

Result<QByteArray> launchForOutput(const LaunchRequest &request, const PreparedHost &host,
                                   const Allocation &allocation, const ProcessOptions &options)
{
    const ProcessResult result = launch(request, host, allocation, options);
    const QString output = decodeText(result.output);
    if (result.ending != ProcessResult::Ending::Exited || result.exitCode != 0) {
        const QString errors = decodeText(result.errors);
        const RunJudgement judgement =
            judgeRun({output, errors, result.exitCode, result.signal}, {});
        const bool isTold =
            result.ending == ProcessResult::Ending::Exited || recogniseFailure(output + errors);
        return fail({}, isTold ? judgement.reason : whyItFailed(result));
    }
    return result.output;
}

} // namespace ringside
