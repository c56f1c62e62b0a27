#pragma once

#include "tuning/import/grouping.h"

#include "base/progress.h"
#include <memory>

class QWidget;

namespace ringside {

/// Holds the runs of an import, and the factors that they have or could have.
struct FactorChoices {
    std::shared_ptr<const std::vector<ImportedRun>> runs;
    /// Those that are in use come first, and count as advised.
    std::vector<FactorProposal> proposals;
    std::vector<Factor> inUse;

    static Result<FactorChoices> of(const QString &database, const Progress &progress);
};

/// Lets the user make factors of the parts of the logs' paths, and previews how the runs are then
/// grouped. It returns at once, and gives `apply` the changes as importRuns() takes them.
void openImportDialog(QWidget *parent, const FactorChoices &choices,
                      const std::function<void(const std::vector<Factor> &)> &apply);

} // namespace ringside
