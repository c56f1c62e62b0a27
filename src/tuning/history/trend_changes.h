#pragma once

#include "tuning/history/history.h"

namespace ringside {

/// Fills in a trend's ranges, strays and changes. It reads the runs around each change from their
/// files.
void findChanges(Trend &trend);

} // namespace ringside
