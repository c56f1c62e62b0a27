#include "base/expression.h"

#include <QVarLengthArray>

#include <cmath>

namespace ringside {
namespace {

using Value = Expression::Value;

Value truthValue(bool truth)
{
    return truth ? 1.0 : 0.0;
}

std::optional<bool> truthOf(const Value &value)
{
    if (const auto *number = std::get_if<double>(&value))
        return *number != 0;
    if (const auto *text = std::get_if<QString>(&value))
        return !text->isEmpty();
    return std::nullopt;
}

bool sameValue(const Value &left, const Value &right)
{
    const auto *leftText = std::get_if<QString>(&left);
    const auto *rightText = std::get_if<QString>(&right);
    if (leftText && rightText)
        // Case is ignored, because NCCL reads "Ring" and "RING" alike.
        return leftText->compare(*rightText, Qt::CaseInsensitive) == 0;
    return left == right;
}

/// Says whether a text has this part. A number must be whole, so that "gpu1" is not in "gpu12".
bool hasPart(const QString &text, const QString &part)
{
    const auto joinsDigits = [&](qsizetype place) {
        return place > 0 && place < text.size() && text[place - 1].isDigit()
               && text[place].isDigit();
    };
    for (qsizetype at = text.indexOf(part, 0, Qt::CaseInsensitive); at >= 0;
         at = text.indexOf(part, at + 1, Qt::CaseInsensitive)) {
        if (!joinsDigits(at) && !joinsDigits(at + part.size()))
            return true;
    }
    return false;
}

Value relateTexts(ExpressionTree::Kind kind, const Value &left, const Value &right)
{
    using enum ExpressionTree::Kind;
    const auto *first = std::get_if<QString>(&left);
    const auto *second = std::get_if<QString>(&right);
    if (kind == Within)
        return truthValue(first && second && hasPart(*second, *first));
    if (!first || !second || (kind != Less && kind != LessOrEqual))
        return {};
    return calculate(kind, first->compare(*second, Qt::CaseInsensitive), 0);
}

Value evaluate(const ExpressionTree::Node &node, std::span<const Value> earlier,
               const Expression::Lookup &lookup)
{
    using Kind = ExpressionTree::Kind;
    if (node.kind == Kind::Literal)
        return node.literal;
    if (node.kind == Kind::Name)
        return lookup(node.name);

    const Value &left = earlier[node.operands[0]];
    if (node.kind == Kind::Not) {
        const std::optional<bool> truth = truthOf(left);
        return truth ? truthValue(!*truth) : Value();
    }
    if (node.kind == Kind::In || node.kind == Kind::Equal) {
        return truthValue(std::any_of(node.operands.begin() + 1, node.operands.end(),
                                      [&](int item) { return sameValue(left, earlier[item]); }));
    }
    const Value &right = earlier[node.operands[1]];
    if (node.kind == Kind::And || node.kind == Kind::Or) {
        const bool decisive = node.kind == Kind::Or;
        if (truthOf(left) == decisive || truthOf(right) == decisive)
            return truthValue(decisive);
        return truthOf(left) && truthOf(right) ? truthValue(!decisive) : Value();
    }
    const auto *leftNumber = std::get_if<double>(&left);
    const auto *rightNumber = std::get_if<double>(&right);
    if (!leftNumber || !rightNumber || node.kind == Kind::Within)
        return relateTexts(node.kind, left, right);
    // A condition's remainder has the sign of the dividend, and a division by zero has no answer.
    const double result = node.kind == Kind::Remainder
                              ? std::fmod(*leftNumber, *rightNumber)
                              : calculate(node.kind, *leftNumber, *rightNumber);
    return std::isfinite(result) ? Value(result) : Value();
}

} // namespace

Result<Expression> Expression::parse(const QString &text)
{
    const Dialect conditions{
        .maxLength = MaxLength, .hasText = true, .example = uR"(A <= B and C == "Ring")"_s};
    return parseExpression(text, conditions).map([&](ExpressionTree tree) {
        Expression expression;
        expression.m_text = text;
        expression.m_tree = std::move(tree);
        return expression;
    });
}

std::optional<bool> Expression::test(const Lookup &lookup) const
{
    QVarLengthArray<Value, 16> values;
    for (const ExpressionTree::Node &node : m_tree.nodes)
        values.append(evaluate(node, values, lookup));
    return truthOf(values.back());
}

QString Expression::quoted(const QString &text)
{
    return u'"' + QString(text).replace(u'"', R"("")"_L1) + u'"';
}

} // namespace ringside
