#pragma once

#include "cli/command.h"
#include "tuning/analysis/review.h"

namespace ringside {

Option intoOption();

/// Adds a measurement that has ended to its history, prints it, and returns the exit status.
int reportMeasurement(const Session &ended, const SessionReviews &reviews,
                      const Arguments &arguments);

} // namespace ringside
