#pragma once

#include "base/config_issues.h"
#include "base/yaml_tree.h"
#include "tuning/search/knob.h"

namespace ringside {

/// Reports a name that cannot be exported, or that the library would ignore.
void checkVariableName(const YamlNode &entry, ConfigIssues &issues);

/// Returns the text that the ranks get for a scalar, and reports what the library would misread.
QString readVariableValue(const QString &name, const YamlNode &value, ConfigIssues &issues);

/// Reports a range that the library cannot take.
void checkRange(const Knob &knob, qint64 line, ConfigIssues &issues);

/// Warns of a $VARIABLE in a value or in a list of words.
void checkUnexpanded(const YamlNode &entry, ConfigIssues &issues);

} // namespace ringside
