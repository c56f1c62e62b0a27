#pragma once

#include "tuning/analysis/workload_runs.h"

namespace ringside {

/// Says where a session stands, before or after a run.
struct SessionProgress {
    qint64 runId = 0;
    Phase phase = Phase::Search;
    Setting setting;
    int runsDone = 0;
    int runsPlanned = 0;
    std::optional<double> best; ///< This is the value of the best single run so far.
    std::optional<double> secondsLeft;
    QString unit;
};
/// Returns the progress of the whole session. The members that describe one run are left empty.
SessionProgress progressOf(const WorkloadRuns &history);

/// Returns the overrides that let a session search `count` more settings than it planned.
Overrides moreRuns(const WorkloadRuns &history, int count);

/// Returns `wishes` with the changes to other limits that a finished session needs in order to make
/// the extra runs.
Overrides extended(const Session &session, Overrides wishes);

} // namespace ringside
