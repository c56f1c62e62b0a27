#pragma once

#include "tuning/config/findings.h"
#include "tuning/config/yaml_tree.h"

namespace ringside {

/// Reports a name that cannot be exported, or that the library would ignore.
void checkVariableName(const YamlNode &entry, Findings &findings);

/// The text that the ranks get for a scalar. Reports what the library would misread.
QString readVariableValue(const QString &name, const YamlNode &value, Findings &findings);

} // namespace ringside
