#pragma once

#include "tuning/import/grouping.h"
#include "tuning/import/import_files.h"

namespace ringside {

struct ImportOptions {
    /// If this is empty, the session keeps one that was chosen, or gets the usual one for its runs.
    QString objective;
    /// These add to the factors that the session has, or replace those of the same names.
    std::vector<Factor> factors;
    int networkGbps = 0; ///< With 0, the session keeps the rate that it has.
};

/// An ImportSummary says how many runs an import added, and what it left out and why.
struct ImportSummary {
    int added = 0;
    int known = 0; ///< This counts the runs that the results file already had.
    int days = 0;  ///< This counts the dates of the runs.
    std::vector<Problem> skipped;
    QStringList notes;
    /// These parts of the paths tell apart runs that now count as repeats.
    std::vector<FactorProposal> advisedFactors;
};

/// Adds the benchmark logs and CSVs in these files and folders to the imported session of a results
/// file, which is made if need be. Without any paths, it applies the options to the runs that the
/// file has.
Result<ImportSummary> importRuns(const QStringList &paths, const QString &database,
                                 const ImportOptions &options = {},
                                 const Progress &progress = noProgress);

/// Returns the runs of an imported session as their files gave them, to try other factors on.
Result<std::vector<ImportedRun>> importedRunsOf(const Session &session,
                                                const Progress &progress = noProgress);

} // namespace ringside
