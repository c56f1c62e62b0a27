#pragma once

#include "tuning/analysis/workload_runs.h"

namespace ringside {

/// Where a session stands, before or after a run.
struct SessionProgress {
    qint64 runId = 0;
    Phase phase = Phase::Search;
    Setting setting;
    int runsDone = 0;
    int runsPlanned = 0;
    std::optional<double> best; ///< The best single run so far.
    std::optional<double> secondsLeft;
    QString unit;
};
/// Of the whole session; the members that describe one run are left empty.
SessionProgress progressOf(const WorkloadRuns &history);

/// The changes to its config that let a session search `count` more settings than it planned.
Overrides moreRuns(const WorkloadRuns &history, int count);

/// What asking a finished session for more implies for its other limits.
Overrides extended(const Session &session, Overrides wishes);

} // namespace ringside
