#include "support/fixtures.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/analysis/comparison.h"
#include "tuning/analysis/exports.h"

using namespace ringside;

class AnalysisTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    ReviewPtr session(const QString &name, double best, const QString &firstWord = "Ring")
    {
        writeSession(m_sandbox.path(name), 42, 3, best, firstWord);
        return reviewFile(m_sandbox.path(name)).value()[0][0];
    }

private slots:
    void answersFromTheFreshRuns()
    {
        const Answer answer = session("a.db", 150)->answer;
        QCOMPARE(answer.outcome, Outcome::Gain);
        QVERIFY(answer.gain->validated && answer.gain->interval->low < 50
                && answer.gain->interval->high > 50);
        QCOMPARE(answer.evidence, std::vector<qint64>({46, 48, 50, 52, 54}));
        QCOMPARE(answer.runs - answer.successes, 6);
    }

    void groupsFailuresWithTheirValues()
    {
        const ReviewPtr review = session("a.db", 150);
        QCOMPARE(review->failures.size(), 1U);
        const FailureGroup &group = review->failures[0];
        QCOMPARE(group.state, RunState::Partial);
        QCOMPARE(group.suspects.size(), 1U);
        QCOMPARE(group.suspects[0].knob + group.suspects[0].value, "K08");
        QCOMPARE(group.suspects[0].failed, 6);
    }

    void filtersByKnobsMetricsAndState()
    {
        const QString hostile = "<b>\"'; DROP";
        const RunView all = RunView::of(session("b.db", 150, hostile));
        const auto count = [&](const QString &filter) {
            return all.filtered(filter).value().rows.size();
        };
        QCOMPARE(count(filterFor("K1", hostile)), 26U);
        QCOMPARE(count("K0 == null"), 8U);
        QCOMPARE(count("state != 'ok'"), 6U);
        QCOMPARE(count("phase == 'validation' and busbw_oop > 120"), 5U);
        VERIFY_CONTAINS(all.filtered("busbw_op > 1").error().fix, "busbw_");
        QCOMPARE(runTable(all.filtered("K0 == 8").value()).size(), 7);
    }

    void showsAnyMetricAtAnySize()
    {
        const RunView all = RunView::of(session("a.db", 150));
        QCOMPARE(sizesOf(*all.review), std::vector<qint64>({1 << 20, 2 << 20, 4 << 20}));
        const RunView half = all.measured({{}, 2 << 20}).value();
        QVERIFY(std::abs(half.value(0) - all.value(0) / 2) < 0.02);
        QVERIFY(std::isnan(half.value(9))); // A cut-off run has that row, but still no value.
        QCOMPARE(all.measured({"time_ip"}).value().direction(), Direction::Minimise);
    }

    void comparesWithAnInterval()
    {
        const Comparison comparison =
            compare({session("a.db", 150), session("slow.db", 135, "NVLS")}, 0);
        const Comparison::Entry &slow = comparison.entries[1];
        QVERIFY(std::abs(*slow.percent + 10) < 0.1 && slow.interval->low < -10
                && slow.interval->high > -10 && slow.interval->high < -8);
        QVERIFY(std::abs(slow.speedUp.at(1 << 20) - 0.9) < 0.01);
        QCOMPARE(comparison.differences.size(), 1U);
        QCOMPARE(comparison.differences[0].values, QStringList({"Ring", "NVLS"}));
    }

    void saysWhySessionsAreNotComparable()
    {
        session("other.db", 150);
        runSql(m_sandbox.path("other.db"),
               {R"(UPDATE runs SET workload = replace(workload, '"ranks":4', '"ranks":64'))"});
        const Comparison comparison = compare(
            {session("a.db", 150), reviewFile(m_sandbox.path("other.db")).value()[0][0]}, 0);
        QVERIFY(!comparison.entries[1].percent);
        VERIFY_CONTAINS(comparison.verdict(comparison.entries[1]), "64 ranks");
    }
};

RINGSIDE_TEST(AnalysisTest)
#include "analysis_test.moc"
