#pragma once

#include "tuning/analysis/run_view.h"

namespace ringside {

/// Returns the recommendation as a shell script to source. This is the text of best_config.txt.
QString envExport(const WorkloadRuns &history, const Answer &answer);
/// Returns only the `export` and `unset` lines for these variables.
QString exportLines(const Variables &variables);
QString ncclConfExport(const WorkloadRuns &history, const Answer &answer);

/// Returns a header row, and a row for each run, including the failed ones.
QList<QStringList> runTable(const RunView &view);
/// Returns the successful runs, in the columns of the legacy tool's optimization_results.csv.
QList<QStringList> legacyRunTable(const RunView &view);

} // namespace ringside
