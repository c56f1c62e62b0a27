#include "support/fixtures.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/analysis/setting_matrix.h"
#include "tuning/import/importer.h"
#include "tuning/import/logged_variables.h"

using namespace ringside;

class ImportTest : public QObject
{
    Q_OBJECT

    static ImportSummary importInto(const Sandbox &sandbox, const QString &name)
    {
        return importRuns({sandbox.path(name)}, sandbox.path("i.db")).value();
    }
    static SessionReviews imported(const Sandbox &sandbox)
    {
        return reviewFile(sandbox.path("i.db")).value().at(0);
    }

private slots:
    void findsVariables_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<Setting>("expected");
        QTest::newRow("trace") << "+ export 'A=x y'\n+ A='x y'\n++ export B=1 C=2\n+ unset C\n+ i=3"
                               << Setting{{"A", "x y"}, {"B", "1"}};
        QTest::newRow("exported later") << "+ A=1\n+ export A" << Setting{{"A", "1"}};
        QTest::newRow("before a command")
            << "+ NCCL_ALGO=Tree\n+ srun -N2 x" << Setting{{"NCCL_ALGO", "Tree"}};
        QTest::newRow("mpirun") << "me@host:~$ B=2 mpirun -np 2 -x A=1,2 -x PATH --mca pml ucx x"
                                << Setting{{"A", "1,2"}, {"B", "2"}, {"OMPI_MCA_pml", "ucx"}};
        QTest::newRow("mpiexec") << "mpiexec -n 2 -genv A 1 x" << Setting{{"A", "1"}};
        QTest::newRow("srun") << "+ srun --export=ALL,A=1,B=x,y x"
                              << Setting{{"A", "1"}, {"B", "x,y"}};
        QTest::newRow("NCCL") << "n:1:1 [0] NCCL INFO NCCL_PROTO set by environment to LL128\nNCCL "
                                 "INFO NCCL_BUFFSIZE set by environment to 8."
                              << Setting{{"NCCL_PROTO", "LL128"}, {"NCCL_BUFFSIZE", "8"}};
        QTest::newRow("secrets and job ids")
            << "+ export HF_TOKEN=abc SLURM_JOB_ID=7 MASTER_PORT=1" << Setting();
    }
    void findsVariables()
    {
        QFETCH(QString, lines);
        QFETCH(Setting, expected);
        LoggedVariables variables;
        for (const QString &line : lines.split('\n'))
            variables.read(line);
        QCOMPARE(variables.take(), expected);
    }

    void ranksEachWorkloadOnItsOwn()
    {
        const Sandbox sandbox;
        for (const int nodes : {1, 4}) {
            for (const int mode : {1, 2, 3}) {
                const MadeUpLog log{.busbw = {1, 2, 100.0 * mode / nodes},
                                    .nodes = nodes,
                                    .wrongRow = mode == 3 && nodes == 4 ? 1 : -1};
                sandbox.write(QString("logs/%1-%2.out").arg(nodes).arg(mode),
                              QString("+ export SAME=1 MODE=%1\n").arg(mode) + log.text());
            }
        }
        sandbox.write("logs/cut.out",
                      "+ export SAME=1 MODE=4\n"
                          + MadeUpLog{.busbw = {1}, .nodes = 4, .complete = false}.text());
        sandbox.write("logs/notes.txt", "to do");
        const ImportSummary summary = importInto(sandbox, "logs");
        QCOMPARE(summary.added, 7);
        QVERIFY(summary.skipped.at(0).file.endsWith("notes.txt"));

        const SessionReviews reviews = imported(sandbox);
        QCOMPARE(workloadLabels(reviews), QStringList({"1 node", "4 nodes"}));
        QCOMPARE(reviews[1]->session().info.knobs, QStringList("MODE"));
        QCOMPARE(reviews[1]->answer.runs, 4);
        // Mode 3 is the fastest on one node, but it corrupts data on four.
        for (const ReviewPtr &review : reviews)
            QCOMPARE(review->answer.recommended, Setting({{"MODE", "2"}}));
        VERIFY_CONTAINS(settingMatrix(reviews).warnings.at(0), "4 nodes");
    }

    void addsNothingTwiceAndRevisesTheKnobs()
    {
        const Sandbox sandbox;
        const QString first = "+ export A=1\n" + MadeUpLog().text();
        sandbox.write("job.log", first);
        QCOMPARE(importInto(sandbox, "job.log").added, 1);
        QVERIFY(imported(sandbox)[0]->session().info.knobs.isEmpty());
        sandbox.write("copy.log", QString(first).replace('\n', "\r\n"));
        QCOMPARE(importInto(sandbox, "copy.log").known, 1);

        sandbox.write("job.log",
                      first + "+ export A=2\n" + MadeUpLog{.busbw = {11, 21, 41}}.text());
        const ImportSummary grown = importInto(sandbox, "job.log");
        QCOMPARE(std::pair(grown.added, grown.known), std::pair(1, 1));
        const Session session = imported(sandbox)[0]->session();
        QCOMPARE(session.setting(session.runs.at(0)), Setting({{"A", "1"}}));
        QCOMPARE(session.setting(session.runs.at(1)), Setting({{"A", "2"}}));
    }

    void readsTheLegacyToolsFoldersAndTables()
    {
        const Sandbox sandbox;
        for (const int run : {1, 2, 3}) {
            const QString folder = QString("old/test_outputs/run_000%1/").arg(run);
            sandbox.write(folder + "parameters.txt", QString("A=%1\n").arg(run));
            sandbox.write(folder + "output.log",
                          run == 3 ? "" : MadeUpLog{.busbw = {30.0 * run}}.text());
        }
        sandbox.write("old/test_outputs/run_0003/error.log", "Segmentation fault\n");
        sandbox.write("old/same.csv", "timestamp,busbw_oop,busbw_ip,algbw_oop,algbw_ip,param_"
                                      "A\n2025-03-01T09:00:00,30.0,30.0,20.0,20.0,1\n");
        const ImportSummary summary = importInto(sandbox, "old");
        QCOMPARE(std::tuple(summary.added, summary.known, summary.skipped.size()),
                 std::tuple(3, 1, std::size_t(0)));
        QCOMPARE(imported(sandbox).at(0)->session().runs.at(2).state, RunState::Crashed);

        const Sandbox other;
        other.write("t.csv", "sep=;\nID;Timestamp;Busbw oop;execution_time;status;A\n1;2025-03-01 "
                             "09:00:00;1,5;3;success;x\n2;2025-03-01 09:01:00;2,5;3;success;y\n");
        QCOMPARE(importInto(other, "t.csv").added, 2);
        QCOMPARE(imported(other).at(0)->answer.value, 2.5);
        other.write("bad.csv", "timestamp,busbw_oop\n2025-03-01,fast\n");
        QCOMPARE(importInto(other, "bad.csv").skipped.at(0).line, 2);
    }

    void neverWritesIntoALegacyFile()
    {
        const Sandbox sandbox;
        writeLegacyDatabase(sandbox.path("old.db"), {});
        const QByteArray before = sandbox.readBytes("old.db");
        QVERIFY(!importRuns({sandbox.write("a.log", MadeUpLog().text())}, sandbox.path("old.db")));
        QCOMPARE(sandbox.readBytes("old.db"), before);
    }
};

RINGSIDE_TEST(ImportTest)
#include "import_test.moc"
