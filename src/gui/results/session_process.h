#pragma once

#include "base/problem.h"

namespace ringside {

/// Runs the session of a results file in a process of its own, which outlives the window.
/// Returns when it has begun, or with what it said if it could not. Call it off the GUI thread.
Result<void> startSessionProcess(const QString &database);

} // namespace ringside
