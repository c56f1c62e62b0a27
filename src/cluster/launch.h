#pragma once

#include "cluster/schedulers/scheduler.h"

namespace ringside {

/// Returns the request without its excluded nodes, and with the names of the others if its launcher
/// needs them. That may take its host file or the allocation.
Result<LaunchRequest> resolved(LaunchRequest request, const PreparedHost &host,
                               const Allocation &allocation);

/// Starts the ranks of a request from `host`, on the nodes of `allocation`, and waits for them.
ProcessResult launch(const LaunchRequest &request, const PreparedHost &host,
                     const Allocation &allocation, const ProcessOptions &options);

/// Launches a program that must succeed, and returns its output. It fails with the launcher's
/// reason.
Result<QByteArray> launchForOutput(const LaunchRequest &request, const PreparedHost &host,
                                   const Allocation &allocation, const ProcessOptions &options);

} // namespace ringside
