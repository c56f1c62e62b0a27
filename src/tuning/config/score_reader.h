#pragma once

#include "base/yaml_section.h"
#include "tuning/config/config.h"

namespace ringside {

/// Reads from the section `optimization` how sizes are scored. The objective must have been read
/// first.
void readScore(Section &section, Config &config, ConfigIssues &issues);

} // namespace ringside
