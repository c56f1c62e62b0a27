#include "cluster/launchers/launcher.h"
#include "support/slurm_cluster.h"
#include "support/suite.h"

using namespace ringside;

class LaunchersTest : public QObject
{
    Q_OBJECT

    /// Checks the variables that the ranks get. Every rank writes them to a file of its own.
    static void checkRanksGetVariables(Sandbox &sandbox, const QString &launcher, int ranks)
    {
        const QString hostile = "a b,c'\"$(touch pwned)`x`;*";
        sandbox.setVariable("KNOB", "from the shell");
        sandbox.write("rank.sh", "#!/bin/sh\nprintf '%s|%s|%s\\n' \"${KNOB-unset}\" \"$FIXED\" "
                                 "\"$1\" > \"$(mktemp got.XXXXXX)\"\necho score=1\n");
        sandbox.write("config.yaml",
                      QString("test_config: {command: [./rank.sh, 'x{KNOB}'], metrics: {score: "
                              "'score=(.*)'}, timeout: 60, %1}\n"
                              "fixed_env_vars: {FIXED: '1,2'}\noptimize_params: {KNOB: {type: "
                              "categorical, values: ['%2']}}\n"
                              "optimization: {baseline_runs: 1, validation_runs: 0}\n")
                          .arg(launcher, QString(hostile).replace('\'', "''")));
        const QString expected = QString(hostile + "|1,2|x" + hostile + '\n').repeated(ranks)
                                 + QString("unset|1,2|x\n").repeated(ranks);
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        QCOMPARE(sandbox.shell("sort got.*; rm got.*").output, expected);

        sandbox.write("pasted.sh", sandbox.ringside("tune --dry-run").output);
        QVERIFY(sandbox.shell("ls got.*").status != 0);
        VERIFY_STATUS(sandbox.run({"sh", "-e", "pasted.sh"}), 0);
        QCOMPARE(sandbox.shell("sort got.*").output, expected);
        QVERIFY(!QFile::exists(sandbox.path("pwned")));
    }

    static QString openMpi()
    {
        return "num_processes: 2, launcher_args: --oversubscribe, bind_to: none, launcher_path: "
               + openMpiProgram();
    }

private slots:
    void everyLauncherCarriesARequestWithoutAConfig()
    {
        QSet<QString> names;
        for (const Launcher *launcher : launchers()) {
            names << launcher->name();
            QCOMPARE(launcherNamed(launcher->name()), launcher);
            const LaunchRequest request{launcher,
                                        {.program = "my-launcher", .processes = 6},
                                        {"probe", "a b"},
                                        {{"SET", "1,2"}, {"GONE", std::nullopt}}};
            const Invocation made = request.invocation({});
            QCOMPARE(made.words.last(2), request.command);
            VERIFY_CONTAINS(made.pasteable(), QRegularExpression("SET[= ]1,2"));
            VERIFY_CONTAINS(made.pasteable(), "-u GONE");
            const bool launches = launcher->startsRanksOnOtherNodes();
            QCOMPARE(made.words.first(), launches ? "my-launcher" : "probe");
            QCOMPARE(made.words.contains("6"), launches);
            QCOMPARE(launcher->spreadFlags(2, 3, {}).join(' ').contains('3'), launches);
            QVERIFY(!launcher->matchesVersionOutput("something else 1.0"));
        }
        QCOMPARE(std::size_t(names.size()), launchers().size());
    }

    void buildsTheLegacyToolsCommand()
    {
        const Config config =
            parseConfig("test_config: {test_name: all_reduce_perf, test_dir: /opt/t, minbytes: 8, "
                        "maxbytes: 1G, stepfactor: 2, gpus_per_rank: 1,\n"
                        "  iterations: 20, warmup_iters: 5, check_iters: 1, mpi_hosts: 'a:8,b:8', "
                        "num_processes: 16, bind_to: numa,\n"
                        "  oob_tcp_if: e0, btl_tcp_if: e1, test_args: -d half}\n"
                        "fixed_env_vars: {NCCL_DEBUG: VERSION}\noptimize_params: {NCCL_IB_TC: "
                        "{type: categorical, values: [104]}}",
                        {})
                .result()
                .value();
        QCOMPARE(
            config.launchRequest({{"NCCL_IB_TC", "104"}}).invocation({.isRoot = true}).pasteable(),
            "mpirun --np 16 --allow-run-as-root -H a:8,b:8 --bind-to numa --mca "
            "oob_tcp_if_include e0 --mca btl_tcp_if_include e1 "
            "-x NCCL_DEBUG=VERSION -x NCCL_IB_TC=104 /opt/t/all_reduce_perf -b 8 -e 1G -f 2 "
            "-g 1 -n 20 -w 5 -c 1 -d half");
        QVERIFY(!config.launchRequest({}).invocation({}).words.contains("--allow-run-as-root"));
    }

    void none()
    {
        Sandbox sandbox;
        checkRanksGetVariables(sandbox, "launcher: none", 1);
    }

    void openMpiWithAHostFile()
    {
        Sandbox sandbox;
        sandbox.write("hosts", "localhost slots=2\n");
        checkRanksGetVariables(sandbox, openMpi() + ", hostfile: hosts", 2);
    }

    void anotherOpenMpi()
    {
        const QString launcher = qEnvironmentVariable("RINGSIDE_TEST_OTHER_MPIRUN");
        REQUIRE_OR_SKIP(!launcher.isEmpty(),
                        "another version's mpirun in RINGSIDE_TEST_OTHER_MPIRUN");
        Sandbox sandbox;
        checkRanksGetVariables(sandbox,
                               "num_processes: 2, mpi_hosts: 'localhost:2', bind_to: none, "
                               "btl_tcp_if: lo, launcher_path: "
                                   + launcher,
                               2);
        QCOMPARE(launcherWithVersion(sandbox.run({launcher, "--version"}).output),
                 launcherNamed("openmpi"));
    }

    void mpich()
    {
        REQUIRE_OR_SKIP(isInstalled("mpiexec.hydra"), "MPICH");
        Sandbox sandbox;
        checkRanksGetVariables(sandbox, "launcher: mpich, num_processes: 2", 2);
    }

    void srun()
    {
        REQUIRE_OR_SKIP(SlurmCluster::isAvailable(), "Slurm and root");
        Sandbox sandbox;
        const SlurmCluster cluster(sandbox);
        QVERIFY(cluster.isReady());
        checkRanksGetVariables(sandbox, "launcher: srun, num_processes: 2, mpi_hosts: 'n1:1,n2:1'",
                               2);
    }

    void aTimeoutEndsTheRanks()
    {
        const Sandbox sandbox;
        sandbox.write("rank.sh", "#!/bin/sh\necho $$ >> ranks\necho begun\nexec sleep 300\n");
        sandbox.write("config.yaml", "test_config: {command: [./rank.sh], timeout: 3, " + openMpi()
                                         + "}\n"
                                           "optimize_params: {A: {type: categorical, values: "
                                           "[1]}}\noptimization: {max_runs: 1}\n");
        VERIFY_STATUS(sandbox.ringside("tune"), 1);
        QCOMPARE(sandbox.review()->session().runs.at(0).state, RunState::Timeout);
        VERIFY_CONTAINS(sandbox.read(sandbox.sessionFile("test_outputs/run_0001/output.log")),
                        "begun");
        const QStringList ranks = sandbox.read("ranks").split('\n', Qt::SkipEmptyParts);
        QCOMPARE(ranks.size(), 2);
        QVERIFY(!isAlive(ranks[0].toLongLong()) && !isAlive(ranks[1].toLongLong()));
    }

    void theDemoTunesRealCollectives()
    {
        Sandbox sandbox;
        sandbox.setVariable("DISPLAY", sandbox.path("no-such-display:0"));
        const Finished finished = sandbox.ringside(
            "demo --iterations 4 --validation-runs 2 --output-dir optimization_runs");
        VERIFY_STATUS(finished, 0);
        VERIFY_CONTAINS(finished.output, "vs baseline");
        const ReviewPtr review = sandbox.review();
        QCOMPARE(review->answer.successes, review->answer.runs);
        QCOMPARE(review->history.workload.title(), "all_reduce, 2 ranks on 1 node, 64 KiB");
        VERIFY_CONTAINS(sandbox.read(sandbox.sessionFile("best_config.txt")),
                        "export OMPI_MCA_coll_tuned_use_dynamic_rules=1");
    }
};

RINGSIDE_TEST(LaunchersTest)
#include "launchers_test.moc"
