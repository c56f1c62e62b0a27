#include "store/results_file.h"
#include "support/scripted_session.h"
#include "support/slurm_cluster.h"
#include "support/ssh_server.h"
#include "support/suite.h"

using namespace ringside;

/// Checks what must hold wherever a session runs.
class PlacesTest : public QObject
{
    Q_OBJECT

    Sandbox m_clusterFiles;
    std::optional<SlurmCluster> m_cluster;
    std::map<bool, SshServer> m_servers; ///< The key says whether the agent can run there.
    QString m_flags;
    QString m_slurm;

    void enter(Sandbox &sandbox) const
    {
        if (m_cluster)
            m_cluster->admit(sandbox);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("slurm");
        QTest::addRow("local") << "" << "";
        QTest::addRow("ssh") << "agent" << "";
        QTest::addRow("ssh without the agent") << "plain" << "";
        QTest::addRow("one job") << "" << "slurm: {nodes: 1}";
        QTest::addRow("ssh and a job a run") << "agent" << "slurm: {nodes: 1, allocation: per_run}";
        QTest::addRow("one job without the agent") << "plain" << "slurm: {nodes: 1}";
    }

    void initTestCase()
    {
        if (SlurmCluster::isAvailable())
            QVERIFY(m_cluster.emplace(m_clusterFiles).isReady());
        if (!SshServer::isAvailable())
            return;
        for (const bool hasAgent : {true, false})
            m_servers.try_emplace(
                hasAgent,
                SshServer::Options{
                    .prelude = m_cluster ? "export SLURM_CONF=" + m_cluster->configFile() : ""});
        m_servers.at(false).pretendOtherCpu();
    }

    void init()
    {
        QFETCH_GLOBAL(QString, way);
        QFETCH_GLOBAL(QString, slurm);
        REQUIRE_OR_SKIP(way.isEmpty() || !m_servers.empty(), "sshd");
        REQUIRE_OR_SKIP(slurm.isEmpty() || m_cluster, "Slurm and root");
        m_flags = way.isEmpty() ? QString() : m_servers.at(way == "agent").flags();
        m_slurm = slurm;
    }

    void cleanup()
    {
        if (m_cluster)
            QTRY_COMPARE_WITH_TIMEOUT(m_cluster->jobs(), QStringList(), 30'000);
    }

    void textArrivesUnchanged()
    {
        Sandbox sandbox;
        enter(sandbox);
        const QString value = "a b'c\"d $(touch pwned) `id` \\n; %1 !! é*";
        const QString folder = "w o'r$(k)";
        sandbox.write(folder + "/my bench", "#!/bin/sh\nprintf '%s|%s|%s|%s' \"$A\" \"$1\" "
                                            "\"$MODULE\" \"${B-unset}\" > seen\necho score=1\n");
        const QJsonObject config{
            {"test_config",
             QJsonObject{{"command", QJsonArray{"./my bench", "{A}"}},
                         {"work_dir", folder},
                         {"setup", QJsonArray{"echo loading", "export MODULE='x y' B=1"}},
                         {"metrics", QJsonObject{{"score", "score=(.+)"}}}}},
            {"fixed_env_vars", QJsonObject{{"B", QJsonValue()}}},
            {"optimize_params", QJsonObject{{"A", QJsonObject{{"values", QJsonArray{value}}}}}},
            {"optimization", QJsonObject{{"max_runs", 1}}}};
        sandbox.write("config.yaml",
                      QJsonDocument(config).toJson().chopped(2) + ",\n" + m_slurm + "}\n");
        VERIFY_STATUS(sandbox.ringside("tune" + m_flags), 0);
        QCOMPARE(sandbox.read(folder + "/seen"), value + '|' + value + "|x y|unset");
        QCOMPARE(sandbox.read(sandbox.sessionFile("test_outputs/run_0001/output.log")),
                 "score=1\n");
        VERIFY_CONTAINS(sandbox.read(sandbox.sessionFile("best_config.txt")), "export A=");
    }

    void failuresAndTimeoutsAreTheSettings()
    {
        Sandbox sandbox;
        enter(sandbox);
        sandbox.configure("case $A in 1) echo broken >&2; exit 255;; 2) echo $$ > hung; exec sleep "
                          "300;; esac\necho score=1",
                          "A: {values: [1, 2, 3]}",
                          "method: grid, baseline_runs: 0, validation_runs: 0", m_slurm);
        // On a busy machine, Slurm takes seconds to start a step.
        const QString timeout = m_slurm.isEmpty() ? "2" : "7";
        VERIFY_STATUS(sandbox.ringside("tune --set test_config.timeout=" + timeout + m_flags), 0);
        const std::vector<Run> runs = sandbox.review()->session().runs;
        QCOMPARE(runs.size(), 3U);
        QCOMPARE(runs[0].state, RunState::Failed);
        QCOMPARE(runs[1].state, RunState::Timeout);
        QCOMPARE(runs[2].value, 1.0);
        QTRY_VERIFY(!isAlive(sandbox.read("hung").toLongLong()));
    }

    void stopLeavesNothingAndResumeFinishes()
    {
        ScriptedSession session(2, m_slurm);
        enter(session);
        const auto process = session.startRingside("tune --max-runs 4" + m_flags);
        const qint64 held = session.waitUntilHeld();
        QVERIFY(session.waitForLive([](const LiveState &live) {
            return live.output.contains("so far") && live.runs.size() == 1;
        }));
        session.ask({});
        VERIFY_STATUS(Sandbox::finish(*process), 1);
        QTRY_VERIFY(held > 0 && !isAlive(held));
        QCOMPARE(session.tally(), "interrupted: 1 ok, 1 interrupted");
        VERIFY_STATUS(session.resume(), 0);
        QCOMPARE(session.tally(), "completed: 4 ok, 1 interrupted");
    }

    void tunesRealCollectivesWithOpenMpi()
    {
        Sandbox sandbox;
        enter(sandbox);
        sandbox.write(
            "config.yaml",
            "test_config: {test_name: all_reduce_perf, test_dir: " RINGSIDE_PROGRAMS
            "/cpu-tests, minbytes: 1K, maxbytes: 4K, "
            "stepfactor: 2, num_processes: 2, bind_to: none, launcher_path: "
                + openMpiProgram()
                + ", launcher_args: '--oversubscribe --mca pml ob1 --mca btl self,vader'}\n"
                  "optimize_params: {OMPI_MCA_btl_vader_eager_limit: {values: [8192]}}\n"
                  "optimization: {max_runs: 2}\n"
                + m_slurm);
        const Finished checked = sandbox.ringside("doctor --json" + m_flags);
        VERIFY_STATUS(checked, 0);
        VERIFY_CONTAINS(checked.output, "1 knob arrived unchanged at each of 2 ranks");
        VERIFY_STATUS(sandbox.ringside("tune" + m_flags), 0);
        const ReviewPtr review = sandbox.review();
        QCOMPARE(review->answer.successes, 2);
        QCOMPARE(review->history.workload.title(), "all_reduce, 2 ranks on 1 node, 1 KiB to 4 KiB");
        QCOMPARE(readCurves(review->session(), std::vector<qint64>{2}).value().at(2).size(), 3U);
    }

    void launchesWithMpich()
    {
        REQUIRE_OR_SKIP(isInstalled("mpiexec.hydra"), "MPICH");
        Sandbox sandbox;
        enter(sandbox);
        sandbox.configure("echo $PMI_RANK$A >> ranks; echo score=1", "A: {values: [x]}",
                          "max_runs: 1", m_slurm);
        VERIFY_STATUS(sandbox.ringside(
                          "tune --set test_config.launcher=mpich --set test_config.num_processes=2"
                          + m_flags),
                      0);
        QCOMPARE(sandbox.shell("sort ranks").output, "0x\n1x\n");
    }
};

RINGSIDE_TEST(PlacesTest)
#include "places_test.moc"
