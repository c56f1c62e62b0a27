#pragma once

#include "tuning/search/options.h"

namespace ringside {

/// A larger grid is sampled, not listed.
inline constexpr int MostGridPoints = 20'000;

/// In a table search, which repeats settings by itself.
inline constexpr int MostRunsOfASetting = 6;

/// All that a proposal depends on. The same request always gets the same answer.
struct Request {
    const Space &space;
    const SearchOptions &options;
    Trials trials;
    /// Settings that have been proposed and have no result yet.
    std::span<const Point> running;
    /// How many search runs are planned, those already made included.
    int plannedRuns = 50;
};

/// The next setting to try: legal and, unless it is for a table, not tried before. Empty when the
/// space is used up.
std::optional<Point> propose(const Request &request);

/// How many search runs look around before the model takes over.
int initialRuns(const Request &request);

} // namespace ringside
