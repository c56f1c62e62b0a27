#pragma once

#include "cluster/node_list.h"
#include "tuning/config/config.h"

namespace ringside {

/// Holds the nodes that a scan tests.
struct ScanNodes {
    QStringList names;
    int ranksPerNode = 1;

    /// Leaves the excluded nodes out, and fails if the rest cannot be scanned.
    static Result<ScanNodes> among(const NodeList &listed, const Config &config);
    LauncherOptions placementOf(const NodeGroup &group, const Config &config) const;
};

/// Returns a script with the commands of a scan's first round, as far as they are known without
/// asking the cluster.
Result<QString> scanScript(const Config &config, const LaunchSite &site);

} // namespace ringside
