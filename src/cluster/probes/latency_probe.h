#pragma once

#include "cluster/launch.h"

namespace ringside {

/// Builds the latency test in `folder` on the host, with the launcher's own MPI, and launches it in
/// place of the request's program. Returns its output.
Result<QByteArray> probeLatency(LaunchRequest request, const QString &folder,
                                const PreparedHost &place, const Allocation &allocation,
                                const ProcessOptions &options);

} // namespace ringside
