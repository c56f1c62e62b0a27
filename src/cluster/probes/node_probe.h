#pragma once

#include "cluster/launch.h"

namespace ringside {

/// Launches a script in place of the request's program, and returns the lines in which each node
/// states its facts; see docs/health.md. A fact is left out where its file or tool is missing.
/// `root` is the folder that holds sys and proc.
QString probeNodes(LaunchRequest request, const PreparedHost &host, const Allocation &allocation,
                   const ProcessOptions &options, const QString &root = {});

} // namespace ringside
