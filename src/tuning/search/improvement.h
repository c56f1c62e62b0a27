#pragma once

#include "tuning/search/guide.h"
#include "tuning/search/sampler.h"

namespace ringside {

/// Returns the untried setting with the greatest expected improvement. `any` is some setting that
/// is legal and not taken.
Point mostPromising(const Request &request, const Guide &guide, const PointSet &taken,
                    const Point &any, Random &random);

/// Returns the untried setting that earlier sessions rate highest, after noise with the deviation
/// `blur` is added to their scores.
Point mostRecommended(const Request &request, const Guide &guide, const PointSet &taken,
                      const Point &any, double blur, Random &random);

} // namespace ringside
