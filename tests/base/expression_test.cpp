#include "base/expression.h"
#include "base/random.h"
#include "support/suite.h"

using namespace ringside;

class ExpressionTest : public QObject
{
    Q_OBJECT

    static std::optional<bool> evaluate(const QString &text)
    {
        const QMap<QString, Expression::Value> values = {
            {"A", 4.0}, {"B", 4194304.0}, {"ALGO", QString("Ring")}, {"Q", QString("a\"b'c")}};
        const Expression expression = Expression::parse(text).value();
        return expression.test([&](int index) { return values.value(expression.names()[index]); });
    }

private slots:
    void nestedChainsAreEvaluatedOnce()
    {
        QString text = "A";
        for (int depth = 0; depth < 35; ++depth)
            text = "0 <= (" + text + ") <= 1";
        int lookups = 0;
        QCOMPARE(Expression::parse(text).value().test([&](int) { return double(++lookups); }),
                 true);
        QCOMPARE(lookups, 1);
    }

    void evaluates()
    {
        for (const char *truth : {"A > 1", "B == 4M", R"(ALGO == "RING" and A <= B)", "not A == 3",
                                  "A in [1, 2, 4]", "UNSET == null", "1 + 2 * 3 == 7",
                                  "(1 + 2) * 3 == 9", "A % 3 == 1", "A < 1 or ALGO != 'Tree'"})
            QVERIFY2(evaluate(truth) == true, truth);
        for (const char *falsehood : {"A > 4", "ALGO == null", "A not in [4]", "UNSET == 1"})
            QVERIFY2(evaluate(falsehood) == false, falsehood);
        QVERIFY(evaluate("Q == " + Expression::quoted("a\"b'c")) == true);
        QVERIFY(!evaluate("UNSET > 1").has_value());
    }

    void explainsMistakes()
    {
        VERIFY_CONTAINS(Expression::parse("A = 1").error().fix, "==");
        VERIFY_CONTAINS(Expression::parse("(A > 1").error().cause, "ends too early");
        VERIFY_CONTAINS(
            Expression::parse(QString(500, '(') + '1' + QString(500, ')')).error().cause, "nested");
        QVERIFY(!Expression::parse(QString("1+").repeated(100'000) + '1'));
    }

    void negationInvertsWhateverParses()
    {
        const QStringList tokens =
            QString("A B ALGO UNSET 1 0 4M 'x' null ( ) [ ] , + - * / % < <= == != and or not in")
                .split(' ');
        Random random(5);
        int parsed = 0;
        for (int round = 0; round < 20'000; ++round) {
            QString text;
            for (std::size_t count = 1 + random.below(5); count > 0; --count)
                text += tokens[qsizetype(random.below(tokens.size()))] + ' ';
            if (!Expression::parse(text))
                continue;
            ++parsed;
            const std::optional<bool> truth = evaluate(text);
            QVERIFY2(evaluate("not (" + text + ')')
                         == (truth ? std::optional(!*truth) : std::nullopt),
                     qPrintable(text));
        }
        QVERIFY(parsed > 1000);
    }
};

RINGSIDE_TEST(ExpressionTest)
#include "expression_test.moc"
