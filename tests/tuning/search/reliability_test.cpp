#include "support/simulation.h"
#include "support/suite.h"
#include "tuning/analysis/answer_text.h"

using namespace ringside;

class ReliabilityTest : public QObject
{
    Q_OBJECT

    using Blame = Incidents::Blame;

    /// Returns how many of 100 sessions recommend the one value that is faster than the defaults.
    static int recommendations(const Landscape &landscape, SearchOptions options = {})
    {
        // Random search is far quicker to simulate, and the verdict does not depend on the method.
        options.method = Method::Random;
        int count = 0;
        for (options.seed = 0; options.seed < 100; ++options.seed)
            count += answerOf(simulate(landscape, options)).recommended.value("K0") == "8" ? 1 : 0;
        return count;
    }

private slots:
    void blameFollowsTheCounts()
    {
        QCOMPARE(Incidents::judge(0, 14, 3, 14).blame, Blame::Nobody);
        QCOMPARE(Incidents::judge(9, 10, 0, 10).blame, Blame::Own);
        QCOMPARE(Incidents::judge(4, 40, 4, 40).blame, Blame::Cluster);
        QCOMPARE(Incidents::judge(1, 8, 0, 8).blame, Blame::Unsettled);
        Random random(2);
        for (int round = 0; round < 2000; ++round) {
            const int runs = 2 + int(random.below(40));
            const int count = 1 + int(random.below(runs - 1));
            const int others = int(random.below(runs));
            if (!Incidents::judge(count, runs, others, runs).countAgainst)
                continue;
            QVERIFY(count > others);
            QVERIFY(Incidents::judge(count + 1, runs, others, runs).countAgainst);
            QVERIFY(Incidents::judge(count, runs, 0, runs).countAgainst);
        }
    }

    void ownTroublesCountAgainstASetting()
    {
        for (const auto trouble : {&Landscape::ownStallRate, &Landscape::ownCrashRate}) {
            Landscape landscape = stepLandscape(10);
            landscape.*trouble = 0.25;
            QCOMPARE_LE(recommendations(landscape), 5);
            QCOMPARE_LE(recommendations(landscape, {.maxRuns = 60}), 5);
        }
    }

    void theClustersTroublesDoNot()
    {
        for (const auto &[trouble, rate] :
             {std::pair(&Landscape::crashRate, 0.05), std::pair(&Landscape::spellShare, 0.3),
              std::pair(&Landscape::secondModeRate, 0.3)}) {
            Landscape landscape = stepLandscape(10);
            landscape.*trouble = rate;
            QCOMPARE_GE(recommendations(landscape), 85);
        }
    }

    void aSlowSpellDropsNoKnobThatMatters()
    {
        Landscape landscape = stepLandscape(45);
        landscape.spellShare = 0.3;
        int lost = 0;
        int told = 0;
        for (quint64 seed = 0; seed < 40; ++seed) {
            const WorkloadRuns history = simulate(landscape, {.seed = seed, .maxRuns = 60});
            const Answer answer = answerOf(history);
            lost += answer.recommended.value("K0") == "8" ? 0 : 1;
            told += describeAnswer(history, answer).paragraph().contains("cluster changed") ? 1 : 0;
        }
        QCOMPARE_LE(lost, 2);
        QCOMPARE_GE(told, 20);
    }

    void aSteadyClusterIsNotSaidToChange()
    {
        for (quint64 seed = 0; seed < 100; ++seed) {
            const WorkloadRuns history =
                simulate(stepLandscape(10), {.method = Method::Random, .seed = seed});
            const Answer answer = answerOf(history);
            QVERIFY(!answer.clusterChange);
            QCOMPARE(describeAnswer(history, answer)
                         .notes.join(' ')
                         .contains("cannot rule out a failure"),
                     answer.outcome == Outcome::Gain);
        }
    }
};

RINGSIDE_TEST(ReliabilityTest)
#include "reliability_test.moc"
