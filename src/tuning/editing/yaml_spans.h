#pragma once

#include "base/problem.h"

#include <vector>

namespace ringside {

/// Where a YAML value stands in its text. Aliases and merges are left as they are written.
struct YamlSpan {
    enum class Kind { Null, Scalar, Alias, List, Map };

    Kind kind = Kind::Null;
    bool isFlow = false;
    QString text; ///< Of a scalar.
    /// Without its anchor and tag. A value that is left out is empty, just after its ":" or "-".
    qsizetype begin = 0;
    qsizetype end = 0;
    /// As an entry of its parent: where its key, its dash or else its anchor starts.
    qsizetype entryBegin = 0;
    qsizetype lead = 0; ///< Just after its ":" or "-", anchor and tag.
    QString key;
    qsizetype keyBegin = 0;
    qsizetype keyEnd = 0;
    std::vector<YamlSpan> children;

    /// The last of that key, which is the one that counts.
    const YamlSpan *find(const QString &name) const;
};

/// For text that parseYaml() accepts.
Result<YamlSpan> findSpans(const QString &text);

} // namespace ringside
