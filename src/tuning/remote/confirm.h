#pragma once

#include "tuning/tables/size_plan.h"

namespace ringside {

/// Makes a session that confirms these tables, placed on the host that tuned them. Its folder is
/// made in `outputFolder` or, without one, beside theirs. Returns its results file.
Result<QString> createConfirmation(std::span<const SizePlan> plans, int rounds,
                                   const QString &outputFolder = {});

} // namespace ringside
