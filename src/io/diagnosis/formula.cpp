#include "io/diagnosis/formula.h"

#include "base/quantity.h"
#include "base/spelling.h"

namespace ringside::io {
namespace {

using Operation = double (*)(double, double);

constexpr double NotKnown = std::numeric_limits<double>::quiet_NaN();

template<typename Compare>
double compared(double left, double right)
{
    return std::isnan(left) || std::isnan(right) ? NotKnown : double(Compare()(left, right));
}

double both(double left, double right)
{
    return left == 0 || right == 0 ? 0 : (std::isnan(left) || std::isnan(right) ? NotKnown : 1);
}

double negated(double value, double /*unused*/ = 0)
{
    return std::isnan(value) ? value : double(value == 0);
}

double either(double left, double right)
{
    return negated(both(negated(left), negated(right)));
}

} // namespace

/// Recursive descent, from the loosest binding to the tightest.
class FormulaParser
{
public:
    explicit FormulaParser(const QString &text)
    {
        static const QRegularExpression token(
            uR"([\d.][\d._]*[eE][-+]?\d+|[\w.]+|[<>=!]=|\*\*|//|\S)"_s);
        for (const QRegularExpressionMatch &match : token.globalMatch(text))
            m_tokens << match.captured();
        m_formula.m_steps.clear();
    }

    Result<Formula> parse()
    {
        disjunction();
        if (m_next < m_tokens.size())
            unexpected();
        return m_problem ? Result<Formula>(fail(*m_problem)) : m_formula;
    }

private:
    using Level = void (FormulaParser::*)();
    using Operators = std::initializer_list<std::pair<QStringView, Operation>>;

    QString peek() const { return m_problem ? QString() : m_tokens.value(m_next); }

    bool take(QStringView token)
    {
        const bool found = peek() == token;
        m_next += found ? 1 : 0;
        return found;
    }

    Operation takeAny(Operators operators)
    {
        const auto *found =
            std::ranges::find_if(operators, [&](const auto &own) { return take(own.first); });
        return found == operators.end() ? nullptr : found->second;
    }

    void apply(Operation operation, bool takesTwo = true)
    {
        m_formula.m_steps.push_back({.operation = operation, .takesTwo = takesTwo});
    }

    void reject(const QString &cause, const QString &fix)
    {
        m_problem = m_problem.value_or(Problem{.cause = cause, .fix = fix});
    }

    void unexpected()
    {
        reject(peek().isEmpty() ? Tr::tr("The expression ends too early.")
                                : Tr::tr("The expression has an unexpected “%1”.").arg(peek()),
               Tr::tr("Write it like: fillna0(a) / max(b, 1e-9) >= 0.1 and c > 0."));
    }

    void nested(Level level)
    {
        if (++m_depth > Formula::MaxDepth)
            return reject(
                Tr::tr("The expression is nested more than %1 deep.").arg(Formula::MaxDepth),
                Tr::tr("Split it."));
        (this->*level)();
        --m_depth;
    }

    void chain(Level operand, Operators operators)
    {
        (this->*operand)();
        while (const Operation operation = takeAny(operators)) {
            (this->*operand)();
            apply(operation);
        }
    }

    void disjunction() { chain(&FormulaParser::conjunction, {{u"or", either}, {u"|", either}}); }
    void conjunction() { chain(&FormulaParser::negation, {{u"and", both}, {u"&", both}}); }

    void negation()
    {
        if (!take(u"not") && !take(u"~"))
            return comparison();
        nested(&FormulaParser::negation);
        apply(negated, false);
    }

    /// a < b < c is a < b and b < c.
    void comparison()
    {
        std::vector<Formula::Step> &steps = m_formula.m_steps;
        std::vector<Formula::Step> previous;
        sum();
        while (const Operation operation = takeAny({{u"<", compared<std::less<>>},
                                                    {u"<=", compared<std::less_equal<>>},
                                                    {u">", compared<std::greater<>>},
                                                    {u">=", compared<std::greater_equal<>>},
                                                    {u"==", compared<std::equal_to<>>},
                                                    {u"!=", compared<std::not_equal_to<>>}})) {
            const bool continues = !previous.empty();
            steps.insert(steps.end(), previous.begin(), previous.end());
            const auto start = std::ssize(steps);
            sum();
            previous.assign(steps.begin() + start, steps.end());
            apply(operation);
            if (continues)
                apply(both);
            if (steps.size() > 4UL * Formula::MaxLength)
                reject(Tr::tr("The expression chains too many comparisons."), Tr::tr("Split it."));
        }
    }

    void sum()
    {
        chain(&FormulaParser::product, {{u"+", [](double a, double b) { return a + b; }},
                                        {u"-", [](double a, double b) { return a - b; }}});
    }

    void product()
    {
        chain(&FormulaParser::sign,
              {{u"*", [](double a, double b) { return a * b; }},
               {u"/", [](double a, double b) { return a / b; }},
               {u"//", [](double a, double b) { return std::floor(a / b); }},
               {u"%", [](double a, double b) { return a - b * std::floor(a / b); }}});
    }

    void sign()
    {
        if (const Operation operation = takeAny({{u"-", [](double a, double) { return -a; }},
                                                 {u"+", [](double a, double) { return a; }}})) {
            nested(&FormulaParser::sign);
            return apply(operation, false);
        }
        atom();
        if (take(u"**")) {
            nested(&FormulaParser::sign);
            apply([](double a, double b) {
                return std::isnan(a) || std::isnan(b) ? NotKnown : std::pow(a, b);
            });
        }
    }

    void call(const QString &name)
    {
        static const QMap<QString, Operation> functions = {
            {u"fillna0"_s, [](double a, double) { return std::isnan(a) ? 0 : a; }},
            {u"clip01"_s,
             [](double a, double) { return std::isnan(a) ? a : std::clamp(a, 0.0, 1.0); }},
            {u"abs"_s, [](double a, double) { return std::abs(a); }},
            {u"max"_s, [](double a, double b) { return std::fmax(a, b); }},
            {u"min"_s, [](double a, double b) { return std::fmin(a, b); }}};
        if (!functions.contains(name))
            return reject(Tr::tr("There is no function “%1”.").arg(name),
                          suggestWord(name, functions.keys()));
        const bool takesMany = name == u"max" || name == u"min";
        nested(&FormulaParser::disjunction);
        while (takesMany && take(u",")) {
            nested(&FormulaParser::disjunction);
            apply(functions[name]);
        }
        if (!takesMany)
            apply(functions[name], false);
        if (!take(u")"))
            unexpected();
    }

    void atom()
    {
        static const QRegularExpression word(uR"(^(?!(and|or|not)$)[A-Za-z_][\w.]*$)"_s);
        if (take(u"(")) {
            nested(&FormulaParser::disjunction);
            return take(u")") ? void() : unexpected();
        }
        const QString token = peek();
        const std::optional<double> number =
            token.toLower() == u"true" || token.toLower() == u"false"
                ? double(token.size() == 4)
                : parseNumber(QString(token).remove(u'_'));
        const bool isName = word.match(token).hasMatch() && (!number || token.startsWith(u'_'));
        if (!number && !isName)
            return unexpected();
        ++m_next;
        if (isName && take(u"("))
            return call(token);
        m_formula.m_steps.push_back({number.value_or(0), isName ? token : QString()});
        if (isName && !m_formula.m_names.contains(token))
            m_formula.m_names << token;
    }

    Formula m_formula;
    QStringList m_tokens;
    qsizetype m_next = 0;
    int m_depth = 0;
    std::optional<Problem> m_problem;
};

Result<Formula> Formula::parse(const QString &text)
{
    if (text.size() > MaxLength)
        return fail({}, Tr::tr("The expression is longer than %1 characters.").arg(MaxLength),
                    Tr::tr("Split it."));
    return FormulaParser(text).parse();
}

Formula::Values Formula::evaluate(const QHash<QString, Values> &columns, std::size_t rows) const
{
    std::vector<Values> stack;
    for (const Step &step : m_steps) {
        if (!step.operation) {
            stack.push_back(step.name.isEmpty() ? Values(rows, step.number) : columns[step.name]);
            continue;
        }
        Values &left = stack[stack.size() - (step.takesTwo ? 2 : 1)];
        std::ranges::transform(left, stack.back(), left.begin(), step.operation);
        if (step.takesTwo)
            stack.pop_back();
    }
    return stack.back();
}

} // namespace ringside::io
