#pragma once

#include "base/problem.h"

#include <vector>

namespace ringside {

/// Holds a YAML value with its aliases and "<<" merges resolved. Scalars stay text.
struct YamlNode {
    enum class Kind { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    QString key; ///< This is its key in its parent, if the parent is a map.
    QString text;
    bool quoted = false;
    qint64 line = 0; ///< This is the line of its key, or of the value if it has no key.
    /// This is the line of an earlier entry with the same key, which this one replaced, or 0.
    qint64 replacedLine = 0;
    std::vector<YamlNode> children;

    const YamlNode *find(QStringView name) const;
};

inline constexpr qint64 MaxYamlBytes = 1 << 20;
inline constexpr int MaxYamlDepth = 32;
inline constexpr int MaxYamlValues = 100'000;

Result<YamlNode> parseYaml(const QString &text);

} // namespace ringside
