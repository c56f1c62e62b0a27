#include "base/expression.h"

#include "base/quantity.h"

#include <QRegularExpression>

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
    if (leftText && rightText) // NCCL reads "Ring" and "RING" alike
        return leftText->compare(*rightText, Qt::CaseInsensitive) == 0;
    return left == right;
}

} // namespace

/// Recursive descent, one function for each level of precedence.
class ExpressionParser
{
public:
    explicit ExpressionParser(const QString &text)
    {
        m_result.m_text = text;
        static const QRegularExpression token(
            uR"((?:"[^"]*")+|(?:'[^']*')+|[\d.]+[eE][-+]\d+|[\w.]+|[<>=!]=|&&|\|\||\S)"_s);
        for (const QRegularExpressionMatch &match : token.globalMatch(text))
            m_tokens.append(match.captured());
    }

    Result<Expression> parse()
    {
        disjunction();
        if (m_next < m_tokens.size())
            unexpected();
        if (m_problem)
            return fail(*m_problem);
        return m_result;
    }

private:
    using Kind = Expression::Kind;

    QString peek() const { return m_problem ? QString() : m_tokens.value(m_next); }

    bool take(QStringView token)
    {
        const bool found = peek() == token;
        m_next += found ? 1 : 0;
        return found;
    }

    int add(Kind kind, std::vector<int> operands, Value literal = {})
    {
        m_result.m_nodes.push_back({kind, std::move(literal), std::move(operands)});
        return int(m_result.m_nodes.size()) - 1;
    }

    int reject(const QString &cause, const QString &fix)
    {
        if (!m_problem)
            m_problem = Problem{.cause = cause, .fix = fix};
        return 0;
    }

    int unexpected()
    {
        if (peek().isEmpty()) {
            return reject(Tr::tr("The expression ends too early."),
                          Tr::tr("Complete it, and close its brackets."));
        }
        return reject(Tr::tr("The expression has an unexpected “%1”.").arg(peek()),
                      peek() == u"=" ? Tr::tr("Compare with ==.")
                                     : Tr::tr("Write it like: A <= B and C == \"Ring\"."));
    }

    int nested(int (ExpressionParser::*level)())
    {
        if (++m_depth > Expression::MaxDepth) {
            return reject(
                Tr::tr("The expression is nested more than %1 deep.").arg(Expression::MaxDepth),
                Tr::tr("Split it."));
        }
        const int node = (this->*level)();
        --m_depth;
        return node;
    }

    int disjunction()
    {
        int left = conjunction();
        while (take(u"or") || take(u"||"))
            left = add(Kind::Or, {left, conjunction()});
        return left;
    }

    int conjunction()
    {
        int left = negation();
        while (take(u"and") || take(u"&&"))
            left = add(Kind::And, {left, negation()});
        return left;
    }

    int negation()
    {
        if (take(u"not") || take(u"!"))
            return add(Kind::Not, {nested(&ExpressionParser::negation)});
        return comparison();
    }

    int comparison()
    {
        int left = sum();
        if (take(u"not"))
            return take(u"in") ? add(Kind::Not, {membership(left)}) : unexpected();
        if (take(u"in"))
            return membership(left);
        std::optional<int> chain; // 1 <= A <= 8
        static const QStringList operators = u"== != < <= > >="_s.split(u' ');
        while (operators.contains(peek())) {
            const QString op = m_tokens[m_next++];
            const int right = sum();
            const int link = compare(op, left, right);
            chain = chain ? add(Kind::And, {*chain, link}) : link;
            left = right;
        }
        return chain.value_or(left);
    }

    int compare(const QString &op, int left, int right)
    {
        if (op == u"==")
            return add(Kind::Equal, {left, right});
        if (op == u"!=")
            return add(Kind::Not, {add(Kind::Equal, {left, right})});
        if (op.startsWith(u'>'))
            std::swap(left, right);
        return add(op.endsWith(u'=') ? Kind::LessOrEqual : Kind::Less, {left, right});
    }

    int membership(int item)
    {
        const bool square = take(u"[");
        if (!square && !take(u"("))
            return unexpected();
        std::vector<int> operands = {item, sum()};
        while (take(u","))
            operands.push_back(sum());
        return take(square ? u"]" : u")") ? add(Kind::In, operands) : unexpected();
    }

    int sum()
    {
        int left = product();
        while (peek() == u"+" || peek() == u"-") {
            const Kind kind = m_tokens[m_next++] == u"+" ? Kind::Add : Kind::Subtract;
            left = add(kind, {left, product()});
        }
        return left;
    }

    int product()
    {
        for (int left = operand();;) {
            if (take(u"*"))
                left = add(Kind::Multiply, {left, operand()});
            else if (take(u"/"))
                left = add(Kind::Divide, {left, operand()});
            else if (take(u"%"))
                left = add(Kind::Remainder, {left, operand()});
            else
                return left;
        }
    }

    int operand()
    {
        if (take(u"-")) {
            const int zero = add(Kind::Literal, {}, 0.0);
            return add(Kind::Subtract, {zero, nested(&ExpressionParser::operand)});
        }
        if (take(u"(")) {
            const int inner = nested(&ExpressionParser::disjunction);
            return take(u")") ? inner : unexpected();
        }
        if (take(u"null") || take(u"None"))
            return add(Kind::Literal, {});
        const QString token = peek();
        if (token.size() >= 2 && (token.front() == u'"' || token.front() == u'\'')) {
            ++m_next;
            return add(
                Kind::Literal, {},
                Expression::valueOf(token.sliced(1, token.size() - 2)
                                        .replace(QString(2, token.front()), token.first(1))));
        }
        static const QRegularExpression name(uR"(^(?!(and|or|not|in)$)[A-Za-z_]\w*$)"_s);
        if (name.match(token).hasMatch()) {
            ++m_next;
            if (!m_result.m_names.contains(token))
                m_result.m_names.append(token);
            return add(Kind::Name, {int(m_result.m_names.indexOf(token))});
        }
        const std::optional<double> number = parseSize(token);
        if (!number)
            return unexpected();
        ++m_next;
        return add(Kind::Literal, {}, *number);
    }

    Expression m_result;
    QStringList m_tokens;
    qsizetype m_next = 0;
    int m_depth = 0;
    std::optional<Problem> m_problem;
};

Result<Expression> Expression::parse(const QString &text)
{
    if (text.size() > MaxLength) {
        return fail({}, Tr::tr("The expression is longer than %1 characters.").arg(MaxLength),
                    Tr::tr("Split it."));
    }
    return ExpressionParser(text).parse();
}

Value Expression::valueOf(const QString &text)
{
    if (const std::optional<double> number = parseSize(text))
        return *number;
    return text;
}

std::optional<bool> Expression::test(const Lookup &lookup) const
{
    return truthOf(evaluate(int(m_nodes.size()) - 1, lookup));
}

Value Expression::calculate(Kind kind, double left, double right)
{
    switch (kind) {
    case Kind::Less:
        return truthValue(left < right);
    case Kind::LessOrEqual:
        return truthValue(left <= right);
    case Kind::Add:
        return left + right;
    case Kind::Subtract:
        return left - right;
    case Kind::Multiply:
        return left * right;
    default:
        if (right == 0)
            return {};
        return kind == Kind::Divide ? left / right : std::fmod(left, right);
    }
}

Value Expression::evaluate(int index, const Lookup &lookup) const
{
    const Node &node = m_nodes[index];
    if (node.kind == Kind::Literal)
        return node.literal;
    if (node.kind == Kind::Name)
        return lookup(node.operands[0]);

    const Value left = evaluate(node.operands[0], lookup);
    if (node.kind == Kind::Not) {
        const std::optional<bool> truth = truthOf(left);
        return truth ? truthValue(!*truth) : Value();
    }
    if (node.kind == Kind::In || node.kind == Kind::Equal) {
        return truthValue(
            std::any_of(node.operands.begin() + 1, node.operands.end(),
                        [&](int item) { return sameValue(left, evaluate(item, lookup)); }));
    }
    const Value right = evaluate(node.operands[1], lookup);
    if (node.kind == Kind::And || node.kind == Kind::Or) {
        const bool decisive = node.kind == Kind::Or;
        if (truthOf(left) == decisive || truthOf(right) == decisive)
            return truthValue(decisive);
        return truthOf(left) && truthOf(right) ? truthValue(!decisive) : Value();
    }
    const auto *leftNumber = std::get_if<double>(&left);
    const auto *rightNumber = std::get_if<double>(&right);
    return leftNumber && rightNumber ? calculate(node.kind, *leftNumber, *rightNumber) : Value();
}

QString Expression::quoted(const QString &text)
{
    return u'"' + QString(text).replace(u'"', R"("")"_L1) + u'"';
}

} // namespace ringside
