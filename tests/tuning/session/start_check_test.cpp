#include "cluster/probes/node_probe.h"
#include "support/scripted_cluster.h"
#include "support/ssh_server.h"
#include "support/suite.h"

using namespace ringside;

class StartCheckTest : public QObject
{
    Q_OBJECT

    static constexpr auto Buffers = "NCCL_BUFFSIZE: {values: [null, 8388608]}";

    static QString socketLog(const QString &interface)
    {
        const MadeUpJob job;
        return job.with("NET/IB : Using.*", "NET/Socket : Using [0]" + interface + ":10.2.0.1<0>")
            .replace(QRegularExpression("IB(/./GDRDMA|\n)"), "Socket\\1")
            .replace("/GDRDMA", "");
    }

private slots:
    void aFallbackStopsTheSessionUntilToldOtherwise()
    {
        const ScriptedCluster cluster(socketLog("ib0"), Buffers);
        const Finished stopped = cluster.ringside("tune");
        VERIFY_STATUS(stopped, 1);
        VERIFY_CONTAINS(stopped.errors, "socket-fallback");
        QCOMPARE(cluster.timedRuns(), 0);
        VERIFY_CONTAINS(cluster.ringside("explain " + cluster.database()).output, "via NET/Socket");
        QFile::copy(cluster.database(), cluster.path("copy.db"));
        const QJsonObject ofCopy = cluster.ringside("explain copy.db --json").json();
        QCOMPARE(ofCopy["findings"][0]["rule"], "socket-fallback");
        QVERIFY(ofCopy["ceiling"]["measured_busbw"].isNull());
        VERIFY_STATUS(cluster.ringside("tune --resume " + cluster.database()), 1);
        const Finished finished =
            cluster.ringside("tune --ignore-faults --resume " + cluster.database());
        VERIFY_STATUS(finished, 0);
        VERIFY_CONTAINS(finished.output, "over TCP sockets");
        QCOMPARE(cluster.review()->answer.runs, cluster.timedRuns());

        const Finished examined = cluster.ringside("doctor");
        VERIFY_STATUS(examined, 1);
        VERIFY_CONTAINS(examined.output, "socket-fallback");
    }

    void aSessionOnAHostStopsAndIsExplainedFromItsMirror()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server;
        const ScriptedCluster cluster(socketLog("ib0"), Buffers);
        const Finished stopped = cluster.ringside("tune" + server.flags());
        VERIFY_STATUS(stopped, 1);
        const QString command =
            QRegularExpression(R"(ringside explain \S+)").match(stopped.errors).captured();
        QVERIFY2(!command.isEmpty() && !command.contains("ringside-sessions"),
                 qPrintable(stopped.errors));
        VERIFY_CONTAINS(cluster.shell(command).output, "via NET/Socket");
    }

    void aMendedFaultIsForgotten()
    {
        const ScriptedCluster cluster(socketLog("ib0"), Buffers, "true");
        VERIFY_STATUS(cluster.ringside("tune"), 1);
        cluster.write("debug.txt", MadeUpJob().text());
        const Finished finished = cluster.ringside("tune --resume " + cluster.database());
        VERIFY_STATUS(finished, 0);
        QVERIFY(!finished.all().contains("TCP"));
        VERIFY_CONTAINS(finished.output, "little to gain. The room is below 2");
    }

    void otherFindingsStopNothing_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("knobs");
        QTest::newRow("only Ethernet") << socketLog("eth0") << Buffers;
        QTest::newRow("no GPUDirect") << MadeUpJob().with("/GDRDMA", "", 1) << Buffers;
        QTest::newRow("a knob addresses it")
            << socketLog("ib0") << "NCCL_IB_DISABLE: {values: [null, 0]}";
    }
    void otherFindingsStopNothing()
    {
        QFETCH(QString, log);
        QFETCH(QString, knobs);
        const ScriptedCluster cluster(log, knobs);
        VERIFY_STATUS(cluster.ringside("tune"), 0);
        QVERIFY(cluster.review()->answer.health.findings.at(0).isProblem());
        QCOMPARE(cluster.read("calls").count("INFO"), 1);
    }

    void theCheckCanBeSkipped()
    {
        const ScriptedCluster cluster(socketLog("ib0"), Buffers, "false", "start_check: skip");
        VERIFY_STATUS(cluster.ringside("tune"), 0);
        QVERIFY(!cluster.read("calls").contains("INFO"));
    }

    void aFixIsMeasuredAgainstTodaysSetting()
    {
        const ScriptedCluster cluster(socketLog("ib0"), Buffers, "[ \"$NCCL_IB_DISABLE\" = 0 ]");
        cluster.write("config.yaml",
                      cluster.read("config.yaml") + "fixed_env_vars: {NCCL_IB_DISABLE: 1}\n");
        VERIFY_STATUS(cluster.ringside("tune --try NCCL_IB_DISABLE=0"), 0);
        const Answer answer = cluster.review()->answer;
        QCOMPARE(answer.outcome, Outcome::Gain);
        QCOMPARE(qRound(answer.gain.value_or(Gain()).percent), 100);
        QCOMPARE(cluster.review()->session().info.knobs, QStringList{"NCCL_IB_DISABLE"});
        VERIFY_STATUS(cluster.ringside("tune --try nonsense"), 2);
    }

    void aSettingThatWasReplacedGetsNoCredit()
    {
        const MadeUpJob job;
        const QString log =
            job.text()
            + job.line(
                0, "AllReduce: 8589934592 Bytes -> Algo RING proto SIMPLE channel{Lo..Hi}={0..15}");
        const ScriptedCluster replaced(log, "NCCL_PROTO: {values: [null, LL128]}",
                                       "[ -n \"$NCCL_PROTO\" ]");
        VERIFY_CONTAINS(replaced.ringside("tune").output,
                        "NCCL_PROTO=LL128 did not take effect: the library used Simple");
        QCOMPARE(replaced.review()->answer.outcome, Outcome::NoGain);

        const ScriptedCluster capped(log, "NCCL_MIN_NCHANNELS: {values: [null, 32]}",
                                     "[ -n \"$NCCL_MIN_NCHANNELS\" ]");
        VERIFY_STATUS(capped.ringside("tune"), 0);
        QCOMPARE(capped.review()->answer.outcome, Outcome::Unconfirmed);
        VERIFY_CONTAINS(capped.read(capped.sessionFile("best_config.txt")),
                        "NCCL_MIN_NCHANNELS=16");

        const ScriptedCluster honoured(log, "NCCL_ALGO: {values: [null, Ring]}",
                                       "[ -n \"$NCCL_ALGO\" ]");
        VERIFY_STATUS(honoured.ringside("tune"), 0);
        QCOMPARE(honoured.review()->answer.outcome, Outcome::Gain);
    }

    void aFailedRunIsExplained()
    {
        const ScriptedCluster cluster(MadeUpJob().text(), Buffers,
                                      "[ -n \"$NCCL_BUFFSIZE\" ] && cat error.txt && exit 3");
        cluster.write("error.txt",
                      MadeUpJob().line(1, "!Error: failed to extend /dev/shm/nccl-a1 to 9 bytes"));
        VERIFY_CONTAINS(cluster.ringside("tune").output, "--shm-size");
    }

    void aNodeStatesItsFacts()
    {
        const Sandbox sandbox;
        sandbox.write("sys/class/infiniband/mlx5_0/ports/1/state", "4: ACTIVE\n");
        sandbox.write("sys/class/infiniband/mlx5_0/ports/1/rate", "400 Gb/sec (4X NDR)\n");
        sandbox.write("sys/module/nvidia/version", "570.86\n");
        sandbox.write("bin/nvidia-smi", "#!/bin/sh\necho 'NVIDIA H100 80GB HBM3, 570.86'\n");
        sandbox.write("bin/lspci",
                      "#!/bin/sh\necho 'ACSCtl: SrcValid+'; echo 'ACSCtl: SrcValid-'\n");
        const Config config = parseConfig("test_config: {command: 'true', launcher: "
                                          "none}\noptimize_params: {A: {values: [1, 2]}}",
                                          "c.yaml")
                                  .result()
                                  .value();
        LaunchRequest request = config.launchRequest({});
        request.variables.push_back(
            {"PATH", sandbox.path("bin") + ':' + qEnvironmentVariable("PATH")});
        const auto place = PreparedHost::prepare(localHost(), config.hostSetup(), sandbox.path(),
                                                 [] { return false; });
        const QString facts =
            probeNodes(request, place.value(), *noAllocation(), {}, sandbox.path());
        for (const char *fact :
             {" memlock ", " port mlx5_0 ACTIVE 400\n", " gpu NVIDIA H100 80GB HBM3\n",
              " driver 570.86\n", " peermem no\n", " acs 1"})
            VERIFY_CONTAINS(facts, fact);
    }
};

RINGSIDE_TEST(StartCheckTest)
#include "start_check_test.moc"
