#pragma once

#include "tuning/launch/allocation.h"

namespace ringside {

/// Builds the latency test in `folder` of the place, with the launcher's own MPI, and launches it
/// as a baseline run would be. Returns its output.
Result<QByteArray> probeLatency(Config config, const QString &folder, const Workplace &place,
                                const Allocation *allocation, const ProcessOptions &options);

} // namespace ringside
