#pragma once

#include "figures/figure.h"
#include "tuning/tables/size_plan.h"
#include "tuning/tables/tuner_file.h"

namespace ringside {

/// Draws each setting's curve, the best value at each size, the defaults, and the ranges of the
/// table.
Figure sizePlanFigure(const SizePlan &plan);
Figure tunerFileFigure(const TunerFile &file);

} // namespace ringside
