#pragma once

#include "tuning/tables/size_plan.h"

namespace ringside {

/// Returns the parts of the session that would confirm these tables, without runs. Their path is
/// that of the tuned session.
Result<std::vector<Session>> plannedConfirmation(std::span<const SizePlan> plans, int rounds);

/// Makes a session that confirms these tables, placed on the host that tuned them. Its folder is
/// made in `outputFolder` or, without one, beside the tuned session's. Returns its results file.
Result<QString> createConfirmation(std::span<const SizePlan> plans, int rounds,
                                   const QString &outputFolder = {});

} // namespace ringside
