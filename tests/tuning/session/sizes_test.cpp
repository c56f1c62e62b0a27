#include "benchlog/call_log.h"
#include "store/results_file.h"
#include "support/scripted_nccl.h"
#include "support/ssh_server.h"
#include "support/suite.h"

using namespace ringside;

class SizesTest : public QObject
{
    Q_OBJECT

    static QString choiceOf(const Sandbox &sandbox)
    {
        return sandbox.review()->answer.recommended.values().join(' ');
    }

    static QString call(int process, const QString &name, qint64 count, int type)
    {
        return QString("node1:%1:77 [0] NCCL INFO %2: opCount 1f sendbuff 0x7f10 recvbuff 0x7f20 "
                       "count %3 datatype %4 op 0 root 0 comm 0x55aa [nranks=8] stream 0x55bb\n")
            .arg(process)
            .arg(name)
            .arg(count)
            .arg(type);
    }

private slots:
    void eachScoreFindsItsOwnWinner_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("objective");
        QTest::addColumn<QString>("winner");
        QTest::addColumn<double>("baseline");
        // The defaults take 20 µs, and 1 µs more for each 50,000 bytes.
        QTest::addRow("legacy") << "seed: 1" << "busbw_oop" << "Ring 8 Simple" << 49.8;
        QTest::addRow("a size") << "sizes: 8K" << "busbw_oop_at_8K" << "Tree 2 LL" << 0.406;
        QTest::addRow("a range") << "sizes: [1K, 8K], objective: time_oop"
                                 << "time_oop_geomean_1K_8K" << "Tree 2 LL" << 20.09;
        QTest::addRow("the peak") << "score: peak" << "busbw_oop_peak" << "Ring 8 Simple" << 49.8;
        QTest::addRow("all sizes")
            << "score: geomean" << "busbw_oop_geomean" << "Tree 8 LL" << 5.23;
        QTest::addRow("many small calls") << "workload: [all_reduce 8 1000, all_gather 32M 1]"
                                          << "workload_us" << "Tree 2 LL" << 20020 + 345.5;
        QTest::addRow("few large calls") << "workload: [all_reduce 1K 2, all_gather 512M 1]"
                                         << "workload_us" << "Ring 8 Simple" << 40 + 5389.0;
    }
    void eachScoreFindsItsOwnWinner()
    {
        QFETCH(QString, keys);
        QFETCH(double, baseline);
        const ScriptedNccl sandbox("method: grid, validation_runs: 2, " + keys);
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const ReviewPtr review = sandbox.review();
        QTEST(review->session().info.objective, "objective");
        QTEST(choiceOf(sandbox), "winner");
        QVERIFY2(std::abs(review->answer.baseline.value() / baseline - 1) < 0.01,
                 qPrintable(QString::number(*review->answer.baseline)));
        QCOMPARE(review->answer.bySize.size(), keys.contains("all_gather") ? 14U : 7U);
    }

    void theAnswerShowsWhatTheWinnerLosesAndAGuardLimitsIt()
    {
        const ScriptedNccl sandbox("method: grid, validation_runs: 2");
        VERIFY_CONTAINS(sandbox.ringside("tune").output.replace(QChar(0xa0), ' '),
                        "It measured slower at 4 of 7 sizes; most at 1 KiB: −60.3 %");
        const Finished guarded = sandbox.ringside("tune --set optimization.max_slowdown=55");
        VERIFY_CONTAINS(guarded.output, "could not win");
        QCOMPARE(choiceOf(sandbox), "Ring 2 Simple");
        VERIFY_STATUS(sandbox.ringside("tune --set optimization.max_slowdown=3"), 0);
        QCOMPARE(sandbox.review()->answer.outcome, Outcome::NoGain);
    }

    void contradictionsAreRefused()
    {
        for (const char *keys :
             {"sizes: [2M, 1M]", "sizes: 1M, score: last", "score: workload",
              "workload: [allreduce 1M]", "workload: [all_reduce many]",
              "score: peak, objective: avg_busbw", "max_slowdown: 3, baseline_runs: 0",
              "max_slowdown: some", "}\nstudy: {node_counts: [2]",
              "}\nstudy: {collectives: [all_rduce]", "}\nstudy: {data_types: [fp32]"})
            VERIFY_STATUS(ScriptedNccl(keys).ringside("check"), 2);
    }

    void aStudyIsPlannedRunAndResumedAsOne()
    {
        const ScriptedNccl sandbox("score: per_size, max_runs: 8", ScriptedNccl::Knobs,
                                   "study: {collectives: [all_reduce, all_gather, alltoall], "
                                   "node_counts: [1, 2], ranks_per_node: 2, data_types: [half]}");
        VERIFY_CONTAINS(sandbox.ringside("tune --dry-run").output,
                        "Part 6 of 6: alltoall_2nodes_half");
        sandbox.write("all_gather_perf",
                      sandbox.read("all_gather_perf")
                          + "if [ \"$NCCL_DEBUG\" != INFO ] && mkdir once; then sleep 300; fi\n");
        const auto process = sandbox.startRingside("tune");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(sandbox.path("once")), 60'000);
        process->terminate();
        VERIFY_STATUS(Sandbox::finish(*process), 1);
        QCOMPARE(sandbox.review()->history.workload.collective, "all_gather");

        const Finished finished = sandbox.ringside("tune --json --resume " + sandbox.database());
        VERIFY_STATUS(finished, 0);
        QCOMPARE(finished.json()["sessions"].toArray().size(), 1);
        QCOMPARE(finished.json()["sessions"][0]["workloads"].toArray().size(), 6);
        QCOMPARE(sandbox.read("calls").count('\n'),
                 finished.json()["sessions"][0]["runs"].toInt() + 1);
        QCOMPARE(sandbox.shell("grep -c '^all_gather.*Tree\\|^alltoall.*Ring' calls").output,
                 "0\n");
        VERIFY_CONTAINS(sandbox.read("calls"), "all_gather 4 -d half Ring");
        QVERIFY(QFile::exists(sandbox.sessionFile("best_config_all_reduce_1nodes_half.txt")));

        // The second part begins with a winner of the first.
        const std::vector<Session> parts = readSessions(sandbox.database()).value();
        const std::vector<PriorRun> guides = readPriorRuns(parts[1]).value();
        QCOMPARE(
            std::ranges::count(guides, parts[1].setting(parts[1].runs.at(1)), &PriorRun::setting),
            1);
        const Finished drawn = sandbox.ringside(
            "analyze --plot gain-map --plot scaling --plot-format csv " + sandbox.database());
        VERIFY_STATUS(drawn, 0);
        VERIFY_CONTAINS(sandbox.read("gain-map.csv"), "2 nodes,256");
        VERIFY_CONTAINS(sandbox.read("scaling.csv"), "Recommended");
    }

    void aStudyIsMirroredAndConfirmedOnItsHost()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server;
        const ScriptedNccl sandbox("score: per_size, max_runs: 8", ScriptedNccl::Knobs,
                                   "study: {node_counts: [1, 2], ranks_per_node: 2}");
        QCOMPARE(
            sandbox.ringside("tune --json" + server.flags()).json()["sessions"][0]["runs"].toInt(),
            16);
        const Finished confirmed = sandbox.ringside("confirm --rounds 2 " + sandbox.database());
        VERIFY_STATUS(confirmed, 0);
        VERIFY_CONTAINS(confirmed.errors, "The session runs at cluster:");
        QCOMPARE(confirmed.output.count("Measured with the table loaded"), 2);
    }

    void countsTheCallsOfOneRank()
    {
        const Sandbox sandbox;
        const QString own = call(1, "AllReduce", 1024, 7).repeated(3) + "epoch 1 "
                            + call(1, "AllGather", 1024, 9) + call(1, "Send", 5, 0)
                            + call(1, "Recv", 5, 0);
        sandbox.write("app.log", call(2, "AllReduce", 1024, 7) + own
                                     + call(1, "AllReduce", 1024, 7).left(105) + '\n');
        const Finished finished = sandbox.ringside("workload app.log");
        QCOMPARE(
            finished.output,
            "  workload:\n    - all_gather 16K 1\n    - all_reduce 4K 3\n    - sendrecv 5 1\n");
        VERIFY_CONTAINS(finished.errors, "1 call could not be read");
        sandbox.write("tuning.log", "a:1:2 [0] NCCL INFO Broadcast: 4096 Bytes -> Algo RING proto "
                                    "LL channel{Lo..Hi}={0..0}\n");
        VERIFY_CONTAINS(sandbox.ringside("workload tuning.log").output, "broadcast 4K 1");
        sandbox.write("quiet.log", "a:1:2 [0] NCCL INFO Init COMPLETE\n");
        VERIFY_CONTAINS(sandbox.ringside("workload quiet.log").errors, "NCCL_DEBUG_SUBSYS=COLL");
    }

    void condensingKeepsCallsAndBytes()
    {
        Random random(8);
        QString log;
        double bytes = 0;
        for (int i = 0; i < 5000; ++i) {
            const auto count = qint64(1000 + random.below(10'000'000));
            log += call(1, "AllReduce", count, 0);
            bytes += double(count);
        }
        const Sandbox sandbox;
        QStringEncoder toUtf16(QStringEncoder::Utf16LE);
        const CallCounts counted =
            countCalls({sandbox.writeBytes("a.log", toUtf16(log.replace('\n', "\r\n")))}).value();
        double calls = 0;
        for (const Operation &operation : counted.operations) {
            QCOMPARE(Operation::parse(operation.text()), operation);
            calls += operation.weight;
            bytes -= operation.weight * double(operation.bytes);
        }
        QVERIFY(counted.operations.size() <= 200 && calls == 5000 && std::abs(bytes) < 1e5);
    }
};

RINGSIDE_TEST(SizesTest)
#include "sizes_test.moc"
