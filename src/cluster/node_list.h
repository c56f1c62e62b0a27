#pragma once

#include "cluster/schedulers/scheduler.h"

namespace ringside {

struct ListedNode {
    QString name;
    int ranks = 0; ///< These are its slots. It is 0 where the list does not give them.
};
using NodeList = std::vector<ListedNode>;

/// Reads "a:8,gpu[1-4]:8", or a host file of Open MPI, MPICH, PBS or Slurm. A node that is named
/// several times gets a slot for each.
Result<NodeList> parseNodeList(const QString &text);
/// Returns the list as LauncherOptions::hosts has it.
QString hostsText(const NodeList &nodes);

/// Returns the nodes that the options name or, if they name none, those of the allocation. The
/// excluded ones are among them.
Result<NodeList> listedNodes(const LauncherOptions &options, const PreparedHost &host,
                             const Allocation &allocation);

/// Says whether a node is among the excluded ones, with or without its domain.
bool isExcluded(const QString &node, const QStringList &excluded);
/// Returns options that name only those of `nodes` that are not excluded. Each keeps its ranks, so
/// a job that filled all nodes gets smaller.
Result<LauncherOptions> withoutExcluded(const Launcher &launcher, LauncherOptions options,
                                        NodeList nodes);

} // namespace ringside
