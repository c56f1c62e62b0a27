#pragma once

#include "tuning/search/options.h"

namespace ringside {

/// The defaults get this many launches, unless baseline_runs says otherwise.
inline constexpr int UsualDefaultsLaunches = 2;

/// Plans the launches of a search with SearchOptions::steps. All settings are measured once, and
/// then the contenders again in another order.
class LaunchPlan
{
public:
    /// `affordable` is the number of runs that the budget has left.
    LaunchPlan(const Space &space, const SearchOptions &options, Trials trials, int affordable);

    /// Returns the settings of the next launch in their order, or none if the search is over. The
    /// defaults are always alone in theirs.
    std::vector<Point> next() const;
    /// Returns about how many more runs there will be.
    int runsLeft() const;
    bool triesAll() const { return m_wanted.size() == m_options.steps.size(); }

private:
    using Steps = std::vector<const SteppedPoint *>;

    void countLaunches();
    Steps untried() const;
    Steps contenders() const;
    /// Returns those of `steps` that can share a launch with the first that sets any condition.
    Steps sharingOne(const Steps &steps) const;
    int repeatsLeft() const;

    const Space &m_space;
    const SearchOptions &m_options;
    Trials m_trials;
    std::map<Point, const SteppedPoint *> m_steps;
    std::map<Point, int> m_runs;
    Steps m_wanted; ///< These are the settings that the budget has room for.
    /// This counts the launches in which nothing worked, by their group and by their floor.
    std::map<std::pair<int, bool>, int> m_lostLaunches;
    int m_firstLaunches = 0;
    int m_repeatLaunches = 0;
    int m_defaultsLeft = 0;
    int m_affordable = 0;
    int m_room = 0; ///< This is how many runs are left for other settings than the defaults.
};

} // namespace ringside
