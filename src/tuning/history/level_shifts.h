#pragma once

#include <span>
#include <utility>
#include <vector>

namespace ringside {

/// A shift must be this large to be reported, however quiet the series is.
inline constexpr double LeastShift = 0.02;

/// A level is a stretch of a series without a shift.
struct Level {
    std::size_t first = 0; ///< This is the index of its first value.
    double mean = 0;
    int count = 0;      ///< This leaves out the strays.
    double squares = 0; ///< This sums the squared distances from the mean.
    double least = 0;
    double most = 0;
};

/// Holds a series as levels with noise around them; see docs/history.md.
struct LevelShifts {
    std::vector<Level> levels;
    /// A stray is a value far from its neighbours on both sides. It counts for no level.
    std::vector<bool> isStray;
    double deviation = 0; ///< This is the noise around the levels.
    int degreesOfFreedom = 0;

    /// `merits` are logarithms in the order of time, and higher is better. There must be one.
    static LevelShifts of(std::span<const double> merits);

    /// Returns the range that holds 95 % of a level's values.
    std::pair<double, double> rangeOf(const Level &level) const;
    /// Returns half the width of the 95 % interval of the shift into a level after the first.
    double marginOfShift(std::size_t level) const;
};

} // namespace ringside
