#pragma once

#include "tuning/config/config.h"
#include "tuning/config/section.h"

namespace ringside {

/// Reads how sizes are scored from the section `optimization`, after its objective.
void readScore(Section &section, Config &config, Findings &findings);

} // namespace ringside
