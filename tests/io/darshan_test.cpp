#include "advice/tuning_config.h"
#include "io/charts/trace_charts.h"
#include "io/diagnosis/bundle.h"
#include "io/diagnosis/diagnosis.h"
#include "support/made_up_counters.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "trace/trace_reader.h"
#include "tuning/config/config.h"

using namespace ringside;
using enum MadeUpCounters::Slot;

/// The indices of the counters are those of Darshan's own headers.
class DarshanTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 GiB = 1LL << 30;

    static io::AnalysisPtr analysisOf(const MadeUpCounters &log)
    {
        const Sandbox sandbox;
        const io::TracePtr trace =
            io::readTrace({sandbox.writeBytes("a.darshan", log.bytes())}).value();
        return io::analyse(io::layerTrace(trace).value(), {.withSeries = true}).value();
    }

    static std::vector<io::Finding> findingsOf(const MadeUpCounters &log)
    {
        return io::findingsOf(
            io::matchRules(io::parseRules(io::ownRulesText(), {}).value(), *analysisOf(log)));
    }

    static QString typesOf(const MadeUpCounters &log)
    {
        QStringList types;
        for (const io::Finding &finding : findingsOf(log))
            types << finding.match.rule.factType;
        types.sort();
        return types.join(' ');
    }

    /// 100 ranks wait for 80 of 100 seconds, while rank 3 writes 10 GiB for all of them.
    static MadeUpCounters aggregated(qint64 seconds = 100)
    {
        return MadeUpCounters(100, seconds)
            .count(Posix, "/fs/my run/out", -1,
                   {{4, 1000}, {15, 10 * GiB}, {21, 1000}, {67, 3}, {68, 10 * GiB}},
                   {{9, 80}, {14, 80}})
            .count(MpiIo, "/fs/my run/out", -1, {{5, 100}, {15, 10 * GiB}}, {{9, 8000}, {14, 80}})
            .onTarget("/fs/my run/out", 5);
    }

private slots:
    void aSharedRecordIsAllRanksAndTimeIsTheHighestLayers()
    {
        const io::AnalysisPtr analysis = analysisOf(aggregated());
        const QJsonValue summary = io::analysisJson(*analysis).value("summary");
        QCOMPARE(summary["processes"], 100);
        QCOMPARE(summary["io_share"].toDouble(), 0.8);
        QCOMPARE(summary["bandwidth_mib_s"].toDouble(), 128.0);
        QCOMPARE(typesOf(aggregated()), "one_stripe overloaded_aggregator");
        VERIFY_CONTAINS(findingsOf(aggregated()).front().text(),
                        "lfs setstripe -c 8 -S 4M '/fs/my run'");
        QCOMPARE(typesOf(aggregated(10'000)), "");

        const QString text =
            configFromFacts({}, io::rawStatistics(*analysis)["job"].toObject()).value();
        const Config config = parseConfig(text, {}).result().value();
        QVERIFY(config.space.names().contains("ROMIO_HINT_cb_nodes")
                && config.launchOptions.processes == 100);
        VERIFY_CONTAINS(config.benchmark.command.join(' '), " hints -- ./app in.nc");
    }

    void eachCauseIsNamed()
    {
        const auto one = [](const QMap<int, qint64> &integers, const QMap<int, double> &floats) {
            return MadeUpCounters(4, 100).count(Posix, "/a", -1, integers, floats);
        };
        const QMap<int, double> reading = {{8, 200}, {14, 50}};
        const QMap<int, double> writing = {{9, 200}, {14, 50}};
        QCOMPARE(typesOf(one({{3, 9000}, {14, 9000}, {20, 9000}, {29, 9000}}, reading)),
                 "small_reads");
        QCOMPARE(typesOf(one({{3, 9000}, {14, 90 * GiB}, {26, 4096}}, reading)), "random_reads");
        QCOMPARE(typesOf(one({{3, 90}, {14, 4 * GiB}, {16, GiB}}, reading)), "repeated_reading");
        QCOMPARE(typesOf(one({{0, 9000}}, {{10, 200}, {14, 50}})), "metadata_storm");
        const QMap<int, qint64> misaligned = {
            {4, 9000}, {15, 9 * GiB}, {21, 9000}, {25, 8000}, {26, 1 << 20}};
        QCOMPARE(typesOf(one(misaligned, writing)), "misaligned_access");
        const QMap<int, qint64> large = {{4, 90}, {15, 9 * GiB}, {25, 90}, {26, 1 << 20}};
        QCOMPARE(typesOf(one(large, writing)), "");
        QCOMPARE(
            typesOf(one(large, writing).count(MpiIo, "/a", -1, {{3, 9000}, {15, GiB}}, writing)),
            "data_sieving independent_io");
        QCOMPARE(typesOf(one({{3, 9000}, {20, 9000}, {29, 9000}, {4, 90}, {15, 9 * GiB}}, reading)
                             .count(MpiIo, "/a", -1, {{5, 90}, {15, GiB}}, writing)),
                 "data_sieving");
        QCOMPARE(typesOf(one(large, {{9, 4}, {14, 1}})
                             .count(MpiIo, "/a", -1, {{5, 90}, {15, 9 * GiB}}, writing)),
                 "time_inside_mpiio");
        QCOMPARE(typesOf(MadeUpCounters(1, 100).count(Stdio, "/log", 0, {{3, 9000}, {6, GiB}},
                                                      {{1, 50}})),
                 "stdio");
        QCOMPARE(typesOf(MadeUpCounters(64, 100).count(Posix, "/a", 0, large, {{9, 50}})),
                 "rank_imbalance");
    }

    void aSlowTargetIsNotBlamedOnItsRanks()
    {
        for (const int slow : {1, 8}) {
            MadeUpCounters log(64, 100);
            for (int rank = 0; rank < 64; ++rank) {
                const QByteArray name = "/fs/" + QByteArray::number(rank);
                log.count(Posix, name, rank, {{4, 10}, {15, GiB}},
                          {{9, rank % 8 == 6 && rank / 8 < slow ? 90 : 2}})
                    .onTarget(name, rank % 8);
            }
            QCOMPARE(typesOf(log), slow == 1 ? "straggler" : "slow_target");
        }
    }

    void damageAndUnreadModulesAreNamed()
    {
        const io::AnalysisPtr analysis =
            analysisOf(MadeUpCounters(2, 10)
                           .count(Dfs, "/a", -1, {{6, 4}, {15, GiB}}, {{9, 4}, {14, 2}})
                           .count(Stdio, "<STDERR>", 0, {{3, 1}}, {{1, -2662}})
                           .add(Mdhim, "/b", 0, "anything"));
        QCOMPARE(analysis->darshan->ioShare(), 0.2);
        QCOMPARE(analysis->usage.all[io::Writes].bytes, GiB);
        VERIFY_CONTAINS(analysis->trace().notices.join(' '), "1 time is impossible");
        QCOMPARE(analysis->darshan->unread, QStringList{"MDHIM"});
    }

    void partialDxtGivesWayToTheCountersAndTheHeatMapHasTheTimes()
    {
        const io::AnalysisPtr analysis = analysisOf(
            MadeUpCounters(1, 10)
                .count(Posix, "/a", 0, {{3, 1000}, {14, 1000}}, {{8, 5}})
                .add(DxtPosix, "/a", 0,
                     QByteArray(72, 0) + MadeUpCounters::bytesOf(0LL, 1LL, 0LL, 1LL, 1.0, 1.1))
                .add(Heatmap, "heatmap:POSIX", 0,
                     MadeUpCounters::bytesOf(5.0, 2LL, 0LL, 0LL, 0LL, 0LL, 0LL, 1000LL)));
        QCOMPARE(analysis->usage.all[io::Reads].count, 1000);
        const std::vector<double> &bytes = analysis->usage.bytesOverTime[io::Reads];
        QCOMPARE(qRound(std::reduce(bytes.begin() + 99, bytes.end())), 1000);
        const auto chart =
            std::ranges::find(io::traceCharts(), "heatmap", &Chart<io::ChartInput>::name);
        QCOMPARE(chart->make({analysis}).panels.at(0).series.at(0).marks.size(), 60U);
    }
};

RINGSIDE_TEST(DarshanTest)
#include "darshan_test.moc"
