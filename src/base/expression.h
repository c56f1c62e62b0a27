#pragma once

#include "base/problem.h"

#include <QStringList>

#include <functional>
#include <variant>
#include <vector>

namespace ringside {

/// A condition such as `NCCL_ALGO == "Ring" and NCCL_BUFFSIZE >= 4M`; see docs/config.md.
class Expression
{
public:
    /// std::monostate is null. Truth values are the numbers 0 and 1.
    using Value = std::variant<std::monostate, double, QString>;
    /// Gives the value of names()[index].
    using Lookup = std::function<Value(int index)>;

    static constexpr int MaxLength = 2000;
    static constexpr int MaxDepth = 40;

    static Result<Expression> parse(const QString &text);
    /// Text that reads as a number or a size is that number.
    static Value valueOf(const QString &text);
    /// Any text as a literal. A quote inside it is doubled.
    static QString quoted(const QString &text);

    const QString &text() const { return m_text; }
    const QStringList &names() const { return m_names; }

    /// Empty where it cannot be told, as when null is ordered or added to.
    std::optional<bool> test(const Lookup &lookup) const;

private:
    friend class ExpressionParser;

    enum class Kind {
        Literal,
        Name,
        Or,
        And,
        Not,
        In,
        Equal,
        Less,
        LessOrEqual,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder
    };
    struct Node {
        Kind kind = Kind::Literal;
        Value literal;
        std::vector<int> operands; ///< Indexes of nodes; for a Name, its index in names().
    };

    Value evaluate(int index, const Lookup &lookup) const;
    static Value calculate(Kind kind, double left, double right);

    QString m_text;
    QStringList m_names;
    std::vector<Node> m_nodes; ///< The root is last.
};

} // namespace ringside
