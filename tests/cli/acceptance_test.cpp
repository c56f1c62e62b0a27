#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

/// These tests judge and draw a made-up sweep of two settings on 4 to 16 nodes of four GPUs.
class AcceptanceTest : public QObject
{
    Q_OBJECT

    static constexpr auto LongSetting =
        "FI_CXI_DEFAULT_CQ_SIZE=131072 FI_MR_CACHE_MONITOR=userfaultfd";

    /// The defaults reach 92 GB/s, and `atSixteen` on the most nodes. The other setting reaches 96.
    static void writeSweep(const Sandbox &sandbox, double atSixteen = 92, int wrong = 0)
    {
        QString text = "setting,repeat,nodes,ranks,size,time_us,busbw,wrong\n";
        for (int run = 0; run < 12; ++run) {
            const int nodes = 4 << run / 4;
            const bool isBase = run % 2 == 0;
            const double top = (isBase ? (nodes == 16 ? atSixteen : 92) : 96) + run % 4 * 0.1;
            const double factor = 2 - 0.5 / nodes;
            for (qint64 size = 1024; size <= qint64(1) << 34; size *= 4) {
                const double time = 30 + factor * double(size) / top / 1000;
                text += QString("%1,%2,%3,%4,%5,%6,%7,%8\n")
                            .arg(isBase ? "base" : LongSetting)
                            .arg(run % 4 / 2)
                            .arg(nodes)
                            .arg(4 * nodes)
                            .arg(size)
                            .arg(time, 0, 'f', 2)
                            .arg(factor * double(size) / time / 1000, 0, 'f', 2)
                            .arg(isBase && nodes == 8 ? wrong : 0);
            }
        }
        sandbox.write("sweep.csv", text + "Total,1,1,1,1,1,1,1\n");
    }

    static QString verdictOf(const Sandbox &sandbox, const QString &marks, const QString &more = {})
    {
        sandbox.write("marks.yaml", marks);
        const Finished judged =
            sandbox.ringside("accept sweep.csv --json --marks marks.yaml " + more);
        return judged.status == 0 ? judged.json()["verdict"].toString() : judged.errors;
    }

private slots:
    void onlyWhatIsShownPasses()
    {
        const Sandbox sandbox;
        const QString hardware = "gpu: GH200\nnetwork_gbps: 800\n";
        writeSweep(sandbox);
        QCOMPARE(verdictOf(sandbox, hardware + "scaling: 90"), "pass");
        QCOMPARE(verdictOf(sandbox, "title: No hardware"), "not-shown");
        QCOMPARE(verdictOf(sandbox, hardware + "max_bad_nodes: 0"), "not-shown");
        QCOMPARE(
            verdictOf(sandbox, "marks: [{nodes: 8, size: 1G, min_busbw: 90}, {max_time_us: 31}]"),
            "pass");
        QCOMPARE(verdictOf(sandbox, "marks: [{nodes: 8, size: 2G, min_busbw: 90}]"), "not-shown");
        QCOMPARE(verdictOf(sandbox, "marks: [{collective: alltoall, min_busbw: 1}]"), "not-shown");
        // The other setting would meet this mark, but is not the one that is judged.
        QCOMPARE(verdictOf(sandbox, "marks: [{min_busbw: 95}]"), "fail");
        VERIFY_STATUS(sandbox.run({"ringside", "accept", "sweep.csv", "--marks", "marks.yaml",
                                   "--setting", LongSetting, "--fail-on-problem"}),
                      0);
        sandbox.write("sweep.csv",
                      sandbox.read("sweep.csv") + LongSetting + ",0,32,128,1024,30,0.07,0\n");
        QCOMPARE(verdictOf(sandbox, "marks: [{min_busbw: 1}]"), "not-shown");
        writeSweep(sandbox, 60);
        QCOMPARE(verdictOf(sandbox, hardware), "fail");
        QCOMPARE(verdictOf(sandbox, "share_of_ceiling: 0\nscaling: 90"), "fail");
        writeSweep(sandbox, 92, 3);
        QCOMPARE(verdictOf(sandbox, hardware), "fail");
    }

    void aMarkThatCannotActIsRefused()
    {
        const Sandbox sandbox;
        writeSweep(sandbox);
        for (const char *marks :
             {"title: x\nshare_of_cieling: 80", "title: x\nscaling: 0.9", "marks:\n  - {nodes: 4}",
              "marks:\n  - {size: big, min_busbw: 1}", "title: x\ngpu: Voodoo"})
            QVERIFY2(verdictOf(sandbox, marks).contains("marks.yaml:2"), marks);
        VERIFY_STATUS(sandbox.ringside("accept sweep.csv marks.yaml"), 2);
    }

    void theReportHasEveryPartAndABadNodeFailsIt()
    {
        const Sandbox sandbox;
        writeSweep(sandbox);
        QString pairs = "node_a,node_b,busbw\n";
        for (int pair = 0; pair < 64; ++pair) {
            if (pair / 8 < pair % 8)
                pairs += QString("n%1,n%2,%3\n")
                             .arg(pair / 8)
                             .arg(pair % 8)
                             .arg(pair % 8 == 7 ? 20 : 48);
        }
        sandbox.write("pairs.csv", pairs);
        QCOMPARE(verdictOf(sandbox, "{title: A <b> hall, gpu: GH200, network_gbps: 800}",
                           "pairs.csv --report a.html --report a.pdf"),
                 "fail");
        const QString html = sandbox.read("a.html");
        for (const char *words :
             {"A &lt;b&gt; hall", "Not accepted: 1 check failed", "Bus bandwidth (GB/s)", "16 GiB",
              ">Scaling<", "--exclude=n7", ">Findings<", "800 Gb/s, as given"})
            QVERIFY2(QString(html).replace(QChar::Nbsp, ' ').contains(words), words);
        QCOMPARE(
            verdictOf(sandbox, "{gpu: GH200, network_gbps: 800, max_bad_nodes: 1}", "pairs.csv"),
            "pass");
    }

    void aBadRowOfASweepIsNamed()
    {
        const Sandbox sandbox;
        sandbox.write("sweep.csv", "size,time_us,busbw\n8,10,0.0\n16,slow,0.0\n");
        QVERIFY(sandbox.ringside("import sweep.csv --into s.db")
                    .all()
                    .contains("sweep.csv:3: time_us is “slow”"));
    }

    void anOptionActsOnAChartOrIsRefused()
    {
        const Sandbox sandbox;
        writeSweep(sandbox);
        VERIFY_STATUS(sandbox.ringside("import sweep.csv --into s.db"), 0);
        const auto drawn = [&](const QString &chart, const QString &flags) {
            QFile::remove(sandbox.path(chart + ".csv"));
            const int status =
                sandbox
                    .ringside(
                        QString("analyze s.db --plot-format csv --plot %1 %2").arg(chart, flags))
                    .status;
            return status == 2 ? QString("refused") : sandbox.read(chart + ".csv");
        };
        for (const QString chart :
             {"workloads", "gain-map", "scaling", "convergence", "by-value", "heat-map", "parallel",
              "histogram", "ecdf", "sizes", "size-table"}) {
            const QString plain = drawn(chart, {});
            for (const QString flags : {"--metric time_oop", "--size 1M", "--filter run<8"})
                QVERIFY2(drawn(chart, flags) != plain
                             || (chart == "sizes" && flags.contains("time")),
                         qPrintable(chart + ' ' + flags));
        }
        const QString scaling = drawn("scaling", "--size 1G");
        QVERIFY2(scaling.contains(",low,high") && scaling.count(LongSetting) == 3
                     && scaling.count("Defaults") == 3,
                 qPrintable(scaling));
        QCOMPARE(drawn("scaling", "--pair FI_CXI_DEFAULT_CQ_SIZE,FI_MR_CACHE_MONITOR"), "refused");
        QCOMPARE(drawn("scaling", "--sections answer"), "refused");
    }

    void aReportOfAnImportDrawsWhatItsDataCanShow()
    {
        const Sandbox sandbox;
        writeSweep(sandbox);
        VERIFY_STATUS(sandbox.ringside("import sweep.csv --into run_5e56bb.db"), 0);
        VERIFY_STATUS(
            sandbox.ringside("analyze run_5e56bb.db --report r.html --plot all --plot-format svg"),
            0);
        QCOMPARE(QDir(sandbox.path()).entryList({"*.svg"}).join(' '),
                 "gain-map.svg scaling.svg size-table.svg sizes.svg workloads.svg");
        const QString matrix = sandbox.read("workloads.svg");
        QVERIFY(matrix.contains("★")
                && matrix.contains("Setting A: FI_CXI_DEFAULT_CQ_SIZE=131072"));
        VERIFY_STATUS(sandbox.shell("cp run_5e56bb.db b.db && ringside compare b.db run_5e56bb.db "
                                    "--plot difference --plot-format svg"),
                      0);
        QVERIFY(sandbox.read("compare-1-difference.svg").contains(">run_5e56bb.db<"));
    }
};

RINGSIDE_TEST(AcceptanceTest)
#include "acceptance_test.moc"
