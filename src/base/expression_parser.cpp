#include "base/expression_parser.h"

#include "base/quantity.h"
#include "base/spelling.h"

#include <QRegularExpression>

#include <cmath>

namespace ringside {
namespace {

/// Parses an expression by recursive descent, with one function for each level of precedence.
class ExpressionParser
{
public:
    ExpressionParser(const QString &text, const Dialect &dialect) : m_dialect(dialect)
    {
        m_result.nodes.clear();
        static const QRegularExpression token(
            uR"((?:"[^"]*")+|(?:'[^']*')+|[\d.][\d._]*[eE][-+]\d+|[\w.]+|[<>=!]=|&&|\|\||\*\*|//|\S)"_s);
        for (const QRegularExpressionMatch &match : token.globalMatch(text))
            m_tokens.append(match.captured());
    }

    Result<ExpressionTree> parse()
    {
        disjunction();
        if (m_next < m_tokens.size())
            unexpected();
        if (m_problem)
            return fail(*m_problem);
        return m_result;
    }

private:
    using Kind = ExpressionTree::Kind;
    using Value = ExpressionTree::Value;

    QString peek() const { return m_problem ? QString() : m_tokens.value(m_next); }

    bool take(QStringView token)
    {
        const bool found = peek() == token;
        m_next += found ? 1 : 0;
        return found;
    }

    int add(Kind kind, std::vector<int> operands, Value literal = {})
    {
        m_result.nodes.push_back({kind, std::move(literal), std::move(operands)});
        return int(m_result.nodes.size()) - 1;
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
                                     : Tr::tr("Write it like: %1.").arg(m_dialect.example));
    }

    int nested(int (ExpressionParser::*level)())
    {
        if (++m_depth > ExpressionTree::MaxDepth) {
            return reject(
                Tr::tr("The expression is nested more than %1 deep.").arg(ExpressionTree::MaxDepth),
                Tr::tr("Split it."));
        }
        const int node = (this->*level)();
        --m_depth;
        return node;
    }

    int disjunction()
    {
        int left = conjunction();
        while (take(u"or") || take(u"||") || take(u"|"))
            left = add(Kind::Or, {left, conjunction()});
        return left;
    }

    int conjunction()
    {
        int left = negation();
        while (take(u"and") || take(u"&&") || take(u"&"))
            left = add(Kind::And, {left, negation()});
        return left;
    }

    int negation()
    {
        if (take(u"not") || take(u"!") || take(u"~"))
            return add(Kind::Not, {nested(&ExpressionParser::negation)});
        return comparison();
    }

    int comparison()
    {
        int left = sum();
        if (m_dialect.hasText && take(u"not"))
            return take(u"in") ? add(Kind::Not, {membership(left)}) : unexpected();
        if (m_dialect.hasText && take(u"in"))
            return membership(left);
        std::optional<int> chain; // Comparisons can form a chain, as in 1 <= A <= 8.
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
            return add(Kind::Within, {item, sum()});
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
        static const QMap<QString, Kind> operators = {{u"*"_s, Kind::Multiply},
                                                      {u"/"_s, Kind::Divide},
                                                      {u"//"_s, Kind::FloorDivide},
                                                      {u"%"_s, Kind::Remainder}};
        int left = power();
        while (operators.contains(peek())) {
            const Kind kind = operators[m_tokens[m_next++]];
            left = add(kind, {left, power()});
        }
        return left;
    }

    int power()
    {
        if (take(u"+"))
            return nested(&ExpressionParser::power);
        if (take(u"-")) {
            const int zero = add(Kind::Literal, {}, 0.0);
            return add(Kind::Subtract, {zero, nested(&ExpressionParser::power)});
        }
        const int base = operand();
        return take(u"**") ? add(Kind::Power, {base, nested(&ExpressionParser::power)}) : base;
    }

    std::optional<Value> literalOf(const QString &token) const
    {
        if (token.startsWith(u'_'))
            return std::nullopt;
        if (!m_dialect.hasText) {
            if (token.toLower() == u"true" || token.toLower() == u"false")
                return token.size() == 4 ? 1.0 : 0.0;
            return parseNumber(QString(token).remove(u'_'));
        }
        if (token == u"null" || token == u"None")
            return Value();
        if (token.size() >= 2 && (token.front() == u'"' || token.front() == u'\''))
            return numberOrText(token.sliced(1, token.size() - 2)
                                    .replace(QString(2, token.front()), token.first(1)));
        return parseSize(token);
    }

    int call(const QString &function)
    {
        if (!m_dialect.functions.contains(function))
            return reject(Tr::tr("There is no function “%1”.").arg(function),
                          suggestWord(function, m_dialect.functions.keys()));
        std::vector<int> operands = {nested(&ExpressionParser::disjunction)};
        while (std::ssize(operands) < m_dialect.functions[function] && take(u","))
            operands.push_back(nested(&ExpressionParser::disjunction));
        return take(u")") ? add(Kind::Call, operands, function) : unexpected();
    }

    int operand()
    {
        if (take(u"(")) {
            const int inner = nested(&ExpressionParser::disjunction);
            return take(u")") ? inner : unexpected();
        }
        const QString token = peek();
        if (const std::optional<Value> literal = literalOf(token)) {
            ++m_next;
            return add(Kind::Literal, {}, *literal);
        }
        static const QRegularExpression name(uR"(^(?!(and|or|not|in)$)[A-Za-z_][\w.]*$)"_s);
        if (!name.match(token).hasMatch() || (m_dialect.hasText && token.contains(u'.')))
            return unexpected();
        ++m_next;
        if (!m_dialect.functions.isEmpty() && take(u"("))
            return call(token);
        if (!m_result.names.contains(token))
            m_result.names.append(token);
        const int node = add(Kind::Name, {});
        m_result.nodes.back().name = int(m_result.names.indexOf(token));
        return node;
    }

    const Dialect &m_dialect;
    ExpressionTree m_result;
    QStringList m_tokens;
    qsizetype m_next = 0;
    int m_depth = 0;
    std::optional<Problem> m_problem;
};

} // namespace

Result<ExpressionTree> parseExpression(const QString &text, const Dialect &dialect)
{
    if (text.size() > dialect.maxLength) {
        return fail({},
                    Tr::tr("The expression is longer than %1 characters.").arg(dialect.maxLength),
                    Tr::tr("Split it."));
    }
    return ExpressionParser(text, dialect).parse();
}

ExpressionTree::Value numberOrText(const QString &text)
{
    if (const std::optional<double> number = parseSize(text))
        return *number;
    return text;
}

double calculate(ExpressionTree::Kind kind, double left, double right)
{
    using enum ExpressionTree::Kind;
    switch (kind) {
    case Less:
        return left < right ? 1 : 0;
    case LessOrEqual:
        return left <= right ? 1 : 0;
    case Add:
        return left + right;
    case Subtract:
        return left - right;
    case Multiply:
        return left * right;
    case FloorDivide:
        return std::floor(left / right);
    case Remainder:
        return left - right * std::floor(left / right);
    case Power:
        return std::pow(left, right);
    default:
        return left / right;
    }
}

} // namespace ringside
