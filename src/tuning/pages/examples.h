#pragma once

#include "base/problem.h"

// What the Start page offers on the tuning pages. Their files go to the user's data folder.
namespace ringside {

/// The text of a config for two nodes of eight GPUs.
Result<QString> exampleConfig();
/// The results file of a new session of the demo, which has not begun.
Result<QString> newDemoSession();
/// A copy of the results file of a finished one.
Result<QString> exampleResults();

} // namespace ringside
