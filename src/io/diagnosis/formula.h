#pragma once

#include "base/expression_parser.h"

#include <QHash>
#include <QStringList>

namespace ringside::io {

/// An expression of a rule file, in Python's syntax, over whole columns. NaN is missing, and a
/// comparison with it is unknown.
class Formula
{
public:
    using Values = std::vector<double>;

    static constexpr int MaxLength = 4000;

    static Result<Formula> parse(const QString &text);

    const QStringList &names() const { return m_tree.names; }
    /// `columns` must have all of names().
    Values evaluate(const QHash<QString, Values> &columns, std::size_t rows) const;

private:
    ExpressionTree m_tree;
};

} // namespace ringside::io
