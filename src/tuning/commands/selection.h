#pragma once

#include "cli/command.h"
#include "tuning/analysis/comparison.h"

// These functions choose which session, workload and runs of a file a command is about.
namespace ringside {

Option configOption();
QString configPathFrom(const Arguments &arguments);

std::vector<Option> selectionOptions();

/// Returns the sessions of DATABASE, or the one that --session names. With --workload, it returns
/// only that workload.
Result<std::vector<SessionReviews>> selectedSessions(const Arguments &arguments);
/// Returns the runs that pass --filter.
Result<RunView> selectedRuns(const Arguments &arguments, const ReviewPtr &review);

/// Returns --name and --note.
std::vector<Option> labelOptions();
Overrides labelsFrom(const Arguments &arguments);

Option assumeOption();
Result<Setting> assumedVariables(const Arguments &arguments);

} // namespace ringside
