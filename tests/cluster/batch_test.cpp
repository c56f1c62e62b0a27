#include "cluster/batch/batch_system.h"
#include "store/results_file.h"
#include "store/session_lock.h"
#include "support/made_up_trace.h"
#include "support/scripted_nodes.h"
#include "support/slurm_cluster.h"
#include "support/ssh_server.h"
#include "support/stand_ins.h"
#include "support/suite.h"

#include <csignal>

using namespace ringside;

/// Every batch system must pass the same tests. Slurm is the real one, and the others are
/// stand-ins.
class BatchTest : public QObject
{
    Q_OBJECT

    static constexpr auto Hostile = "a b,c'\"$(touch pwned)`x`;*";

    Sandbox m_slurmFiles;
    std::optional<SlurmCluster> m_slurm;

    void admit(Sandbox &sandbox) const
    {
        useStandIns(sandbox, {"qsub", "qstat", "qdel", "bsub", "bjobs", "bkill", "flux"});
        m_slurm->admit(sandbox);
    }

    static QString system()
    {
        QFETCH_GLOBAL(QString, system);
        return system;
    }

    /// Writes a config of eight runs, each of which notes its knob and its job.
    static void configure(const Sandbox &sandbox, const QString &script, const QString &keys)
    {
        sandbox.configure(
            "echo \"${A-}|$SLURM_JOB_ID$PBS_JOBID$LSB_JOBID$FLUX_ENCLOSING_ID\" >> seen\n" + script
                + "\necho score=1",
            "A: {values: [1, 2, 3, 4, 5, 6, '" + QString(Hostile).replace('\'', "''") + "']}",
            "method: grid, baseline_runs: 1, repeat_runs: 0, validation_runs: 0",
            QString("batch: {system: %1, %2}\noutput: {output_dir: 'optimization_runs'}")
                .arg(system(), keys));
    }

    static qsizetype jobsSeen(const Sandbox &sandbox)
    {
        return sandbox.shell("sed 's/.*|//' seen | grep . | sort -u").output.count('\n');
    }

    static QString stateOf(const Sandbox &sandbox)
    {
        return sandbox.ringside("queue --json " + sandbox.database()).json()["state"].toString();
    }

    static bool isComplete(const Sandbox &sandbox)
    {
        const auto sessions = readSessions(sandbox.database());
        return sessions && sessions->back().info.status == SessionStatus::Completed;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("system");
        for (const QString &name : BatchSystems::load({}).names())
            QTest::newRow(qPrintable(name)) << name;
    }

    void initTestCase()
    {
        REQUIRE_OR_SKIP(SlurmCluster::isAvailable(), "Slurm and root");
        QVERIFY(m_slurm.emplace(m_slurmFiles).isReady());
        QVERIFY(BatchSystems::load({}).problems.empty());
    }

    void aDryRunShowsTheSubmitCommand()
    {
        const QMap<QString, QString> lines = {
            {"slurm", "--partition=gpu '--account=a 1,x' --nodes=2 --ntasks-per-node=1 "
                      "--gpus-per-node=8 --time=240 -z SESSION_FOLDER/job.sh"},
            {"pbs", "-q gpu -A 'a 1,x' -l select=2:mpiprocs=1:ngpus=8 -l place=scatter:excl -l "
                    "walltime=04:00:00 -z SESSION_FOLDER/job.sh"},
            {"lsf", "-q gpu -P 'a 1,x' -n 2 -R 'span[ptile=1]' -gpu num=8 -W 240 -z < "
                    "SESSION_FOLDER/job.sh"},
            {"flux", "-N 2 -q gpu '--setattr=system.bank=a 1,x' -t 240m -z SESSION_FOLDER/job.sh"}};
        const Sandbox sandbox;
        configure(
            sandbox, "",
            "queue: gpu, account: 'a 1,x', nodes: 2, gpus_per_node: 8, time_limit: 4h, flags: -z");
        VERIFY_CONTAINS(sandbox.ringside("tune --dry-run").output, lines[system()]);
        QCOMPARE(sandbox.database(), "");
    }

    void aSessionOutlivesItsTimeLimitAndItsTerminal()
    {
        Sandbox sandbox;
        admit(sandbox);
        configure(sandbox, "sleep 0.7", "time_limit: 5s");
        const auto tune = sandbox.startRingside("tune");
        QTRY_VERIFY_WITH_TIMEOUT(!sandbox.read("seen").isEmpty(), 60'000);
        tune->terminate();
        VERIFY_CONTAINS(Sandbox::finish(*tune).errors, "To catch up");
        QTRY_VERIFY_WITH_TIMEOUT(isComplete(sandbox), 90'000);
        QCOMPARE_GE(jobsSeen(sandbox), 2);
        VERIFY_CONTAINS(sandbox.read("seen"), Hostile + QString("|"));
        QCOMPARE(sandbox.review()->answer.successes, 8);
        VERIFY_STATUS(sandbox.ringside("tune --follow --resume " + sandbox.database()), 0);
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(sandbox), "ended", 30'000);
        QVERIFY(!m_slurmFiles.shell("scontrol show job")
                     .output.contains(QRegularExpression("JobState=(FAILED|TIMEOUT)")));
    }

    void aWaitingJobIsShownAndCancelled()
    {
        Sandbox sandbox;
        admit(sandbox);
        sandbox.write("stand-in/hold", "");
        configure(sandbox, "", system() == "slurm" ? "flags: --begin=now+1hour" : "");
        const auto tune = sandbox.startRingside("tune");
        QTRY_VERIFY_WITH_TIMEOUT(
            sandbox.read(sandbox.sessionFile(".results.db.live")).contains("is in the queue"),
            30'000);
        QCOMPARE(stateOf(sandbox), "waiting");
        QCOMPARE(SessionLock::state(sandbox.database()), SessionLock::State::Held);
        kill(pid_t(tune->processId()), SIGINT);
        VERIFY_CONTAINS(Sandbox::finish(*tune).errors, "The session was stopped");
        QCOMPARE(stateOf(sandbox), "ended");

        sandbox.shell("rm stand-in/hold");
        const Finished resumed =
            sandbox.ringside("tune --set batch.flags= --resume " + sandbox.database());
        VERIFY_STATUS(resumed, 0);
        VERIFY_CONTAINS(resumed.errors, "[8/8]");
        QCOMPARE(jobsSeen(sandbox), 1);
    }

    void aRunningJobIsCancelledForGood()
    {
        Sandbox sandbox;
        admit(sandbox);
        configure(sandbox, "sleep 100", "time_limit: 10m");
        const auto tune = sandbox.startRingside("tune");
        QTRY_VERIFY_WITH_TIMEOUT(!sandbox.read("seen").isEmpty(), 60'000);
        VERIFY_STATUS(sandbox.ringside("queue --cancel " + sandbox.database()), 0);
        VERIFY_CONTAINS(Sandbox::finish(*tune).errors, "The session was stopped");
        QCOMPARE(sandbox.ringside("queue --json " + sandbox.database()).json()["jobs"], 1);
    }

    void aJobThatIsRefusedOrTooShortSaysWhy()
    {
        Sandbox sandbox;
        admit(sandbox);
        configure(sandbox, "sleep 100", "queue: closed");
        VERIFY_CONTAINS(sandbox.ringside("tune").errors,
                        QRegularExpression("took no job: .*(Unknown queue|nvalid partition)"));
        configure(sandbox, "sleep 100", "time_limit: 2s");
        VERIFY_CONTAINS(sandbox.ringside("tune").errors, "2 jobs in a row ended before a run");
    }

    void aJobThatIsKilledAtItsQueuesLimitGetsASuccessor()
    {
        if (system() == "slurm")
            QSKIP("Slurm counts its limits in whole minutes.");
        Sandbox sandbox;
        admit(sandbox);
        sandbox.write("stand-in/limit", "2");
        configure(sandbox, "[ $call != 3 ] || { rm stand-in/limit; sleep 100; }", "");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        QCOMPARE(jobsSeen(sandbox), 2);
        QCOMPARE(sandbox.review()->answer.successes, 8);
    }

    void aScanGoesOnWithTheSameNodes()
    {
        ScriptedNodes nodes(2, "*) sleep 1.5; cat fast.txt;;");
        admit(nodes);
        nodes.write("config.yaml",
                    nodes.read("config.yaml").replace("mpi_hosts: 'n[01-2]:2'", "num_processes: 4")
                        + QString("batch: {system: %1, nodes: 2, time_limit: 3s}\nscan: {method: "
                                  "single, parallel: 1}")
                              .arg(system()));
        const Finished scan = nodes.ringside("scan --json --config config.yaml");
        VERIFY_STATUS(scan, 0);
        QCOMPARE(scan.json()["nodes"], 2);
        VERIFY_CONTAINS(nodes.calls().join(' '), QRegularExpression("n1:2 .*n2:2"));
        if (system() != "slurm")
            VERIFY_CONTAINS(
                nodes.read("stand-in/jobs/2/arguments"),
                QRegularExpression("1:host=n1:mpiprocs=2\\+1:host=n2|n1 n2|host:n1,n2"));
    }

    void theDoctorAndATraceGoTheSameWay()
    {
        Sandbox sandbox;
        admit(sandbox);
        sandbox.setVariable("HOME", sandbox.path());
        configure(sandbox, "", "");
        const Finished doctor = sandbox.ringside("doctor");
        VERIFY_STATUS(doctor, 0);
        VERIFY_CONTAINS(doctor.output, "score was 1");
        QCOMPARE(jobsSeen(sandbox), 1);

        MadeUpTrace trace;
        trace.add("POSIX", "read", 0, 1000);
        sandbox.writeBytes("t.pfw", trace.text);
        const Finished inJob = sandbox.ringside("io t.pfw --json --batch " + system());
        VERIFY_CONTAINS(inJob.errors, "is submitted");
        QCOMPARE(inJob.json()["summary"], sandbox.ringside("io t.pfw --json").json()["summary"]);
    }

    void aSecretReachesTheJobOrIsHeldBack()
    {
        Sandbox sandbox;
        admit(sandbox);
        configure(sandbox, "echo \"$HF_TOKEN\" > token", "");
        sandbox.write("config.yaml", sandbox.read("config.yaml")
                                         + "fixed_env_vars: {HF_TOKEN: hf_sesame123456}\n");
        const Finished tune = sandbox.ringside("tune --max-runs 2");
        QCOMPARE(sandbox.read("token"), system() == "pbs" ? "" : "hf_sesame123456\n");
        QCOMPARE(tune.errors.contains("to other users"), system() == "pbs");
        QCOMPARE(sandbox.shell("grep -rl sesame optimization_runs").output, "");
    }

    void aSiteMendsASystemOrAddsItsOwn()
    {
        Sandbox sandbox;
        sandbox.write(
            "settings/ringside/batch-systems.yaml",
            system()
                + ": {submit: ['site-submit -t {seconds} {script}']}\n"
                  "ours: {submit: ['x {scirpt}'], state: x, cancel: x, ended: x, job_id: '(x)'}\n");
        configure(sandbox, "", "time_limit: 2");
        const Finished dry = sandbox.ringside("tune --dry-run");
        VERIFY_CONTAINS(dry.output, "\nsite-submit -t 120 SESSION_FOLDER/job.sh");
        VERIFY_CONTAINS(dry.errors, QRegularExpression("batch-systems.yaml:2.*\\{scirpt\\}"));
    }

    void aHostSubmitsItsOwnJob()
    {
        if (system() != "slurm")
            QSKIP("The way to the host is the same for all systems.");
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server({.prelude = "export SLURM_CONF=" + m_slurm->configFile()});
        const Sandbox sandbox;
        configure(sandbox, "sleep 0.7", "time_limit: 5s");
        VERIFY_CONTAINS(sandbox.ringside("doctor" + server.flags()).output, "score was 1");
        sandbox.shell("rm seen");
        const Finished tune = sandbox.ringside("tune" + server.flags());
        VERIFY_STATUS(tune, 0);
        QCOMPARE(sandbox.review()->answer.successes, 8);
        QCOMPARE_GE(jobsSeen(sandbox), 2);
    }
};

RINGSIDE_TEST(BatchTest)
#include "batch_test.moc"
