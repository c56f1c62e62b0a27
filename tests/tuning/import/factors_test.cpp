#include "support/made_up_sweep.h"
#include "support/suite.h"
#include "tuning/analysis/exports.h"

using namespace ringside;

class FactorsTest : public QObject
{
    Q_OBJECT

    static void writeStudy(const Sandbox &sandbox)
    {
        int seed = 0;
        for (const int crossNic : {0, 1}) {
            for (const QString version : {"2.21.5", "2.23.4"}) {
                for (const int job : {4711, 4712}) {
                    const double bandwidth = 40 + 10 * crossNic + (version == "2.23.4" ? 5 : 0);
                    sandbox.write(QString("results/CROSS_NIC_%1_nccl-%2-aws-1.13.0/job-%3.out")
                                      .arg(crossNic)
                                      .arg(version)
                                      .arg(job),
                                  MadeUpSweep{.bandwidth = bandwidth, .seed = ++seed}.text());
                }
            }
        }
    }

private slots:
    void proposesWhatVariesAndRanksByIt()
    {
        const Sandbox sandbox;
        writeStudy(sandbox);
        ImportOptions options;
        for (const FactorProposal &proposal : importInto(sandbox, "results").advisedFactors)
            options.factors.push_back(proposal.factor);
        QVERIFY(!imported(sandbox).at(0)->answer.recommends());

        QVERIFY(importInto(sandbox, "results", options).advisedFactors.empty());
        const ReviewPtr review = imported(sandbox).at(0);
        QCOMPARE(review->answer.recommended,
                 Setting({{"NCCL_CROSS_NIC", "1"}, {"nccl", "2.23.4"}}));
        const QString script = envExport(review->history, review->answer);
        VERIFY_CONTAINS(script, "\nexport NCCL_CROSS_NIC=1\n");
        VERIFY_CONTAINS(script, "# No variable sets nccl=2.23.4");
        QVERIFY(!script.contains("export nccl"));

        importInto(sandbox, "results", {.factors = {Factor::parse("nccl=").value()}});
        QCOMPARE(imported(sandbox).at(0)->session().info.knobs, QStringList("NCCL_CROSS_NIC"));
    }

    void findsTheFactorsOfUsualNames_data()
    {
        QTest::addColumn<QStringList>("paths");
        QTest::addColumn<QStringList>("firstValues");
        QTest::newRow("words") << QStringList{"/r/algo_ring_ch4.log", "/r/algo_tree_ch8.log"}
                               << QStringList{"ch=4", "algo=ring"};
        QTest::newRow("folders") << QStringList{"/r/as-is/x.log", "/r/tuned (new)/x.log",
                                                "/r/c++/x.log"}
                                 << QStringList{"folder=as-is"};
        QTest::newRow("number first")
            << QStringList{"/r/16nodes.out", "/r/2nodes.out"} << QStringList{"nodes=16"};
        QTest::newRow("variable") << QStringList{"/r/NCCL_P2P_DISABLE=0/x",
                                                 "/r/NCCL_P2P_DISABLE=1/x"}
                                  << QStringList{"NCCL_P2P_DISABLE=0"};
        QTest::newRow("version and date") << QStringList{"/r/nccl_2_18/g4.2024-04-29/out.dat.1",
                                                         "/r/nccl_2_21/g4.2024-05-02/out.dat.3"}
                                          << QStringList{"nccl=2_18", "dat=1"};
        QTest::newRow("nothing") << QStringList{"/r/v1.2/x.log"} << QStringList();
    }
    void findsTheFactorsOfUsualNames()
    {
        QFETCH(QStringList, paths);
        QFETCH(QStringList, firstValues);
        QStringList found;
        for (const Factor &factor : factorsThatVary(paths)) {
            found << factor.name() + '=' + factor.valueIn(paths.first());
            QVERIFY(std::ranges::none_of(
                paths, [&](const QString &path) { return factor.valueIn(path).isNull(); }));
        }
        QCOMPARE(found, firstValues);
    }

    void refusesAPatternThatCannotWork()
    {
        const Sandbox sandbox;
        writeStudy(sandbox);
        QVERIFY(!Factor::parse("a=(") && !Factor::parse("a b=x") && !Factor::parse("a"));
        const auto summary = importRuns({sandbox.path("results")}, sandbox.path("i.db"),
                                        {.factors = {Factor::parse("v=rccl-(.*)").value()}});
        VERIFY_CONTAINS(summary.error().cause, "matches no run");
        QVERIFY(!QFile::exists(sandbox.path("i.db")));
    }

    void aFactorNamedNodesIsPartOfTheWorkload()
    {
        const Sandbox sandbox;
        for (const int nodes : {2, 16})
            sandbox.write(
                QString("logs/job-%1.out").arg(nodes),
                QString("# OSU MPI Latency Test\n# Size  Latency (us)\n1  %1\n").arg(nodes));
        importInto(sandbox, "logs", {.factors = {Factor::parse("nodes=^job-([0-9]+)").value()}});
        QCOMPARE(imported(sandbox).at(1)->history.workload.nodes, 16);
    }

    void versionsAreFactorsWhereTheyVary()
    {
        const Sandbox sandbox;
        const QString plugin =
            "2.27.3+cuda12.9\na:1:1 [0] NCCL INFO NET/OFI Initializing aws-ofi-nccl %1-aws";
        sandbox.write(
            "job.log",
            MadeUpSweep{.library = "2.21.5"}.repeated()
                + MadeUpSweep{.bandwidth = 60, .library = plugin.arg("1.9.2")}.repeated()
                + MadeUpSweep{.bandwidth = 70, .library = plugin.arg("1.13.0")}.repeated());
        importInto(sandbox, "job.log");
        const Answer answer = imported(sandbox).at(0)->answer;
        QCOMPARE(answer.recommended,
                 Setting({{"library", "NCCL 2.27.3"}, {"plugin", "aws-ofi-nccl 1.13.0"}}));
        QVERIFY(answer.deployment.variables.empty());
    }
};

RINGSIDE_TEST(FactorsTest)
#include "factors_test.moc"
