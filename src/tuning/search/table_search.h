#pragma once

#include "tuning/search/sampler.h"

namespace ringside {

/// Returns the setting whose run is expected to improve the table by size most. It is a new
/// setting, or one whose lead is in doubt. Returns nothing when no run is worth its cost. The
/// trials must have curves.
std::optional<Point> mostTellingForTable(const Request &request, const PointSet &taken,
                                         Random &random);

} // namespace ringside
