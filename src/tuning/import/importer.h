#pragma once

#include "base/progress.h"

namespace ringside {

/// An ImportSummary says how many runs an import added, and which files it skipped and why.
struct ImportSummary {
    int added = 0;
    int known = 0; ///< This counts the runs that the results file already had.
    std::vector<Problem> skipped;
};

/// Adds the benchmark logs and CSVs in these files and folders to the imported session of a results
/// file, which is made if need be. If `objective` is empty, the session keeps its objective, or one
/// is chosen for it.
Result<ImportSummary> importRuns(const QStringList &paths, const QString &database,
                                 const QString &objective = {},
                                 const Progress &progress = noProgress);

} // namespace ringside
