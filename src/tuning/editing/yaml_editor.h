#pragma once

#include "base/config_issues.h"
#include "base/yaml_text.h"

// These edits change only the text that they must. Each returns the new text, after parsing it to
// check the result. A change to an anchored value also changes its aliases; one made at an alias
// changes only that place.
namespace ringside {

/// Sets the value at a path, and makes any missing maps on the way. In a list, the items that stay
/// keep their text.
Result<QString> withValue(const QString &text, const QStringList &path, const YamlNode &value);
/// Removes a key. One that comes from a merge or an alias cannot be removed, and becomes null.
Result<QString> withoutKey(const QString &text, const QStringList &path);
Result<QString> withKeyRenamed(const QString &text, const QStringList &path, const QString &name);

/// Applies the repair of an issue, which must have one.
Result<QString> repaired(const QString &text, const ConfigIssue &issue);

} // namespace ringside
