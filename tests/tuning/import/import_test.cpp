#include "store/results_file.h"
#include "support/fixtures.h"
#include "support/made_up_sweep.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/setting_matrix.h"

using namespace ringside;

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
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

    void aWorkaroundIsNotRuledOutWithWhatItMends()
    {
        const Sandbox sandbox;
        sandbox.write("job.log", "+ export A=2\n" + MadeUpLog{.busbw = {5, 6, 7}}.text()
                                     + "+ export A=1\n" + MadeUpLog{.wrongRow = 1}.text()
                                     + "+ export MEND=1\n" + MadeUpLog().text());
        importInto(sandbox, "job.log");
        const ReviewPtr review = imported(sandbox).at(0);
        QCOMPARE(review->answer.recommended, Setting({{"A", "1"}, {"MEND", "1"}}));
        QVERIFY(review->history.rulings.at(0).covers({{"A", "1"}}));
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

    void anExtractIsNoSecondRun_data()
    {
        QTest::addColumn<QString>("extractName");
        QTest::newRow("read first") << "a.txt";
        QTest::newRow("read last") << "z.txt";
    }
    void anExtractIsNoSecondRun()
    {
        QFETCH(QString, extractName);
        const Sandbox sandbox;
        const MadeUpSweep sweep;
        sandbox.write("logs/job.log", "+ export NCCL_ALGO=Tree\n" + sweep.text());
        sandbox.write("logs/" + extractName, sweep.rows().section('\n', 20, 24));
        sandbox.write("logs/other.log", MadeUpSweep{.seed = 2}.text());
        const ImportSummary summary = importInto(sandbox, "logs");
        QCOMPARE(std::pair(summary.added, summary.known), std::pair(2, 1));
        const Session session = imported(sandbox).at(0)->session();
        QVERIFY(session.runs.at(0).source.endsWith("job.log"));
        QCOMPARE(session.runs.size(), 2U);
        QCOMPARE(importInto(sandbox, "logs").added, 0);
    }

    void aFinishedLogReplacesItsBeginning()
    {
        const Sandbox sandbox;
        const QString text = MadeUpSweep().text();
        sandbox.write("job.out", text.section('\n', 0, 20) + '\n');
        importInto(sandbox, "job.out");
        QCOMPARE(imported(sandbox).at(0)->answer.successes, 0);
        sandbox.write("job.out", text);
        importInto(sandbox, "job.out");
        const Answer answer = imported(sandbox).at(0)->answer;
        QCOMPARE(std::pair(answer.runs, answer.successes), std::pair(1, 1));
    }

    void aRunKnowsItsFileDateAndHosts()
    {
        const Sandbox sandbox;
        sandbox.write("logs/job-1.out", "Tue Feb  3 10:11:12 2026\n" + MadeUpSweep().text());
        sandbox.write("logs/job-16.out", QString('\n' + MadeUpSweep{.seed = 2}.text())
                                             .replace("gpu2", "gpu21")
                                             .replace("\n", "\n2026-03-04 05:06:07 "));
        importInto(sandbox, "logs");
        const RunView view = RunView::of(imported(sandbox).at(0));
        const auto rows = [&](const QString &filter) { return view.filtered(filter).value().rows; };
        QCOMPARE(rows("'job-1' in file"), std::vector{0});
        QCOMPARE(rows("'gpu2' in hosts"), std::vector{0});
        QCOMPARE(rows("date >= '2026-03'"), std::vector{1});
        const QStringList cells = runTable(view).at(1);
        QCOMPARE(cells.at(1), "2026-02-03T10:11:12.000");
        QCOMPARE(cells.last(2), QStringList({sandbox.path("logs/job-1.out"), "gpu1,gpu2"}));
    }

    void keepsVariablesAndRowsOfALogThatIsTooLongToStore()
    {
        const Sandbox sandbox;
        const QString noise =
            QString("gpu1:1:2 [0] NCCL INFO AllReduce: opCount 1 " + QString(200, 'x') + '\n')
                .repeated(30'000);
        QString text = MadeUpSweep().text();
        text.insert(text.indexOf("NCCL version"),
                    noise + "gpu1:1:2 [0] NCCL INFO NCCL_IB_HCA set to mlx5_1\n" + noise);
        sandbox.write("job.log", text);
        importInto(sandbox, "job.log");
        const ReviewPtr review = imported(sandbox).at(0);
        const RunDetails details = readDetails(review->session(), 1).value();
        QCOMPARE(review->history.workload.sizeCount, 28);
        QCOMPARE(details.environment, Variables({{"NCCL_IB_HCA", "mlx5_1"}}));
        QCOMPARE_LT(details.output.size(), noise.size());
        VERIFY_CONTAINS(details.output, "lines are left out here");
    }

    void writesNothingIfCancelledOrEmpty()
    {
        const Sandbox sandbox;
        sandbox.write("logs/a.log", MadeUpSweep().text());
        QVERIFY(!importRuns({sandbox.path("logs")}, sandbox.path("i.db"), {},
                            [](double share) { return share < 0.8; }));
        sandbox.write("notes.txt", "to do");
        QCOMPARE(importInto(sandbox, "notes.txt").skipped.size(), 1U);
        QVERIFY(!QFile::exists(sandbox.path("i.db")));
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
