#pragma once

#include "cluster/launch.h"

namespace ringside {

/// Holds what one rank found when a script was launched in the benchmark's place.
struct RankReport {
    QString host;
    bool hasBenchmark = false;
    QStringList missingLibraries;
    QStringList missingPaths;
    Setting variables; ///< These are the request's variables that the rank had.
};

/// Launches a script in place of the request's program, and returns what each rank found. Each also
/// looks for `paths`.
Result<std::vector<RankReport>> probeRanks(LaunchRequest request, const PreparedHost &host,
                                           const Allocation &allocation,
                                           const ProcessOptions &options,
                                           const QStringList &paths = {});

} // namespace ringside
