#pragma once

#include "base/yaml_section.h"
#include "tuning/config/config.h"

namespace ringside {

/// Reads how sizes are scored from the section `optimization`, after its objective.
void readScore(Section &section, Config &config, ConfigIssues &issues);

} // namespace ringside
