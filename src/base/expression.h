#pragma once

#include "base/expression_parser.h"

#include <functional>

namespace ringside {

/// A condition such as `NCCL_ALGO == "Ring" and NCCL_BUFFSIZE >= 4M`; see docs/config.md.
class Expression
{
public:
    using Value = ExpressionTree::Value;
    /// Gives the value of names()[index].
    using Lookup = std::function<Value(int index)>;

    static constexpr int MaxLength = 2000;

    static Result<Expression> parse(const QString &text);
    /// Text that reads as a number or a size is that number.
    static Value valueOf(const QString &text) { return numberOrText(text); }
    /// Any text as a literal. A quote inside it is doubled.
    static QString quoted(const QString &text);

    const QString &text() const { return m_text; }
    const QStringList &names() const { return m_tree.names; }

    /// Empty where it cannot be told, as when null is ordered or added to.
    std::optional<bool> test(const Lookup &lookup) const;

private:
    QString m_text;
    ExpressionTree m_tree;
};

} // namespace ringside
