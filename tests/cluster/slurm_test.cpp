#include "cluster/schedulers/node_pool.h"
#include "store/database.h"
#include "store/results_file.h"
#include "support/scripted_session.h"
#include "support/slurm_cluster.h"
#include "support/suite.h"

using namespace ringside;

class SlurmTest : public QObject
{
    Q_OBJECT

    Sandbox m_files;
    std::optional<SlurmCluster> m_cluster;

    QString occupy(const QString &flags) const
    {
        return m_files
            .shell("sbatch --parsable --exclusive -o /dev/null -J theirs " + flags
                   + " --wrap 'exec sleep 300'")
            .output.trimmed();
    }

    static QString hostsOf(const Sandbox &sandbox, qint64 runId)
    {
        return readDetails(sandbox.review()->session(), runId).value().hosts;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_OR_SKIP(SlurmCluster::isAvailable(), "Slurm and root");
        QVERIFY(m_cluster.emplace(m_files).isReady());
    }

    void cleanup()
    {
        m_files.shell("scancel --name theirs; scontrol update NodeName=n1 State=RESUME");
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->jobs(), QStringList(), 30'000);
    }

    void aJobThatEndsWellIsCompleted()
    {
        Sandbox sandbox;
        m_cluster->admit(sandbox);
        sandbox.configure("echo $SLURM_JOB_ID > job; echo score=1", "A: {values: [1]}",
                          "max_runs: 2", "slurm: {nodes: 1}");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        QTRY_VERIFY(
            sandbox.shell("scontrol show job $(cat job)").output.contains("JobState=COMPLETED"));
    }

    void theConfigBecomesARequest()
    {
        const auto request = [](const QString &slurm) {
            const QString text = "test_config: {test_name: x, num_processes: 16, timeout: "
                                 "100}\noptimize_params: {A: {values: [1]}}\nslurm: {"
                                 + slurm + '}';
            return parseConfig(text, {})
                .result()
                .map([](const Config &config) {
                    const NodePolicy policy = config.nodePolicy();
                    return policy.scheduler->requestCommand(policy.request).mid(2).join(' ');
                })
                .value_or("error");
        };
        QCOMPARE(request("partition: p, account: a, nodes: 2, gpus_per_node: 'h100:8', time_limit: "
                         "2h, flags: -q x"),
                 "--partition=p --account=a --nodes=2 --ntasks=16 --ntasks-per-node=8 "
                 "--gpus-per-node=h100:8 --time=120 -q x");
        QCOMPARE(request("time_limit: 90"), "--ntasks=16 --time=90");
        QCOMPARE(request("time_limit: 1-02:03"), "--ntasks=16 --time=1563");
        QCOMPARE(request("parallel: 2"), "--ntasks=16 --time=3");
        QCOMPARE(request("time_limit: soon"), "error");
        QCOMPARE(request("job_id: 5, allocation: session"), "error");
    }

    void oneJobSpansTwoNodes()
    {
        ScriptedSession session(0, "slurm: {nodes: 2}");
        m_cluster->admit(session);
        session.write("bench.sh",
                      session.read("bench.sh") + "echo $SLURM_JOB_ID $SLURMD_NODENAME >> seen\n");
        const QString launcher =
            " --set test_config.launcher=srun --set test_config.num_processes=2";
        VERIFY_STATUS(session.ringside("tune --max-runs 4" + launcher), 0);
        QCOMPARE(session.shell("sort -u seen | cut -d ' ' -f 2").output, "n1\nn2\n");
        QCOMPARE(hostsOf(session, 4), "n1,n2");
    }

    void usesAnAllocationThatTheUserHas()
    {
        ScriptedSession session;
        m_cluster->admit(session);
        VERIFY_STATUS(session.shell("salloc -w n2 ringside tune --max-runs 2"), 0);
        QCOMPARE(hostsOf(session, 2), "n2");

        const QString theirs = occupy("-w n1");
        VERIFY_STATUS(session.ringside("tune --max-runs 2 --set slurm.job_id=" + theirs), 0);
        QCOMPARE(hostsOf(session, 2), "n1");
        QCOMPARE(m_cluster->jobs(), QStringList{theirs});
        VERIFY_CONTAINS(session.ringside("tune --set slurm.job_id=99999").errors, "is not running");
    }

    void parallelRunsNeverShareANodeAndPairsDo_data()
    {
        QTest::addColumn<QString>("partition");
        QTest::addRow("exclusive") << "all";
        QTest::addRow("forced to share") << "shared";
    }
    void parallelRunsNeverShareANodeAndPairsDo()
    {
        QFETCH(QString, partition);
        Sandbox sandbox;
        m_cluster->admit(sandbox);
        // One node is twice as fast, which must not pass for a gain or hide one.
        sandbox.configure("mkdir $SLURMD_NODENAME || exit 1\nsleep 0.4; ls -d n? | wc -l >> "
                          "together; rmdir $SLURMD_NODENAME\n"
                          "echo score=$((${SLURMD_NODENAME#n} * (100 + 10 * ${A:+1}0 / 10)))",
                          "A: {type: integer, range: [1, 30]}",
                          "max_iterations: 4, baseline_runs: 2, repeat_runs: 0, validation_runs: 4",
                          "slurm: {nodes: 1, parallel: 2, partition: " + partition + '}');
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const ReviewPtr review = sandbox.review();
        QCOMPARE(review->answer.successes, 14);
        QCOMPARE(review->answer.runs, 14);
        QVERIFY(partition == "shared" || sandbox.read("together").contains('2'));
        for (const qint64 first : {7, 9, 11, 13})
            QCOMPARE(hostsOf(sandbox, first), hostsOf(sandbox, first + 1));
        const Gain::Interval interval = review->answer.gain.value().interval.value();
        QVERIFY(interval.low > 9.99 && interval.high < 10.01);
    }

    void queueTimeIsShownAndNotCounted()
    {
        const QString theirs = occupy("-N 2");
        ScriptedSession session(0, "slurm: {nodes: 1}");
        m_cluster->admit(session);
        session.write("bin/scontrol", "#!/bin/sh\necho >> " + session.path("polls") + "\nexec "
                                          + QStandardPaths::findExecutable("scontrol")
                                          + " \"$@\"\n");
        session.setVariable("PATH", session.path("bin") + ':' + qEnvironmentVariable("PATH"));
        const auto waits = [](const LiveState &live) {
            return !live.runs.empty() && live.runs[0].whereabouts.contains("Reason: Resources");
        };
        auto process =
            session.startRingside("tune --max-runs 2 --max-time 3s --set test_config.timeout=2");
        QVERIFY(session.waitForLive(waits));
        session.ask({});
        VERIFY_STATUS(Sandbox::finish(*process), 1);
        QCOMPARE(m_cluster->jobs(), QStringList{theirs});

        process = session.startRingside("tune --resume " + session.database());
        QVERIFY(session.waitForLive(waits));
        QTest::qWait(3000);
        QVERIFY(session.read("polls").size() <= 5);
        m_files.shell("scancel " + theirs);
        VERIFY_STATUS(Sandbox::finish(*process), 0);
        QCOMPARE(session.tally(), "completed: 2 ok");
    }

    void aRunThatLosesItsNodesIsMadeAgain_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("reason");
        QTest::addRow("cancelled") << "scancel --partition all"
                                   << "cancelled";
        QTest::addRow("pre-empted") << "sbatch -p urgent -w n1 --exclusive -o /dev/null --wrap true"
                                    << "pre-empted";
        QTest::addRow("node down") << "scontrol update NodeName=n1 State=DOWN Reason=test"
                                   << "lost a node";
    }
    void aRunThatLosesItsNodesIsMadeAgain()
    {
        QFETCH(QString, fault);
        QFETCH(QString, reason);
        // The held run is the second of the first validation pair.
        ScriptedSession session(10, "slurm: {nodes: 1}");
        m_cluster->admit(session);
        const auto process = session.startRingside("tune");
        const qint64 held = session.waitUntilHeld();
        VERIFY_STATUS(m_files.shell(fault), 0);
        VERIFY_STATUS(Sandbox::finish(*process), 0);
        QTRY_VERIFY(!isAlive(held));
        const ReviewPtr review = session.review();
        QCOMPARE(review->answer.successes, 12);
        QVERIFY(review->failures.empty());
        QVERIFY(review->session().find(9)->setAside);
        VERIFY_CONTAINS(review->session().find(10)->reason, reason);
        QCOMPARE(review->answer.gain.value().runs, 2);
    }

    void aKilledSessionLeavesNoJob()
    {
        ScriptedSession session(2, "slurm: {nodes: 1}");
        m_cluster->admit(session);
        const auto process = session.startRingside("tune");
        const qint64 held = session.waitUntilHeld();
        QCOMPARE(m_cluster->jobs().size(), 1);
        process->kill();
        QTRY_VERIFY_WITH_TIMEOUT(m_cluster->jobs().isEmpty() && !isAlive(held), 30'000);
        VERIFY_STATUS(session.resume(), 0);
        QCOMPARE(session.tally(), "completed: 12 ok");
    }

    void stopsBeforeItsTimeLimit()
    {
        ScriptedSession session(0, "slurm: {nodes: 1, time_limit: 1}");
        m_cluster->admit(session);
        VERIFY_STATUS(session.ringside("tune --max-runs 2"), 0);
        const auto setRunTime = [&](int seconds) {
            Database(session.database(), Database::Access::Write)
                .run("UPDATE runs SET seconds = ?", {seconds});
        };
        setRunTime(55);
        VERIFY_CONTAINS(session.resume("--max-runs 12").errors, "too near its time limit");
        QVERIFY(session.tally().startsWith("interrupted"));
        QCOMPARE(readLiveState(session.database()).activity, LiveState::Activity::Paused);
        setRunTime(1);
        VERIFY_STATUS(session.resume(), 0);
        QCOMPARE(session.tally(), "completed: 12 ok");
    }

    void aRefusalCostsNoRun()
    {
        ScriptedSession session(0, "slurm: {partition: nowhere}");
        m_cluster->admit(session);
        for (const char *command : {"tune", "doctor"}) {
            const Finished finished = session.ringside(command);
            VERIFY_STATUS(finished, 1);
            VERIFY_CONTAINS(finished.all(), "nvalid partition");
        }
        VERIFY_STATUS(session.resume("--set slurm.partition=all --max-runs 2"), 0);
        QCOMPARE(session.tally(), "completed: 2 ok");
    }
};

RINGSIDE_TEST(SlurmTest)
#include "slurm_test.moc"
