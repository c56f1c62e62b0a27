#pragma once

#include "tuning/search/guide.h"
#include "tuning/search/sampler.h"

namespace ringside {

/// The untried setting of the greatest expected improvement. `any` is one that is legal and free.
Point mostPromising(const Request &request, const Guide &guide, const PointSet &taken,
                    const Point &any, Random &random);

/// The untried setting that earlier sessions rate highest, give or take `blur` of their scores.
Point mostRecommended(const Request &request, const Guide &guide, const PointSet &taken,
                      const Point &any, double blur, Random &random);

} // namespace ringside
