#pragma once

#include "tuning/config/config.h"

namespace ringside {

/// How long a run took in an earlier session.
struct RunTime {
    double seconds = 0;
    QString session;
};
/// From the newest session of the same benchmark in the config's output_dir or warm_start.
std::optional<RunTime> earlierRunTime(const Config &config);

/// What a config would cost.
struct Estimate {
    double settings = 0;        ///< Infinite with a real range.
    bool countsIllegal = false; ///< The space is too large to take its conditions into account.
    std::optional<int> runs;    ///< Empty where only an unknown run time limits them.
    double seconds = 0;
    bool isWorstCase = false; ///< Nothing is known of the run time but the timeout.
    std::optional<double> gpuHours;
    QString command; ///< Of the first search run.

    /// Labels and values.
    std::vector<std::pair<QString, QString>> figures() const;
};
Estimate estimateOf(const Config &config, const std::optional<RunTime> &earlier);

} // namespace ringside
