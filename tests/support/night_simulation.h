#pragma once

#include "tuning/history/level_shifts.h"

#include <cmath>
#include <random>

// These functions make up series of nights, for the test and the benchmark of changes.
namespace ringside {

/// Returns the merits of so many nights at 2 % noise, which fall by `drop` after the steady ones.
inline std::vector<double> nights(std::mt19937_64 &random, int steady, int after = 0,
                                  double drop = 0)
{
    std::normal_distribution noise(1.0, 0.02);
    std::vector<double> merits;
    merits.reserve(std::size_t(steady) + after);
    for (int night = 0; night < steady + after; ++night)
        merits.push_back(std::log(100 * noise(random) * (night < steady ? 1 : 1 - drop)));
    return merits;
}

/// Says whether somebody who looked after every night would ever have seen a change.
inline bool everShifts(std::span<const double> merits)
{
    for (std::size_t count = 1; count <= merits.size(); ++count) {
        if (LevelShifts::of(merits.first(count)).levels.size() > 1)
            return true;
    }
    return false;
}

inline bool endsLower(std::span<const double> merits)
{
    const std::vector<Level> levels = LevelShifts::of(merits).levels;
    return levels.size() > 1 && levels.back().mean < levels.front().mean;
}

} // namespace ringside
