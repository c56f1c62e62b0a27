#pragma once

#include "tuning/config/config.h"

namespace ringside {

/// Says how long a run took in an earlier session.
struct RunTime {
    double seconds = 0;
    QString session;
};
/// Returns the run time of the newest session of the same benchmark in the config's output_dir or,
/// failing that, of one under warm_start.
std::optional<RunTime> earlierRunTime(const Config &config);

/// Says what running a config would cost.
struct Estimate {
    double settings = 0; ///< This is the number of settings, which is infinite with a real range.
    /// It is true if `settings` includes illegal ones, because the space is too large to test its
    /// conditions.
    bool countsIllegal = false;
    std::optional<int> runs; ///< It is empty where only an unknown run time limits the runs.
    double seconds = 0;
    bool isWorstCase = false; ///< It is true if nothing is known of the run time but the timeout.
    std::optional<double> gpuHours;
    QString command; ///< This is the command of the first search run.

    /// Returns the estimate as labels and values.
    std::vector<std::pair<QString, QString>> figures() const;
};
Estimate estimateOf(const Config &config, const std::optional<RunTime> &earlier);

} // namespace ringside
