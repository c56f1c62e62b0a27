#include "base/random.h"
#include "network/charts/profile_charts.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class HostVerdictTest : public QObject
{
    Q_OBJECT

    /// Returns a made-up run with one rank on each host. `stalls` is the share of its round trips
    /// that take far longer by chance.
    static network::OverviewPtr runOf(int hosts, const std::function<double(int, int)> &factor,
                                      double stalls = 0.02)
    {
        network::Profile profile{.ranks = hosts};
        Random random(hosts);
        for (int rank = 0; rank < hosts; ++rank) {
            profile.tests[rank].host = QString("h%1").arg(rank);
            for (int index = 0; index < 1000; ++index) {
                const auto other = int(random.below(hosts));
                profile.samples[rank].push_back(
                    {other, float(20 * factor(std::min(rank, other), std::max(rank, other))
                                  * std::exp(0.2 * random.normal())
                                  * (random.uniform() < stalls ? 20 : 1))});
            }
        }
        return network::Overview::of(std::make_shared<network::Profile>(profile));
    }

    static QString textOf(const network::OverviewPtr &run)
    {
        QString text;
        for (const network::Finding &finding : run->findings)
            text += finding.title + ": " + finding.evidence + '\n';
        return text;
    }

private slots:
    void stallsAndTheShapeOfTheNetworkAreNoFinding()
    {
        for (const int hosts : {4, 20, 64, 256, 600}) {
            QCOMPARE(textOf(runOf(hosts, [](int, int) { return 1; }, 0.3)), "");
            QCOMPARE(textOf(runOf(hosts, [](int a, int b) { return a / 16 == b / 16 ? 1 : 1.8; })),
                     "");
        }
    }

    void everySlowLinkAndHostIsNamed()
    {
        const QString links =
            textOf(runOf(64, [](int a, int b) { return a % 8 == 1 && b == a + 32 ? 6 : 1; }));
        QVERIFY2(links.startsWith("4 links are slow") && links.count("–h") == 4
                     && links.count('\n') == 1,
                 qPrintable(links));
        for (const double factor : {2, 5}) {
            const QString hosts =
                textOf(runOf(256, [&](int a, int) { return a < 32 ? factor : 1; }));
            QVERIFY2(hosts.startsWith("32 hosts are slow") && hosts.endsWith(": h[0-31].\n"),
                     qPrintable(hosts));
        }
        VERIFY_CONTAINS(textOf(runOf(32, [](int a, int b) { return a % 2 == b % 2 ? 1 : 5; })),
                        QRegularExpression("^The fabric is split.*\n$"));
    }

    void theMapKeepsEachHostsOwnCell()
    {
        const auto run = runOf(256, [](int a, int b) { return a == 17 && b == 51 ? 6 : 1; });
        VERIFY_CONTAINS(textOf(run), "The link between h17 and h51 is slow");
        const auto &charts = network::profileCharts();
        const Panel map = std::ranges::find(charts, "host-map", &Chart<network::View>::name)
                              ->make({run})
                              .panels.at(0);
        QCOMPARE(map.x.categories.size(), 256);
        QCOMPARE(map.series.at(0).matrix->shade(17, 51), 0.0F);
    }

    void aClippedAverageDoesNotWinAComparison()
    {
        const auto runOf = [](qint64 average, qint64 seconds) {
            return network::Overview::of(std::make_shared<network::Profile>(
                network::Profile{.ranks = 1,
                                 .tests = {{0, {"h", average, average}}},
                                 .exchanges = 1000,
                                 .steps = {{{"Network testing", seconds, seconds}}}}));
        };
        const Panel panel = network::comparedProfileCharts()
                                .front()
                                .make({runOf(300, 76), runOf(3000, 6)})
                                .panels.at(0);
        QCOMPARE(panel.series.at(0).marks.at(0).y, 76'000);
        QVERIFY(panel.series.at(1).marks.at(0).y <= 6000);
    }

    void aRenamedNetworkTestIsRead()
    {
        const Sandbox sandbox;
        const auto runs = network::openProfiles(
            sandbox.write("x-NetworkTest.txt",
                          "# MessagePassingInterfaceRank\tName\tModeLatencyInMicroseconds\t"
                          "AverageLatencyInMicroseconds\tNumberOfExchanges\n0\th\t9\t12\t5\n"));
        VERIFY_OK(runs);
        QCOMPARE(runs->at(0)->profile->tests.at(0).average, 12);
    }
};

RINGSIDE_TEST(HostVerdictTest)
#include "host_verdict_test.moc"
