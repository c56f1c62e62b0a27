#pragma once

#include "base/problem.h"
#include "base/variables.h"

namespace ringside {

/// Returns the text of a config that searches nothing, and only measures these variables against
/// the setting that `text` has today. If `together` is true, they are only measured all at once.
Result<QString> configToTry(const QString &text, const Setting &variables, bool together = false);

} // namespace ringside
