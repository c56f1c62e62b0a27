#pragma once

#include "tuning/search/options.h"

namespace ringside {

/// A grid with more points than this is sampled, not listed.
inline constexpr int MostGridPoints = 20'000;

/// A table search, which repeats settings by itself, runs each at most this often.
inline constexpr int MostRunsOfASetting = 6;

/// Holds everything that a proposal depends on. The same request always gets the same answer.
struct Request {
    const Space &space;
    const SearchOptions &options;
    Trials trials;
    /// These settings have been proposed and have no result yet.
    std::span<const Point> running;
    /// This is the number of planned search runs, including those already made.
    int plannedRuns = 50;
};

/// Returns the next setting to try, or nothing when the space is used up. The setting is legal and,
/// unless it is for a table, has not been tried before.
std::optional<Point> propose(const Request &request);

/// Returns how many search runs explore the space before the model takes over.
int initialRuns(const Request &request);

} // namespace ringside
