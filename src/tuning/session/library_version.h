#pragma once

#include "tuning/analysis/deployment.h"

// The form in which NCCL_ALGO and NCCL_PROTO are exported depends on the version of the library.
namespace ringside {

/// Says whether the runs have one of those variables, and no run has named the version yet.
bool needsVersion(const WorkloadRuns &history);
/// Returns the variables that make NCCL and RCCL print their version.
Variables versionRequest(const WorkloadRuns &history);
/// Returns the version in a run's output, such as "NCCL 2.28.7+cuda13.0", or an empty string.
QString versionIn(const RunDetails &details);

} // namespace ringside
