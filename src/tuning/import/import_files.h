#pragma once

#include "base/progress.h"
#include "tuning/import/found_runs.h"

namespace ringside {

/// Says what was left out of the files of an import.
struct Omissions {
    std::vector<Problem> skipped; ///< These are the files that gave no run, each with the reason.
    QStringList notes;            ///< These name the rows and columns of tables that are no runs.
};

/// Returns the absolute paths of these files and of all in these folders, in the order of their
/// numbers. CSV files come last, because a row is dropped where the same run's log is there too.
Result<QStringList> filesIn(const QStringList &paths);

/// Calls `visit` with each run in the files. It fails only if it is cancelled.
Result<Omissions> findRuns(const QStringList &files, const FoundRunVisitor &visit,
                           const Progress &progress);

} // namespace ringside
