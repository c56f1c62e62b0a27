#pragma once

#include "base/config_issues.h"
#include "base/yaml_text.h"

// Edits that change only the text they must. Each returns the new text, which it has read back to
// make sure of. A change to an anchored value also changes its aliases; one made at an alias
// changes only that place.
namespace ringside {

/// Makes the maps on the way. A list keeps those of its items that stay.
Result<QString> withValue(const QString &text, const QStringList &path, const YamlNode &value);
/// A key that comes from a merge or an alias cannot go, and becomes null.
Result<QString> withoutKey(const QString &text, const QStringList &path);
Result<QString> withKeyRenamed(const QString &text, const QStringList &path, const QString &name);

/// Needs a finding that has a repair.
Result<QString> repaired(const QString &text, const ConfigIssue &issue);

} // namespace ringside
