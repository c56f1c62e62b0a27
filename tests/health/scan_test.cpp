#include "cluster/node_list.h"
#include "store/results_file.h"
#include "store/session_lock.h"
#include "support/scripted_nodes.h"
#include "support/slurm_cluster.h"
#include "support/ssh_server.h"
#include "support/suite.h"
#include "tuning/remote/placement.h"

#include "health/scan_answer.h"
#include <csignal>

using namespace ringside;

class ScanTest : public QObject
{
    Q_OBJECT

    /// Returns the bad nodes, the suspects and the bad pairs, with "|" between them.
    static QString summaryOf(const Finished &scan)
    {
        QStringList parts;
        for (const char *key : {"bad_nodes", "suspect_nodes", "bad_pairs"})
            parts << QJsonDocument(scan.json()[key].toArray()).toJson(QJsonDocument::Compact);
        return scan.status == 0 ? parts.join('|').remove(QRegularExpression("[][\"]")) : scan.all();
    }

private slots:
    void hostFilesOfAnyLauncherAreRead()
    {
        QCOMPARE(hostsText(parseNodeList("# all\nb slots=4 max_slots=8 # new\r\nc:2\n\nd\nd\n"
                                         "e[1-2] slots = 3\nf")
                               .value()),
                 "b:4,c:2,d:2,e1:3,e2:3,f");
        QCOMPARE(parseNodeList("a\nb[2-1]").error().line, 2);
    }

    void aHangACrashAndASlowNodeAreResults()
    {
        const ScriptedNodes nodes(11,
                                  "*n02*) cat slow.txt;; *n05*) sleep 100;; *n11*) exit 139;; "
                                  "n07:2,n08:2) cat slow.txt;;",
                                  "timeout: 2");
        const Finished scan = nodes.ringside("scan --config config.yaml --json --good-nodes good");
        QCOMPARE(summaryOf(scan), "n02,n05,n11||n07,n08");
        QVERIFY(scan.json()["rounds"].toInt() <= 4);
        QCOMPARE(nodes.read("good").simplified(), "n01 n03 n04 n06 n07 n08 n09 n10");
        QCOMPARE(nodes.calls().count("n07:2,n08:2"), 2);

        const Finished again = nodes.ringside("scan --fail-on-problem --pair n01,n02 "
                                              + QFileInfo(nodes.database()).path());
        VERIFY_STATUS(again, 1);
        for (const char *part : {"--exclude='n[02,05,11]'", "did not end within", "-H n01:2,n02:2",
                                 "of the 55 pairs were tested"})
            VERIFY_CONTAINS(again.output, part);
        VERIFY_CONTAINS(nodes.ringside("analyze " + nodes.database()).errors, "ringside scan ");
    }

    void aQuickScanNamesNoPathFromOneTest()
    {
        health::ScanTests tests;
        tests.session = {"quick"};
        std::vector<NodeTest> &pairs = tests.workloadNamed("pairs").tests;
        for (int first = 0; first < 8; ++first) {
            tests.nodeNamed(QString("n%1").arg(first));
            for (int second = 0; second < first; ++second)
                pairs.push_back({second, first, first == 5 && second == 2 ? 20.0 : 50.0});
        }
        const health::ScanAnswer once = health::ScanAnswer::of(tests);
        QVERIFY(once.overall.badPairs.empty() && once.suspectPairs.size() == 1);
        tests.workloads.front().tests.push_back({2, 5, 20});
        const health::ScanAnswer twice = health::ScanAnswer::of(tests);
        QVERIFY(twice.overall.badPairs.size() == 1 && twice.suspectPairs.empty());
    }

    void theTestsOfARoundRunAtOnce()
    {
        // No test ends before all of its round have begun.
        const ScriptedNodes nodes(
            40, "*) until [ $(wc -l < calls) -ge 20 ]; do sleep 0.2; done; cat fast.txt;;");
        const Finished scan = nodes.ringside("scan --config config.yaml --json");
        QCOMPARE(summaryOf(scan), "||");
        QCOMPARE(scan.json()["rounds"].toInt(), 1);
    }

    void everyMethodFindsItsFault()
    {
        const auto scan = [](const char *method, const QString &cases) {
            return ScriptedNodes(8, cases).ringside("scan --config config.yaml --json --method "
                                                    + QString(method));
        };
        QCOMPARE(summaryOf(scan("all-pairs", "n02:2,n07:2) exit 1;;")), "||n02,n07");
        QCOMPARE(summaryOf(scan("halving", "n03*,*,*|*,n03*,*|*,*,n03*) cat slow.txt;;")), "n03||");
        QCOMPARE(summaryOf(scan("single", "n04:2) cat slow.txt;;")), "n04||");
        VERIFY_STATUS(scan("fastest", {}), 2);
    }

    void aBrokenSetUpBlamesNoNodeAndCanBeMended()
    {
        const ScriptedNodes nodes(20, "*) echo 'alltoall_perf: not found' >&2; exit 127;;");
        const Finished broken = nodes.ringside("scan --config config.yaml");
        VERIFY_STATUS(broken, 1);
        VERIFY_CONTAINS(broken.errors, "No test worked");
        QCOMPARE(nodes.calls().size(), 10);
        QCOMPARE(summaryOf(nodes.ringside("scan --json " + nodes.database())), "||");
        nodes.script("*n09*) cat slow.txt;;");
        QCOMPARE(summaryOf(nodes.ringside("scan --json --resume " + nodes.database())), "n09||");
    }

    void aKilledScanGoesOnWhereItWas()
    {
        const ScriptedNodes nodes(8, "n03:2,n04:2) cat slow.txt;; *n03*) sleep 100;;");
        const auto process = nodes.startRingside("scan --config config.yaml");
        QTRY_VERIFY_WITH_TIMEOUT(nodes.calls().size() == 6
                                     && readSessions(nodes.database()).value()[0].runs.size() == 5,
                                 30'000);
        process->kill();
        process->waitForFinished();
        const Finished early = nodes.ringside("scan --json " + nodes.database());
        QCOMPARE(summaryOf(early), "|n03|");
        QCOMPARE(early.json()["finished"], false);
        nodes.script("*n03*) cat slow.txt;;");
        QCOMPARE(summaryOf(nodes.ringside("scan --json --resume " + nodes.database())), "n03||");
        QCOMPARE(nodes.calls().count("n01:2,n02:2"), 1);
    }

    void aFaultOfAllNodesIsRecorded()
    {
        const ScriptedNodes nodes(4, "*) cat debug.txt fast.txt;;");
        nodes.write("debug.txt", MadeUpJob().with("/GDRDMA", ""));
        const Finished scan =
            nodes.ringside("scan --config config.yaml --json --set optimization.start_check=stop");
        QCOMPARE(summaryOf(scan), "||");
        QCOMPARE(scan.json()["findings"][0]["rule"], "gdr-off");
    }

    void theStartersConfigScansAndDoesNotTune()
    {
        const Sandbox sandbox;
        VERIFY_STATUS(sandbox.ringside("init --scan --hosts gpu[001-256] --launcher srun"), 0);
        VERIFY_STATUS(sandbox.ringside("check"), 0);
        VERIFY_STATUS(sandbox.ringside("tune --dry-run"), 2);
        const QStringList lines =
            sandbox.ringside("scan --config config.yaml --dry-run --exclude gpu[002,101]")
                .output.split('\n')
                .filter("alltoall_perf");
        QCOMPARE(lines.size(), 127);
        VERIFY_CONTAINS(lines.first(), "srun -n 16 -N 2 --ntasks-per-node=8 -w gpu001,gpu003 ");
    }

    void aSessionLeavesNodesOut()
    {
        const ScriptedNodes nodes(3, {}, "num_processes: 6");
        nodes.write("config.yaml",
                    nodes.read("config.yaml") + "optimize_params: {A: {values: [1]}}");
        VERIFY_CONTAINS(nodes.ringside("tune --dry-run --exclude n02").output,
                        QRegularExpression("--np 4 .*-H n01:2,n03:2 "));
        VERIFY_STATUS(nodes.ringside("tune --dry-run --exclude n[01-03]"), 2);
        nodes.write("hosts", "n01.site slots=2\nn02.site slots=2\nn03.site slots=2\n");
        VERIFY_STATUS(nodes.ringside("tune --max-runs 2 --exclude n01 --set test_config.mpi_hosts= "
                                     "--set test_config.hostfile=hosts"),
                      0);
        QCOMPARE(nodes.calls().last(), "n02.site:2,n03.site:2");
        VERIFY_STATUS(nodes.ringside("tune --exclude n02 --resume " + nodes.database()), 2);
    }

    void aScanOnAHostOutlivesTheLaptop()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server;
        const ScriptedNodes nodes(6, "*n04*) until [ -e go ]; do sleep 0.1; done; cat slow.txt;;");
        const auto laptop = nodes.startRingside("scan --config config.yaml" + server.flags());
        QTRY_COMPARE_WITH_TIMEOUT(nodes.calls().size(), 3, 60'000);
        laptop->kill();
        laptop->waitForFinished();
        nodes.write("go", {});
        const QString there = server.home(placementOf(nodes.database()).value().path);
        QTRY_VERIFY_WITH_TIMEOUT(SessionLock::state(there) != SessionLock::State::Held, 30'000);
        QCOMPARE(summaryOf(nodes.ringside("scan --json --follow --resume " + nodes.database())),
                 "n04||");
    }

    void slurmGivesTheNodes_data()
    {
        QTest::addColumn<QString>("launcher");
        for (const char *launcher : {"srun, launcher_args: --nodes=2 --mpi=pmix", "openmpi"})
            QTest::addRow("%s", launcher) << launcher;
    }
    void slurmGivesTheNodes()
    {
        REQUIRE_OR_SKIP(SlurmCluster::isAvailable(), "Slurm and root");
        QFETCH(QString, launcher);
        Sandbox sandbox;
        const SlurmCluster cluster(sandbox);
        QVERIFY(cluster.isReady());
        const QString test =
            sandbox.write("test", "#!/bin/sh\n[ $SLURMD_NODENAME = n1 ] && echo score=5\n");
        sandbox.write(
            "config.yaml",
            QString("test_config: {command: %1, metrics: {score: 'score=(.+)'}, launcher: "
                    "%2}\nslurm: {nodes: 2}\n")
                .arg(test, launcher));
        QCOMPARE(summaryOf(sandbox.ringside("scan --config config.yaml --json --method single")),
                 "n2||");
        QTRY_COMPARE_WITH_TIMEOUT(cluster.jobs(), QStringList(), 30'000);
    }
};

RINGSIDE_TEST(ScanTest)
#include "scan_test.moc"
