#pragma once

#include "base/progress.h"

namespace ringside {

struct ImportSummary {
    int added = 0;
    int known = 0; ///< Runs that the file already had.
    std::vector<Problem> skipped;
};

/// Adds the benchmark logs and CSVs in these files and folders to the imported session of a
/// results file, which is made if need be. An empty `objective` keeps or chooses one.
Result<ImportSummary> importRuns(const QStringList &paths, const QString &database,
                                 const QString &objective = {},
                                 const Progress &progress = noProgress);

} // namespace ringside
