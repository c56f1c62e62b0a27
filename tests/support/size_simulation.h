#pragma once

#include "tuning/search/planner.h"
#include "tuning/search/size_table.h"

// These helpers simulate table searches against made-up or recorded curves.
namespace ringside {

using Curve = std::vector<std::pair<qint64, double>>;

/// A SizeLandscape is a search space in which each setting has a known curve of times by size.
struct SizeLandscape {
    Space space;
    std::function<Curve(const Point &, Random &)> run;
    /// This gives the curve without noise, or from recorded runs that `run` never gives.
    std::function<Curve(const Point &)> truth;

    /// Runs every setting once, and the defaults three times.
    std::vector<Trial> sweep(quint64 seed) const;
    std::vector<Trial> search(SearchOptions options) const;
    /// Returns the mean logarithm of a table's true times.
    double judge(const Sweep &sweep, const SizeTable &table) const;
};

/// Returns a landscape like NCCL's. It has 108 settings of algorithm, protocol and channels, whose
/// curves cross and dip between 1 KiB and 1 GiB, and defaults that switch at the wrong sizes.
SizeLandscape crossingCurves(quint64 seed, double noise);

/// Runs `seeds` searches in which all settings are alike, and returns how many claim that their
/// table gains.
int falseTables(int firstSeed, int seeds, Method method);

/// Picks the fastest curve at each size, as someone who reads a sweep by eye would.
SizeTable fastestAtEachSize(const Sweep &sweep);

} // namespace ringside
