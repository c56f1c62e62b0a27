#pragma once

#include "tuning/search/gain.h"
#include "tuning/search/sampler.h"

#include <variant>

namespace ringside {

class Choice;

struct PlannedRun {
    Point point;
    Phase phase = Phase::Search;
};

struct Finish {
    Stop reason = Stop::Iterations;
    Point winner; ///< It is empty if no setting may be recommended.
    /// This many of the last runs failed through no fault of their settings.
    int blameless = 0;
};

using Step = std::variant<PlannedRun, Finish>;

/// Says how many runs each phase gets, at most.
struct Allotment {
    int baseline = 0;
    int search = 0;
    int repeats = 0;
    int validationPairs = 0;
};

/// Holds the runs and the time that count against the budget but are not trials, such as an
/// interrupted run.
struct Spent {
    int runs = 0;
    double seconds = 0;
};

/// Decides what a session does next from nothing but its runs so far. So a resumed session goes on
/// exactly as it would have, and sessions can be simulated.
class Planner
{
public:
    Planner(const Space &space, const SearchOptions &options, Trials trials, Spent spent = {});

    Step next() const;
    /// Returns the runs that share the next launch, or none if that is an ordinary one.
    std::vector<PlannedRun> sharedLaunch() const;
    /// Returns a run to start while these are under way, or nothing if their results must be
    /// awaited.
    std::optional<PlannedRun> nextBeside(std::span<const PlannedRun> running) const;
    /// Returns the other half of a pair of winner and baseline, if the last of these runs opens
    /// one.
    std::optional<PlannedRun> partnerOfLast(std::span<const PlannedRun> running) const;

    const Allotment &allotment() const { return m_allotment; }
    /// Returns how many more runs there will be, unless the search stops early.
    int runsLeft() const;
    /// Returns the mean length of the runs so far.
    std::optional<double> secondsPerRun() const;

private:
    Step decide(const Request &request) const;
    std::vector<Trial> imagined(std::span<const PlannedRun> running) const;
    int count(Phase phase) const;
    int runsAffordable(Trials trials) const;
    Allotment allot() const;
    bool hasBaseline() const;
    bool needsBaseline() const;
    int validationCost() const;
    std::optional<Step> reactToFailures() const;
    std::optional<Stop> endOfSearch(Trials trials) const;
    bool stoppedImproving(Trials trials) const;
    Step confirm(Stop reason) const;
    Step followPlan() const;
    Step followSteps() const;
    bool needsControl() const;
    std::vector<Point> settingsInDoubt(Stop reason) const;
    std::optional<PlannedRun> nextRepeat(Stop reason, const Choice &choice) const;
    Step validate(Stop reason, const Point &winner, const Reliability &reliability) const;
    bool isWorthSettling(const Point &winner, const Reliability &reliability) const;

    const Space &m_space;
    const SearchOptions &m_options;
    Trials m_trials;
    Trials m_searchTrials; ///< These are the trials up to the last search run.
    Spent m_spent;
    std::map<Point, Tally> m_tallies;
    Allotment m_allotment;
};

} // namespace ringside
