#include "tuning/session/scan_nodes.h"

#include "base/shell.h"

namespace ringside {

Result<ScanNodes> ScanNodes::among(const NodeList &listed, const Config &config)
{
    if (!config.launcher->startsRanksOnOtherNodes())
        return fail(
            config.path,
            Tr::tr("The launcher %1 cannot start these ranks.").arg(config.launcher->name()),
            Tr::tr("Choose openmpi or srun."));
    ScanNodes nodes;
    int fewest = 0;
    for (const auto &[name, ranks] : listed) {
        if (isExcluded(name, config.launchOptions.excluded))
            continue;
        nodes.names << name;
        // Tests can be compared only if all have the same ranks.
        fewest = ranks > 0 && (fewest == 0 || ranks < fewest) ? ranks : fewest;
    }
    if (const int least = explain::ScanPlan{config.scan.method}.leastNodes();
        nodes.names.size() < least)
        return fail(
            config.path,
            Tr::tr("This scan needs %n node(s) or more, and has %1.", nullptr, least)
                .arg(nodes.names.size()),
            Tr::tr("Name them in mpi_hosts or a hostfile, or get them from a batch system."));
    nodes.ranksPerNode = config.scanRanksPerNode(int(listed.size()), fewest);
    return nodes;
}

LauncherOptions ScanNodes::placementOf(const NodeGroup &group, const Config &config) const
{
    QStringList own;
    for (const int node : group)
        own << names[node];
    return config.launcher->confined(config.launchOptions, own, ranksPerNode);
}

Result<QString> scanScript(const Config &config, const LaunchSite &site)
{
    const bool areKnown = !config.launchOptions.hosts.isEmpty();
    const QString hosts =
        areKnown ? config.launchOptions.hosts
                 : u"NODE[1-%1]"_s.arg(config.nodes.request.nodes.value_or(
                       std::max(2, explain::ScanPlan{config.scan.method}.leastNodes())));
    return parseNodeList(hosts)
        .and_then([&](const NodeList &listed) { return ScanNodes::among(listed, config); })
        .map([&](const ScanNodes &nodes) {
            QString script = shellComment(
                areKnown ? Tr::tr("The tests of the first round, which run at once:")
                         : Tr::tr("The nodes are known only when the scan begins. Its tests are "
                                  "like these:"));
            const explain::ScanPlan plan{config.scan.method, int(nodes.names.size())};
            for (const NodeGroup &group : plan.next({}).groups) {
                LaunchRequest request = config.launchRequest({});
                request.options = nodes.placementOf(group, config);
                script += request.invocation(site).pasteable() + u'\n';
            }
            return QString(script
                           + shellComment(Tr::tr("Later rounds differ only in their nodes.")));
        });
}

} // namespace ringside
