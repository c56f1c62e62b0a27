#pragma once

#include "tuning/search/sampler.h"

namespace ringside {

/// The run, of a new setting or of one whose lead is in doubt, that is expected to improve the
/// table by size most. Empty when none is worth its cost. Needs trials with curves.
std::optional<Point> mostTellingForTable(const Request &request, const PointSet &taken,
                                         Random &random);

} // namespace ringside
