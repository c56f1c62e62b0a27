#include "support/fixtures.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class ResumeTest : public QObject
{
    Q_OBJECT

    static constexpr auto Knobs =
        "A: {type: integer, range: [1, 30]}, B: {type: categorical, values: [null, 1, 2]}";
    static constexpr auto Score =
        "echo score=$((500 - (${A:-1} - 20) * (${A:-1} - 20) + 9 * ${B:-0}))";

    static QStringList finishedRuns(const Sandbox &sandbox)
    {
        const Session session = sandbox.review()->session();
        QStringList runs;
        for (const Run &run : session.runs) {
            if (run.isFinished())
                runs << QString("%1 %2 %3 %4")
                            .arg(phaseNames.name(run.phase), run.knob(0), run.knob(1))
                            .arg(run.value.value_or(-1));
        }
        return runs;
    }

    /// Starts a session whose given run hangs, and waits for that run.
    static std::unique_ptr<QProcess> startHanging(const Sandbox &sandbox, int call)
    {
        sandbox.configure(
            QString("if [ $call = %1 ]; then echo so far; echo $$ > hung; exec sleep 300; fi\n")
                    .arg(call)
                + Score,
            Knobs, "max_runs: 12");
        auto process = sandbox.start({"ringside", "tune"});
        return QTest::qWaitFor([&] { return sandbox.read("hung").endsWith('\n'); }, 60'000)
                   ? std::move(process)
                   : nullptr;
    }

private slots:
    void ctrlCKeepsTheOutputAndCountsNothing_data()
    {
        QTest::addColumn<int>("call");
        QTest::newRow("in the first run") << 1;
        QTest::newRow("later") << 6;
    }
    void ctrlCKeepsTheOutputAndCountsNothing()
    {
        QFETCH(int, call);
        const Sandbox sandbox;
        const auto process = startHanging(sandbox, call);
        QVERIFY(process);
        sandbox.shell(QString("kill -INT %1").arg(process->processId()));
        const Finished stopped = Sandbox::finish(*process);
        VERIFY_STATUS(stopped, 1);
        VERIFY_CONTAINS(stopped.errors, "--resume");
        QVERIFY(!isAlive(sandbox.read("hung").trimmed().toLongLong()));
        QCOMPARE(sandbox.review()->session().info.status, SessionStatus::Interrupted);
        QCOMPARE(sandbox.review()->answer.runs, call - 1);
        QCOMPARE(sandbox.read(
                     sandbox.sessionFile(QString("test_outputs/run_000%1/output.log").arg(call))),
                 "so far\n");
        QCOMPARE(QFile::exists(sandbox.sessionFile("best_config.txt")), call > 1);

        // The session resumes from another folder, where the config's relative paths must still
        // work.
        VERIFY_STATUS(Sandbox().ringside("tune --trust --resume " + sandbox.sessionFile({})), 0);
        QCOMPARE(sandbox.review()->answer.runs, 12);
    }

    void aSecondWriterIsRefusedAndAKillLeavesNoRank()
    {
        const Sandbox sandbox;
        const auto process = startHanging(sandbox, 3);
        QVERIFY(process);
        QVERIFY(sandbox.review()->session().isLive);
        const Finished second = sandbox.ringside("tune --resume " + sandbox.database());
        VERIFY_STATUS(second, 1);
        VERIFY_CONTAINS(second.errors, "Another session");

        process->kill();
        process->waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(sandbox.read("hung").trimmed().toLongLong()), 20'000);
        QCOMPARE(sandbox.review()->session().info.status, SessionStatus::Interrupted);
    }

    void aFullDiskIsExplainedAndLosesNoStoredRun()
    {
        const Sandbox sandbox;
        sandbox.configure(QString("yes | head -c 9000; ") + Score, Knobs, "max_runs: 40");
        const Finished full = sandbox.shell("ulimit -f 300; exec ringside tune");
        VERIFY_STATUS(full, 1);
        VERIFY_CONTAINS(full.errors, "full");
        VERIFY_CONTAINS(full.errors, QRegularExpression("could not be stored.* it gave: \\d+"));
        QCOMPARE(sandbox.review()->answer.runs, sandbox.read("calls").size() - 1);
        VERIFY_STATUS(sandbox.ringside("tune --resume " + sandbox.database()), 0);
        QCOMPARE(sandbox.review()->answer.runs, 40);
    }

    void aFinishedSessionGoesOnOnlyWhenAsked()
    {
        const Sandbox sandbox;
        sandbox.configure(Score, Knobs, "max_runs: 20, validation_runs: 3");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const QString resume = "tune --resume " + sandbox.database();
        VERIFY_STATUS(sandbox.ringside(resume), 0);
        QCOMPARE(sandbox.read("calls").size(), 20);
        VERIFY_STATUS(sandbox.ringside(resume + " --validation-runs 5"), 0);
        QCOMPARE(sandbox.read("calls").size(), 24);
        QCOMPARE(sandbox.review()->answer.gain->runs, 5);
        QCOMPARE(sandbox.review()->session().info.look, 2);
        VERIFY_STATUS(sandbox.ringside(resume + " --max-runs 50"), 0);
        QVERIFY(sandbox.read("calls").size() >= 49);
    }

    void aLegacySessionGoesOnInACopy()
    {
        Sandbox sandbox;
        // The third run's output is good, though the legacy tool could not read it.
        writeLegacyDatabase(
            sandbox.path("old.db"),
            {{R"({"NCCL_IB_TC": 1, "NCCL_ALGO": "Ring"})", 40, 0, MadeUpLog().text()},
             {R"({"NCCL_IB_TC": 2, "NCCL_ALGO": "Ring"})", {}, -1, "", "Timeout after 300s"},
             {R"({"NCCL_IB_TC": 3, "NCCL_ALGO": "Tree"})", {}, 0, MadeUpLog().text()}},
            "running");
        const QByteArray before = sandbox.readBytes("old.db");
        sandbox.write("bin/mpirun", "#!/bin/sh\ncat table\n");
        sandbox.write("table", MadeUpLog().text());
        sandbox.setVariable("PATH", sandbox.path("bin") + ":/usr/bin:/bin");
        VERIFY_STATUS(sandbox.ringside("tune --trust --resume old.db"), 0);
        QCOMPARE(sandbox.readBytes("old.db"), before);
        const QStringList runs = finishedRuns(sandbox);
        QCOMPARE(runs.first(4), QStringList({"search 1 Ring 40", "search 2 Ring -1",
                                             "search 3 Tree 40", "baseline   40"}));
        QCOMPARE(runs.filter("search").size(), 7);
    }
};

RINGSIDE_TEST(ResumeTest)
#include "resume_test.moc"
