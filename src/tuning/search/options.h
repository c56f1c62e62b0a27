#pragma once

#include "tuning/search/knob.h"
#include "tuning/search/trial.h"

namespace ringside {

enum class Method { Bayesian, Random, Grid };
inline constexpr Names<Method, 3> methodNames{
    {{{Method::Bayesian, "bayesian"}, {Method::Random, "random"}, {Method::Grid, "grid"}}}};

/// A run of an earlier session, placed in this session's space.
struct Hint {
    int source = 0; ///< Merits can be compared only within one source.
    Point point;
    std::optional<double> merit; ///< Empty if the run failed.
};

/// Returns a setting without the knobs that cannot be exported without harm to other collectives.
using Exportable = std::function<Point(const Point &)>;

/// The `optimization` section of a config. What is empty is left to the planner.
struct SearchOptions {
    Method method = Method::Bayesian;
    Direction direction = Direction::Maximise;
    quint64 seed = 42;
    std::optional<int> initialPoints;
    std::optional<int> maxIterations; ///< Search runs only.
    std::optional<int> maxRuns;       ///< All runs.
    std::optional<double> maxSeconds;
    std::optional<int> baselineRuns;
    std::optional<int> repeatRuns;
    std::optional<int> validationRuns; ///< Of the winner; the baseline gets as many.
    std::optional<int> patience;       ///< 0: never stop early.
    std::optional<int> maxInitialFailures;
    /// How many times the session will have given an answer, when it has given this one.
    int look = 1;
    std::vector<Hint> hints;
    Setting firstRun;             ///< Of the search. Empty to leave it to the method.
    bool perSize = false;         ///< It looks for the best setting at every size.
    std::vector<Point> fixedPlan; ///< Just these runs, in place of a search.
    Exportable exportable;        ///< It is empty where every setting can be exported whole.
};

} // namespace ringside
