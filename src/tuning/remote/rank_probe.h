#pragma once

#include "tuning/launch/allocation.h"

namespace ringside {

/// What one rank found, when a script was launched in the benchmark's place.
struct RankReport {
    QString host;
    bool hasBenchmark = false;
    QStringList missingLibraries;
    Setting variables; ///< Those of the config's that it had.
};

/// Launches the config's command as a run of `setting` would. Fails with the launcher's reason.
Result<QByteArray> launchOnce(const Config &config, const Setting &setting, const Workplace &place,
                              const Allocation *allocation, const ProcessOptions &options);

Result<std::vector<RankReport>> probeRanks(Config config, const Setting &setting,
                                           const Workplace &place, const Allocation *allocation,
                                           const ProcessOptions &options);

} // namespace ringside
