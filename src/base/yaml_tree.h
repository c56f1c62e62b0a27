#pragma once

#include "base/problem.h"

#include <vector>

namespace ringside {

/// A YAML value with its aliases and "<<" merges resolved. Scalars stay text.
struct YamlNode {
    enum class Kind { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    QString key; ///< In its parent, if that is a map.
    QString text;
    bool quoted = false;
    qint64 line = 0;         ///< Of its key, if it has one.
    qint64 replacedLine = 0; ///< Of an earlier entry with the same key, which this one replaced.
    std::vector<YamlNode> children;

    const YamlNode *find(QStringView name) const;
};

inline constexpr qint64 MaxYamlBytes = 1 << 20;
inline constexpr int MaxYamlDepth = 32;
inline constexpr int MaxYamlValues = 100'000;

Result<YamlNode> parseYaml(const QString &text);

} // namespace ringside
