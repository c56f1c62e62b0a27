#pragma once

#include "cluster/schedulers/scheduler.h"

namespace ringside {

/// Starts the ranks of a request from `host`, on the nodes of `allocation`, and waits for them.
ProcessResult launch(const LaunchRequest &request, const PreparedHost &host,
                     const Allocation &allocation, const ProcessOptions &options);

/// Launches a program that must succeed, and returns its output. It fails with the launcher's
/// reason.
Result<QByteArray> launchForOutput(const LaunchRequest &request, const PreparedHost &host,
                                   const Allocation &allocation, const ProcessOptions &options);

} // namespace ringside
