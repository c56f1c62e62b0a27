#include "support/suite.h"
#include "tuning/config/config.h"

using namespace ringside;

class ConfigTest : public QObject
{
    Q_OBJECT

    static QString configWith(const QString &knobs, const QString &rest = {})
    {
        return "test_config:\n  test_name: all_reduce_perf\noptimize_params:\n  " + knobs + '\n'
               + rest;
    }

private slots:
    void readsKnobsOfEveryKind()
    {
        const auto config =
            parseConfig(configWith("NCCL_BUFFSIZE: {type: integer, range: [1M, 16M], scale: pow2}\n"
                                   "  NCCL_ALGO: {type: categorical, values: [null, Ring, Tree]}\n"
                                   "  RATIO: {type: continuous, range: [0.5, 2]}",
                                   "optimization: {objective: time_oop, max_time: 2h}"),
                        "c.yaml")
                .result();
        VERIFY_OK(config);
        const std::vector<Knob> &knobs = config->space.knobs();
        QCOMPARE(knobs[0].valueCount(), 5);
        QCOMPARE(knobs[0].text(knobs[0].levels(10).front()), "1048576");
        QVERIFY(knobs[1].allowsUnset);
        QCOMPARE(knobs[2].type, KnobType::Real);
        QCOMPARE(config->search.direction, Direction::Minimise);
        QCOMPARE(config->search.maxSeconds, 7200);
    }

    void aStepLimitsTheValuesOfARange()
    {
        const auto config =
            parseConfig(configWith("A: {type: integer, range: [64, 300], step: 64}\n"
                                   "  B: {type: real, range: [0.1, 0.7], step: 0.2}"),
                        "c.yaml")
                .result();
        VERIFY_OK(config);
        const std::vector<std::set<double>> expected = {{64, 128, 192, 256}, {0.1, 0.3, 0.5, 0.7}};
        for (std::size_t i = 0; i < expected.size(); ++i) {
            const Knob &knob = config->space.knobs()[i];
            const std::vector<double> levels = knob.levels(10);
            std::set<double> reached(levels.begin(), levels.end());
            QVERIFY(reached == expected[i]);
            for (int share = 0; share <= 100; ++share)
                reached.insert({knob.pick(share / 100.0), knob.atPosition(share / 100.0)});
            QVERIFY(reached == expected[i]);
        }
        QVERIFY(!parseConfig(configWith("A: {type: integer, range: [1, 9], step: 0.5}"), "c.yaml")
                     .result());
    }

    void namesTheLineOfEachError_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("message");
        const QString knob = "A: {type: categorical, values: [1, 2]}";
        QTest::newRow("type") << configWith("A: {type: intger, range: [1, 2]}") << 4 << "integer";
        QTest::newRow("range") << configWith("A:\n    type: integer\n    range: [9, 2]") << 6
                               << "above";
        QTest::newRow("no values")
            << configWith("A: {type: categorical, values: []}") << 4 << "values";
        QTest::newRow("objective")
            << configWith(knob, "optimization:\n  objective: 'x; DROP TABLE runs'") << 6
            << "no metric";
        QTest::newRow("method") << configWith(knob, "optimization:\n  method: bayesain") << 6
                                << "bayesian";
        QTest::newRow("unknown name") << configWith(knob, "constraints:\n  - B > 1") << 6 << "B";
        QTest::newRow("nothing legal")
            << configWith(knob, "constraints:\n  - A > 2") << 6 << "onstraint";
        QTest::newRow("syntax") << configWith(knob, "output: a: b\n") << 5 << "YAML";
        QTest::newRow("empty") << "" << 1 << "empty";
    }
    void namesTheLineOfEachError()
    {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, message);
        const Result<Config> config = parseConfig(text, "c.yaml").result();
        QVERIFY(!config);
        VERIFY_CONTAINS(config.error().message(), message);
        QCOMPARE(config.error().line, line);
        QCOMPARE(config.error().file, "c.yaml");
        QVERIFY(!config.error().fix.isEmpty());
    }

    void warnsOfNamesThatNoLibraryReads()
    {
        const ConfigReading reading = parseConfig(
            configWith("NET_OPTIONAL_RECV_COMPLETION: {type: categorical, values: [0, 1]}\n"
                       "  NCCL_ALGO: {type: categorical, values: [Ring, COLLNET_DIRECT]}"),
            {});
        QVERIFY(reading.config);
        QCOMPARE(reading.issues.all.size(), 2U);
        VERIFY_CONTAINS(reading.issues.all[0].problem.fix, "NCCL_NET_OPTIONAL_RECV_COMPLETION");
        VERIFY_CONTAINS(reading.issues.all[1].problem.message(), "CollNetDirect");
    }

    void refusesBombs()
    {
        QString aliases = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 12; ++level)
            aliases += QString("a%1: &a%1 [%2x]\n")
                           .arg(level)
                           .arg(QString("*a%1, ").arg(level - 1).repeated(9));
        VERIFY_CONTAINS(parseConfig(aliases, {}).result().error().cause, "100");
        VERIFY_CONTAINS(parseConfig("a: " + QString(50'000, '['), {}).result().error().cause,
                        "nested");
        QVERIFY(!parseConfig("a: &a [*a]", {}).config);
    }

    void damageGivesAConfigOrAnExplanation()
    {
        const QString good =
            configWith("A: {type: integer, range: [1, 8], scale: log}\n  B: {type: categorical, "
                       "values: [null, x], when: A > 1}",
                       "constraints: [A != 3]\noptimization: {max_runs: 9, seed: 1}\n");
        Random random(7);
        for (int round = 0; round < 1500; ++round) {
            QString text = good;
            text.replace(qsizetype(random.below(text.size())), qsizetype(random.below(4)),
                         QString("\n :-[]{}&*'\"0~,\t")[qsizetype(random.below(16))]);
            const Result<Config> config = parseConfig(text, {}).result();
            QVERIFY2(config ? config->space.draw(random, {}).has_value()
                            : config.error().line > 0 && !config.error().cause.isEmpty(),
                     qPrintable(text));
        }
    }
};

RINGSIDE_TEST(ConfigTest)
#include "config_test.moc"
