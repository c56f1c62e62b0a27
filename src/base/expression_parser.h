#pragma once

#include "base/problem.h"

#include <QMap>
#include <QStringList>

#include <variant>
#include <vector>

namespace ringside {

/// Holds a parsed expression. The conditions of configs and the formulas of rule files share the
/// parser, and differ in how they evaluate the nodes.
struct ExpressionTree {
    /// std::monostate stands for null. Truth values are the numbers 0 and 1.
    using Value = std::variant<std::monostate, double, QString>;
    enum class Kind {
        Literal,
        Name,
        Call,
        Or,
        And,
        Not,
        In,
        Within, ///< The first operand is a part of the text that is the second.
        Equal,
        Less,
        LessOrEqual,
        Add,
        Subtract,
        Multiply,
        Divide,
        FloorDivide,
        Remainder,
        Power
    };
    struct Node {
        Kind kind = Kind::Literal;
        Value literal;             ///< A call has the name of its function here.
        std::vector<int> operands; ///< They are indexes of earlier nodes.
        int name = 0;              ///< A name has its index in `names` here.
    };

    static constexpr int MaxDepth = 40;

    /// The root is the last node. A chain of comparisons shares nodes, so the nodes are evaluated
    /// in this order, once each.
    std::vector<Node> nodes = {{}};
    QStringList names;
};

/// A dialect says what one kind of expression may hold besides numbers, names, arithmetic and
/// logic.
struct Dialect {
    int maxLength = 0;
    /// If this is true, the dialect has quoted text, null, `in` and sizes such as 4M. Otherwise it
    /// has True, False and dots in names.
    bool hasText = false;
    /// This maps each function's name to the largest number of arguments that it takes.
    QMap<QString, int> functions;
    QString example; ///< Error messages show this as a valid expression.
};

Result<ExpressionTree> parseExpression(const QString &text, const Dialect &dialect);

/// Returns the number that text such as "4M" reads as, or else the text.
ExpressionTree::Value numberOrText(const QString &text);

/// Applies <, <= or an arithmetic operator. The remainder has the sign of the divisor.
double calculate(ExpressionTree::Kind kind, double left, double right);

} // namespace ringside
