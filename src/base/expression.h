#pragma once

#include "base/expression_parser.h"

#include <functional>

namespace ringside {

/// Holds a parsed condition, such as `NCCL_ALGO == "Ring" and NCCL_BUFFSIZE >= 4M`, and tests it.
/// docs/config.md describes the syntax.
class Expression
{
public:
    using Value = ExpressionTree::Value;
    /// A lookup returns the value of names()[index].
    using Lookup = std::function<Value(int index)>;

    static constexpr int MaxLength = 2000;

    static Result<Expression> parse(const QString &text);
    /// Returns the number that the text reads as, also as a size such as 4M, or else the text.
    static Value valueOf(const QString &text) { return numberOrText(text); }
    /// Returns any text as a quoted literal. A quote inside it is doubled.
    static QString quoted(const QString &text);

    const QString &text() const { return m_text; }
    const QStringList &names() const { return m_tree.names; }

    /// Says whether the condition holds. The result is empty where that cannot be told, as when
    /// null is used with < or in arithmetic.
    std::optional<bool> test(const Lookup &lookup) const;

private:
    QString m_text;
    ExpressionTree m_tree;
};

} // namespace ringside
