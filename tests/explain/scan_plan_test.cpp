#include "base/host_list.h"
#include "support/scan_simulation.h"
#include "support/suite.h"

using namespace ringside;

class ScanPlanTest : public QObject
{
    Q_OBJECT

    using enum explain::ScanMethod;
    using Grade = explain::NodeVerdict::Grade;
    using Nodes = std::vector<int>;

    static SimulatedNodes clusterOf(int nodes, const std::map<int, double> &slow, int seed)
    {
        SimulatedNodes cluster{.speeds = std::vector(nodes, 1.0), .random = Random(seed)};
        for (const auto &[node, speed] : slow)
            cluster.speeds[node] = speed;
        return cluster;
    }

    static explain::NodeVerdict verdictOf(SimulatedNodes cluster, explain::ScanMethod method)
    {
        return verdictOn(cluster.scan(method), int(cluster.speeds.size()));
    }

private slots:
    void rangesExpandToWhatWasCompressed()
    {
        QCOMPARE(expandHosts("r[1-2]n[08-10,7]:8, head").value().join(' '),
                 "r1n08:8 r1n09:8 r1n10:8 r1n7:8 r2n08:8 r2n09:8 r2n10:8 r2n7:8 head");
        for (const char *bad : {"gpu[3-1]", "gpu[1-", "gpu1]", "gpu[a]", "g[1-99999][1-99999]"})
            QVERIFY2(!expandHosts(bad), bad);
        Random random(1);
        for (int repeat = 0; repeat < 200; ++repeat) {
            QSet<QString> names;
            for (int count = 0; count < 30; ++count)
                names << QString("n%1-%2")
                             .arg(random.below(2))
                             .arg(random.below(120), int(random.below(4)), 10, QChar('0'));
            const QStringList back = expandHosts(compressHosts(names.values())).value();
            QCOMPARE(QSet(back.begin(), back.end()), names);
        }
    }

    void noRoundHasANodeTwiceAndAStopChangesNothing()
    {
        for (int seed = 0; seed < 120; ++seed) {
            const auto method = explain::ScanMethod(seed % 4);
            const int nodes = 4 + seed / 4;
            const auto tests =
                clusterOf(nodes, {{seed % nodes, 0.5}, {3 * seed % nodes, 0}}, seed).scan(method);
            std::set<std::pair<int, int>> turns;
            for (std::size_t index = 0; index < tests.size(); ++index) {
                for (const int node : tests[index].nodes)
                    QVERIFY(turns.emplace(tests[index].round, node).second);
                const explain::ScanRound rest =
                    explain::ScanPlan{method, nodes}.next(std::span(tests).first(index));
                QCOMPARE(rest.number, tests[index].round);
                QCOMPARE(rest.groups.front(), tests[index].nodes);
            }
        }
    }

    void quickNamesAnyOneNodeOfAnyCluster()
    {
        for (int nodes = 3; nodes <= 12; ++nodes) {
            for (int bad = 0; bad < nodes; ++bad) {
                for (const double speed : {0.0, 0.5}) {
                    const auto verdict = verdictOf(clusterOf(nodes, {{bad, speed}}, bad), Quick);
                    QVERIFY2(verdict.with(Grade::Bad) == Nodes{bad}
                                 && std::ssize(verdict.with(Grade::Good)) == nodes - 1,
                             qPrintable(QString("%1 of %2 at %3").arg(bad).arg(nodes).arg(speed)));
                }
            }
        }
    }

    void quickTellsASlowNodeADeadNodeAndAPathApart()
    {
        for (int seed = 0; seed < 30; ++seed) {
            SimulatedNodes cluster = clusterOf(6, {{seed % 2, 0.5}, {4 + seed / 2 % 2, 0}}, seed);
            cluster.fabric = [](const Nodes &pair) { return pair == Nodes{2, 3} ? 0.5 : 1; };
            const auto verdict = verdictOf(cluster, Quick);
            QCOMPARE(verdict.with(Grade::Bad), (Nodes{seed % 2, 4 + seed / 2 % 2}));
            QCOMPARE(verdict.with(Grade::Suspect), Nodes());
            QCOMPARE(verdict.badPairs.size(), 1U);
        }
    }

    void quickFindsWhatIsATenthSlowAndBlamesNoOther()
    {
        int found = 0;
        for (int seed = 0; seed < 20; ++seed) {
            std::map<int, double> slow;
            for (int node = seed; node < 1000 && seed % 2 == 0; node += 20)
                slow[node] = 0.9;
            SimulatedNodes cluster = clusterOf(1024, slow, seed);
            const auto tests = cluster.scan(Quick);
            QVERIFY(tests.back().round <= 5);
            for (const int node : verdictOn(tests, 1024).with(Grade::Bad)) {
                QVERIFY(slow.contains(node));
                ++found;
            }
        }
        QVERIFY2(found >= 495, qPrintable(QString::number(found)));
    }

    void quickBlamesNoNodeForASplitFabric()
    {
        int accusing = 0;
        for (int seed = 0; seed < 100; ++seed) {
            SimulatedNodes cluster = clusterOf(17 + seed, {}, seed);
            std::vector<quint64> sides(cluster.speeds.size());
            std::ranges::generate(sides, [&] { return cluster.random.below(2); });
            cluster.fabric = [&](const Nodes &pair) {
                return sides[pair[0]] == sides[pair[1]] ? 1 : 0.6;
            };
            accusing += verdictOf(cluster, Quick).with(Grade::Bad).empty() ? 0 : 1;
        }
        QVERIFY2(accusing <= 2, qPrintable(QString::number(accusing)));
    }

    void allPairsMeetsEveryPairButSparesADeadNode()
    {
        for (int nodes = 2; nodes < 20; ++nodes) {
            const auto tests = clusterOf(nodes, {}, nodes).scan(AllPairs);
            QCOMPARE(tests.back().round, nodes - 1 + nodes % 2);
            QCOMPARE(std::ssize(verdictOn(tests, nodes).cells), nodes * (nodes - 1) / 2);
        }
        const auto tests = clusterOf(40, {{7, 0}}, 1).scan(AllPairs);
        QVERIFY(std::ranges::count(tests, 0.0, &GroupTest::speed) <= 6);
        QCOMPARE((verdictOn(tests, 40).with(Grade::Bad)), Nodes{7});
    }

    void halvingFindsWhatShowsOnlyAtScale()
    {
        for (int seed = 0; seed < 60; ++seed) {
            const int nodes = 8 + 3 * seed;
            const std::set<int> culprits = {seed * 7 % nodes,
                                            (seed % 3 == 0 ? seed * 5 + 1 : seed * 7) % nodes};
            SimulatedNodes cluster = clusterOf(nodes, {}, seed);
            cluster.noise = 0.01;
            QCOMPARE(std::ssize(verdictOf(cluster, Halving).with(Grade::Good)), nodes);
            cluster.fabric = [&](const Nodes &group) {
                return group.size() > 2
                               && std::ranges::find_first_of(group, culprits) != group.end()
                           ? 0.8
                           : 1;
            };
            const auto verdict = verdictOf(cluster, Halving);
            QVERIFY2(verdict.with(Grade::Bad) == Nodes(culprits.begin(), culprits.end())
                         && verdict.with(Grade::Suspect).empty(),
                     qPrintable(QString::number(seed)));
        }
    }

    void halvingBlamesNoNodeForASwitch()
    {
        SimulatedNodes cluster = clusterOf(32, {}, 1);
        cluster.fabric = [](const Nodes &group) {
            return group.front() < 16 && group.back() >= 16 ? 0.6 : 1;
        };
        QCOMPARE(verdictOf(cluster, Halving).groups.size(), 2U);
        cluster.speeds[3] = 0.5;
        QCOMPARE(verdictOf(cluster, Halving).with(Grade::Bad), Nodes());
    }

    void aNodeAloneIsBlamedAfterItsReruns()
    {
        SimulatedNodes cluster = clusterOf(9, {{2, 0}, {5, 0.75}}, 1);
        QCOMPARE(cluster.scan(Single).size(), 13U);
        QCOMPARE(verdictOf(cluster, Single).with(Grade::Bad), (Nodes{2, 5}));
    }
};

RINGSIDE_TEST(ScanPlanTest)
#include "scan_plan_test.moc"
