#include "base/host_list.h"
#include "base/random.h"
#include "health/charts/scan_charts.h"
#include "support/suite.h"

using namespace ringside;

class NodeVerdictTest : public QObject
{
    Q_OBJECT

    using Speeds = std::function<double(int, int)>;
    using enum explain::NodeVerdict::Grade;

    static std::vector<NodeTest> allPairs(int nodes, const Speeds &speed, int seed = 1)
    {
        Random random(seed);
        std::vector<NodeTest> tests;
        for (int first = 0; first < nodes; ++first) {
            for (int second = first + 1; second < nodes; ++second)
                tests.push_back(
                    {first, second, speed(first, second) * (1 + 0.02 * random.normal())});
        }
        return tests;
    }

    /// Returns the bad nodes, the suspects, the bad pairs and the groups' sizes, with "|" between
    /// them.
    static QString summaryOf(int nodes, const std::vector<NodeTest> &tests)
    {
        const explain::NodeVerdict verdict = explain::judgeNodes(nodes, tests);
        std::array<QStringList, 4> parts;
        for (const int node : verdict.with(Bad))
            parts[0] << QString::number(node);
        for (const int node : verdict.with(Suspect))
            parts[1] << QString::number(node);
        for (const NodeTest &pair : verdict.badPairs)
            parts[2] << QString("%1-%2").arg(pair.first).arg(pair.second);
        for (const std::vector<int> &group : verdict.groups)
            parts[3] << QString::number(group.size());
        return QStringList{parts[0].join(' '), parts[1].join(' '), parts[2].join(' '),
                           parts[3].join(' ')}
            .join('|');
    }

    static Result<health::ScanAnswer> answerTo(const QString &table)
    {
        health::ScanTests tests;
        return health::addScanTable(tests, table, "t").map([&] {
            return health::ScanAnswer::of(tests);
        });
    }

private slots:
    void eachPatternGetsItsAnswerAtAnySeed()
    {
        const std::vector<std::pair<const char *, Speeds>> patterns = {
            {"|||", [](int, int) { return 40; }},
            {"5|||", [](int a, int b) { return a == 5 || b == 5 ? 20 : 40; }},
            {"5|||", [](int a, int b) { return a == 5 || b == 5 ? 0 : 40; }},
            {"|5||", [](int a, int b) { return (a == 5 || b == 5) && (a + b) % 4 != 0 ? 20 : 40; }},
            {"||2-9|", [](int a, int b) { return a == 2 && b == 9 ? 10 : 40; }},
            {"|||9 8", [](int a, int b) { return a % 2 == b % 2 ? 40 : 25; }},
            {"16||1-2|8 8",
             [](int a, int b) {
                 return b == 16 || (a == 1 && b == 2) ? 0 : (a % 2 == b % 2 ? 40 : 25);
             }},
            {"|||", [](int a, int b) { return a < 5 || b < 5 ? 36.5 : 40; }},
            {"0 1 2 3 4 5 6 7|||", [](int a, int) { return a < 8 ? 15 : 40; }}};
        for (int seed = 0; seed < 20; ++seed) {
            for (const auto &[summary, speeds] : patterns)
                QCOMPARE(summaryOf(17, allPairs(17, speeds, seed)), summary);
        }
    }

    void aNodeThatIsALittleSlowInEveryTestIsFound()
    {
        int found = 0;
        for (int seed = 0; seed < 20; ++seed)
            found +=
                summaryOf(60,
                          allPairs(
                              60, [](int a, int b) { return a == 7 || b == 7 ? 37.2 : 40; }, seed))
                        == "7|||"
                    ? 1
                    : 0;
        QCOMPARE(found, 20);
    }

    void blameTakesTwoProvenPartners()
    {
        std::vector<NodeTest> tests = {{0, 1, 40}, {2, 3, 40}, {4, 5, 10}};
        QCOMPARE(summaryOf(6, tests), "|4 5||");
        tests.insert(tests.end(), {{4, 0, 40}, {5, 2, 10}});
        QCOMPARE(summaryOf(6, tests), "5|||");
        tests.back().speed = 40;
        QCOMPARE(summaryOf(6, tests), "||4-5|");
    }

    void tablesOfNodesAndOfTimesAreRead()
    {
        const auto fleet =
            answerTo("Fleet;;\nHost;h2d;latency_us\ng01;26,0;2\ng02;13,1;2\ng03;25,9;"
                     "\ng04;26,1;9\ng05;26,0;2,05\nAverage;23;3\n");
        QCOMPARE(fleet.value().excludeFlag(), "--exclude='g[02,04]'");
        QCOMPARE(answerTo("node_a,node_b,avg_busbw\na,b,12\na,c,11\nb,c,fast\n").error().line, 4);
        QVERIFY(!answerTo("size,busbw\n8,1\n"));
        QCOMPARE(compressHosts({"gpu017", "gpu101", "gpu102", "gpu9", "head", "io1"}),
                 "head,gpu[9,017,101-102],io1");
    }

    void aBadPathKeepsItsNamesInALargeMatrix()
    {
        health::ScanTests tests;
        for (int node = 0; node < 256; ++node)
            tests.nodeNamed(QString("n%1").arg(node));
        tests.workloadNamed("pairs").tests =
            allPairs(256, [](int a, int b) { return a == 170 && b == 251 ? 6 : 40; });
        const auto answer = health::ScanAnswer::of(tests);
        const Panel all = health::scanCharts().at(0).make(answer).panels.at(0);
        QCOMPARE(all.series.at(0).matrix->shade(170, 251), 0.0F);
        QVERIFY(all.series.at(0).matrix->markAt(170, 251).tip.startsWith("n251–n170: "));
        const QStringList close = health::scanCharts().at(1).make(answer).panels.at(0).x.categories;
        QVERIFY(close.size() < 40 && close.contains("n170") && close.contains("n251"));
    }
};

RINGSIDE_TEST(NodeVerdictTest)
#include "node_verdict_test.moc"
