#pragma once

#include "base/yaml_tree.h"
#include "tuning/config/findings.h"
#include "tuning/search/knob.h"

namespace ringside {

/// One entry of `optimize_params`.
Knob readKnob(const YamlNode &entry, Findings &findings);

std::optional<Expression> readCondition(const YamlNode &node, Findings &findings);

} // namespace ringside
