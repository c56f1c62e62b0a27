#include "support/simulation.h"
#include "support/suite.h"
#include "tuning/analysis/answer_text.h"

using namespace ringside;

class GainTest : public QObject
{
    Q_OBJECT

    static Gain gainOf(Trials trials, Direction direction, int look)
    {
        return validatedGain(trials, Reliability(trials, direction), direction, look).value();
    }

private slots:
    void claimsAreHonest_data()
    {
        QTest::addColumn<double>("percent");
        QTest::addColumn<double>("drift");
        QTest::addColumn<double>("outliers");
        for (const double percent : {0.0, 10.0}) {
            QTest::addRow("%.0f plain", percent) << percent << 0.0 << 0.0;
            QTest::addRow("%.0f drifting", percent) << percent << 0.003 << 0.0;
            QTest::addRow("%.0f with outliers", percent) << percent << 0.0 << 0.05;
        }
    }
    void claimsAreHonest()
    {
        QFETCH(double, percent);
        QFETCH(double, drift);
        QFETCH(double, outliers);
        Landscape landscape = stepLandscape(percent);
        landscape.drift = drift;
        landscape.outlierRate = outliers;
        constexpr int sessions = 200;
        int claimed = 0;
        int covered = 0;
        for (int seed = 0; seed < sessions; ++seed) {
            // Random search is far quicker to simulate, and the claim does not depend on the
            // method.
            const Answer answer =
                answerOf(simulate(landscape, {.method = Method::Random, .seed = quint64(seed)}));
            const Gain::Interval interval = answer.gain.value().interval.value();
            const double truth = answer.candidate.value().value("K0") == "8" ? percent : 0;
            claimed += answer.outcome == Outcome::Gain ? 1 : 0;
            covered += interval.low <= truth && truth <= interval.high ? 1 : 0;
            QCOMPARE(answer.recommended.isEmpty(), answer.outcome == Outcome::NoGain);
        }
        // Outliers that happen to hit the winner alone are held against it.
        const int least = sessions * (outliers > 0 ? 90 : 95) / 100;
        QVERIFY2(percent == 0 ? claimed <= sessions / 20 : claimed >= least,
                 qPrintable(QString::number(claimed)));
        QVERIFY2(covered >= sessions * 92 / 100 && covered < sessions,
                 qPrintable(QString::number(covered)));
    }

    void lookingAgainAndAgainStaysHonest()
    {
        Random random(11);
        int everClaimed = 0;
        for (int session = 0; session < 1000; ++session) {
            std::vector<Trial> trials;
            bool claimed = false;
            for (int look = 1; look <= 6; ++look) {
                for (int run = 0; run < 8; ++run)
                    trials.push_back(
                        {{run % 2 == 0 ? 0 : Unset}, Phase::Validation, 100 + 2 * random.normal()});
                const Gain::Interval interval =
                    gainOf(trials, Direction::Maximise, look).interval.value();
                claimed = claimed || interval.low > 0 || interval.high < 0;
            }
            everClaimed += claimed ? 1 : 0;
        }
        // The limit is 5 % plus two standard deviations.
        QVERIFY2(everClaimed <= 65, qPrintable(QString::number(everClaimed)));
    }

    void aShorterTimeIsAGain()
    {
        std::vector<Trial> trials;
        for (const double wobble : {0.99, 1.0, 1.01, 1.0})
            trials.insert(trials.end(), {{{0}, Phase::Validation, 80 * wobble},
                                         {{Unset}, Phase::Validation, 100}});
        const Gain gain = gainOf(trials, Direction::Minimise, 1);
        QVERIFY(gain.isShown() && std::abs(gain.percent - 20) < 0.01);
        QVERIFY(!gainOf(trials, Direction::Maximise, 1).isShown());
    }

    void saysHowManyRunsWouldSettleIt()
    {
        int advised = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const WorkloadRuns history =
                simulate(stepLandscape(1.5), {.method = Method::Random, .seed = quint64(seed)});
            const Answer answer = answerOf(history);
            const AnswerText text = describeAnswer(history, answer);
            QCOMPARE(text.headline == "No gain shown", answer.gain->interval->low <= 0);
            advised += text.notes.join(' ').contains("more runs would settle it") ? 1 : 0;
        }
        QVERIFY(advised >= 5);
    }
};

RINGSIDE_TEST(GainTest)
#include "gain_test.moc"
