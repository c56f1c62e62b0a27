#pragma once

#include "base/problem.h"

#include <vector>

namespace ringside {

/// Says where a YAML value stands in its text. Aliases and merges are left as they are written.
struct YamlSpan {
    enum class Kind { Null, Scalar, Alias, List, Map };

    Kind kind = Kind::Null;
    bool isFlow = false;
    QString text; ///< This is the value of a scalar.
    /// The value starts here, after its anchor and tag. A value that is left out is empty, and lies
    /// just after its ":" or "-".
    qsizetype begin = 0;
    qsizetype end = 0;
    /// The whole entry starts here: at its key, at its dash, or else at its anchor.
    qsizetype entryBegin = 0;
    qsizetype lead = 0; ///< This is the position just after the entry's ":" or "-", anchor and tag.
    QString key;
    qsizetype keyBegin = 0;
    qsizetype keyEnd = 0;
    std::vector<YamlSpan> children;

    /// Returns the last child with this key, which is the one that counts.
    const YamlSpan *find(const QString &name) const;
};

/// Finds the spans of a text, which must be one that parseYaml() accepts.
Result<YamlSpan> findSpans(const QString &text);

} // namespace ringside
