#pragma once

#include "tuning/analysis/run_view.h"

namespace ringside {

/// The recommendation as a script to source: best_config.txt.
QString envExport(const WorkloadRuns &history, const Answer &answer);
/// Just the `export` and `unset` lines.
QString exportLines(const Variables &variables);
QString ncclConfExport(const WorkloadRuns &history, const Answer &answer);

/// A header and a line for each run, failures too.
QList<QStringList> runTable(const RunView &view);
/// The successes, in the columns of the legacy tool's optimization_results.csv.
QList<QStringList> legacyRunTable(const RunView &view);

} // namespace ringside
