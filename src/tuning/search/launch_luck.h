#pragma once

#include "tuning/search/trial.h"

namespace ringside {

/// Holds how much slower each launch was as a whole. All settings of a launch share that luck, so
/// it is no part of their differences, but it is part of their difference from the defaults.
struct LaunchLuck {
    std::map<qint64, double> offsets; ///< These are logarithms of time, by Trial::launch.
    double deviation = 0;
    int degreesOfFreedom = 0;

    static LaunchLuck of(Trials trials);
    double offsetOf(const Trial &trial) const;
};

} // namespace ringside
