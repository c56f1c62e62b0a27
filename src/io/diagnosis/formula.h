#pragma once

#include "base/problem.h"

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
    static constexpr int MaxDepth = 40;

    static Result<Formula> parse(const QString &text);

    const QStringList &names() const { return m_names; }
    /// `columns` must have all of names().
    Values evaluate(const QHash<QString, Values> &columns, std::size_t rows) const;

private:
    friend class FormulaParser;

    /// In postfix order. It is a name, an operation, or else a number.
    struct Step {
        double number = 0;
        QString name;
        double (*operation)(double, double) = nullptr;
        bool takesTwo = false;
    };

    QStringList m_names;
    std::vector<Step> m_steps = {{}};
};

} // namespace ringside::io
