#pragma once

#include "tuning/analysis/workload_runs.h"

namespace ringside {

QString bestConfigPath(const QString &database);

/// Writes the workload's best_config.txt, and passes its verdict on to the sessions that it
/// affects. These are the other parts of its study and, if it confirms a table, the session that
/// the table was made from.
Result<void> publishAdvice(const WorkloadRuns &history);

} // namespace ringside
