#pragma once

#include "tuning/search/planner.h"
#include "tuning/search/size_table.h"

// Table searches against made-up or recorded curves.
namespace ringside {

using Curve = std::vector<std::pair<qint64, double>>;

struct SizeLandscape {
    Space space;
    std::function<Curve(const Point &, Random &)> run;
    /// Without noise, or from runs that `run` never gives.
    std::function<Curve(const Point &)> truth;

    /// Every setting once, and the defaults three times.
    std::vector<Trial> sweep(quint64 seed) const;
    std::vector<Trial> search(SearchOptions options) const;
    /// The true mean logarithm of the time of a table.
    double judge(const Sweep &sweep, const SizeTable &table) const;
};

/// Like NCCL's: 108 settings of algorithm, protocol and channels, whose curves cross and dip
/// between 1 KiB and 1 GiB, and defaults that switch at the wrong sizes.
SizeLandscape crossingCurves(quint64 seed, double noise);

/// Of so many searches in which all settings are alike, those whose table is said to gain.
int falseTables(int firstSeed, int seeds, Method method);

/// The fastest curve at each size, as a sweep's author would pick.
SizeTable fastestAtEachSize(const Sweep &sweep);

} // namespace ringside
