#pragma once

#include "explain/explanation.h"
#include "figures/figure.h"

namespace ringside::health {

bool hasLinks(const explain::ExplanationPtr &job);
/// Draws the GPUs, NICs and links of the rarest and of the commonest kind of host, coloured by
/// transport. A narrow panel has short names for its NICs.
std::vector<Panel> hostPanels(const explain::ExplanationPtr &job, bool isNarrow);
Figure linkFigure(std::vector<Panel> panels);

} // namespace ringside::health
