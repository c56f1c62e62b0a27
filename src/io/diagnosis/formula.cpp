#include "io/diagnosis/formula.h"

namespace ringside::io {
namespace {

using Kind = ExpressionTree::Kind;

constexpr double NotKnown = std::numeric_limits<double>::quiet_NaN();

double both(double left, double right)
{
    return left == 0 || right == 0 ? 0 : (std::isnan(left) || std::isnan(right) ? NotKnown : 1);
}

double negated(double value)
{
    return std::isnan(value) ? value : double(value == 0);
}

double either(double left, double right)
{
    return negated(both(negated(left), negated(right)));
}

double combined(Kind kind, double left, double right)
{
    if (kind == Kind::And || kind == Kind::Or)
        return (kind == Kind::And ? both : either)(left, right);
    if (std::isnan(left) || std::isnan(right))
        return NotKnown;
    return kind == Kind::Equal ? double(left == right) : calculate(kind, left, right);
}

/// `apply` takes two numbers. A function of one argument ignores the second, and a function of
/// several is applied to them in turn.
struct Function {
    int mostArguments = 1;
    double (*apply)(double, double) = nullptr;
};

const QMap<QString, Function> &functions()
{
    static const QMap<QString, Function> all = {
        {u"fillna0"_s, {1, [](double a, double) { return std::isnan(a) ? 0 : a; }}},
        {u"clip01"_s,
         {1, [](double a, double) { return std::isnan(a) ? a : std::clamp(a, 0.0, 1.0); }}},
        {u"abs"_s, {1, [](double a, double) { return std::abs(a); }}},
        {u"max"_s, {Formula::MaxLength, [](double a, double b) { return std::fmax(a, b); }}},
        {u"min"_s, {Formula::MaxLength, [](double a, double b) { return std::fmin(a, b); }}}};
    return all;
}

Formula::Values applied(const ExpressionTree::Node &node,
                        const std::vector<Formula::Values> &earlier)
{
    Formula::Values result = earlier[node.operands.front()];
    if (node.kind == Kind::Not) {
        std::ranges::transform(result, result.begin(), negated);
    } else if (node.kind == Kind::Call) {
        for (const int operand : node.operands)
            std::ranges::transform(result, earlier[operand], result.begin(),
                                   functions()[std::get<QString>(node.literal)].apply);
    } else {
        std::ranges::transform(result, earlier[node.operands.back()], result.begin(),
                               std::bind_front(combined, node.kind));
    }
    return result;
}

} // namespace

Result<Formula> Formula::parse(const QString &text)
{
    Dialect formulas{.maxLength = MaxLength,
                     .example = u"fillna0(a) / max(b, 1e-9) >= 0.1 and c > 0"_s};
    for (const auto &[name, function] : functions().asKeyValueRange())
        formulas.functions.insert(name, function.mostArguments);
    return parseExpression(text, formulas).map([](ExpressionTree tree) {
        Formula formula;
        formula.m_tree = std::move(tree);
        return formula;
    });
}

Formula::Values Formula::evaluate(const QHash<QString, Values> &columns, std::size_t rows) const
{
    std::vector<int> usesLeft(m_tree.nodes.size());
    for (const ExpressionTree::Node &node : m_tree.nodes) {
        for (const int operand : node.operands)
            ++usesLeft[operand];
    }
    std::vector<Values> values;
    for (const ExpressionTree::Node &node : m_tree.nodes) {
        const auto *number = std::get_if<double>(&node.literal);
        if (node.kind == Kind::Literal)
            values.emplace_back(rows, number ? *number : 0);
        else
            values.push_back(node.kind == Kind::Name ? columns[m_tree.names[node.name]]
                                                     : applied(node, values));
        // A view may have millions of rows, so a column is freed as soon as nothing needs it.
        for (const int operand : node.operands) {
            if (--usesLeft[operand] == 0)
                values[operand] = Values();
        }
    }
    return values.back();
}

} // namespace ringside::io
