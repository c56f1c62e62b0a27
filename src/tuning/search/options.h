#pragma once

#include "tuning/search/knob.h"
#include "tuning/search/trial.h"

namespace ringside {

enum class Method { Bayesian, Random, Grid };
inline constexpr Names<Method, 3> methodNames{
    {{{Method::Bayesian, "bayesian"}, {Method::Random, "random"}, {Method::Grid, "grid"}}}};

/// Describes a run of an earlier session, placed in this session's space.
struct Hint {
    int source = 0; ///< Merits can be compared only within one source.
    Point point;
    std::optional<double> merit; ///< It is empty if the run failed.
};

/// Returns a setting without the knobs that cannot be exported without harm to other collectives.
using Exportable = std::function<Point(const Point &)>;

/// Describes a setting that can be measured as one step of a launch.
struct SteppedPoint {
    /// A channel floor is needed for more channels than the library builds, and changes what the
    /// library does where it chooses the number itself.
    enum class Floor { Harmless, Needed, Harmful };

    Point point;
    int group = 0; ///< Only the points of one group can share a launch.
    Floor floor = Floor::Harmless;
};

/// Holds the `optimization` section of a config. The planner chooses whatever is empty.
struct SearchOptions {
    Method method = Method::Bayesian;
    Direction direction = Direction::Maximise;
    quint64 seed = 42;
    std::optional<int> initialPoints;
    std::optional<int> maxIterations; ///< This caps only the search runs.
    std::optional<int> maxRuns;       ///< This caps all runs.
    std::optional<double> maxSeconds;
    std::optional<int> baselineRuns;
    std::optional<int> repeatRuns;
    /// This counts the winner's runs. The baseline gets as many.
    std::optional<int> validationRuns;
    std::optional<int> patience; ///< With 0, the search never stops early.
    std::optional<int> maxInitialFailures;
    /// This counts the answers that the session has given, including the one that it is working on.
    int look = 1;
    std::vector<Hint> hints;
    Setting firstRun; ///< The search tries this setting first. If it is empty, the method chooses.
    bool perSize = false; ///< It is true if the search looks for the best setting at every size.
    /// If there are any, the search tries these, and many of them in each launch.
    std::vector<SteppedPoint> steps;
    /// If there are any, only these runs are made, in place of a search.
    std::vector<Point> fixedPlan;
    Exportable exportable; ///< It is empty where every setting can be exported whole.
};

} // namespace ringside
