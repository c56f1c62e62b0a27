#pragma once

#include "base/problem.h"

// These functions make the tuning examples that the Start page offers. Their files go to the user's
// data folder.
namespace ringside {

/// Returns the text of a config for two nodes of eight GPUs.
Result<QString> exampleConfig();
/// Makes a new session of the demo without starting it, and returns its results file.
Result<QString> newDemoSession();
/// Returns the path of a copy of the results file of a finished session.
Result<QString> exampleResults();

} // namespace ringside
