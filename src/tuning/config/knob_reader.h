#pragma once

#include "base/config_issues.h"
#include "base/yaml_tree.h"
#include "tuning/search/knob.h"

namespace ringside {

/// Reads one entry of `optimize_params`.
Knob readKnob(const YamlNode &entry, ConfigIssues &issues);

std::optional<Expression> readCondition(const YamlNode &node, ConfigIssues &issues);

} // namespace ringside
