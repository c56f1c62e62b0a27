#pragma once

#include "explain/explanation.h"
#include "figures/figure.h"

namespace ringside::health {

bool hasLinks(const explain::ExplanationPtr &job);
/// Draws the GPUs, NICs and links of one host of each kind, coloured by transport.
Figure linkChart(const explain::ExplanationPtr &job);

} // namespace ringside::health
