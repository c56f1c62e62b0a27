#pragma once

#include "base/expression_parser.h"

#include <QHash>
#include <QStringList>

namespace ringside::io {

/// A Formula is an expression of a rule file, in Python's syntax, that is evaluated over whole
/// columns. NaN stands for a missing value, and a comparison with it gives NaN too.
class Formula
{
public:
    using Values = std::vector<double>;

    static constexpr int MaxLength = 4000;

    static Result<Formula> parse(const QString &text);

    const QStringList &names() const { return m_tree.names; }
    /// Returns the formula's value in each row. `columns` must have all of names().
    Values evaluate(const QHash<QString, Values> &columns, std::size_t rows) const;

private:
    ExpressionTree m_tree;
};

} // namespace ringside::io
