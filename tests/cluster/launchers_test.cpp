#include "cluster/launchers/launcher.h"
#include "store/results_file.h"
#include "support/slurm_cluster.h"
#include "support/ssh_server.h"
#include "support/stand_ins.h"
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

        const Finished doctor = sandbox.ringside("doctor");
        VERIFY_STATUS(doctor, 0);
        VERIFY_CONTAINS(doctor.output, "1 knob arrived unchanged");
        sandbox.shell("rm got.*");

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
                                        {.program = "my-launcher",
                                         .processes = 6,
                                         .templateWords = {"x", "{ranks}", "{command}"}},
                                        {"probe", "a b"},
                                        {{"SET", "1,2"}, {"GONE", std::nullopt}}};
            const Invocation made = request.invocation({});
            QCOMPARE(made.words.last(2), request.command);
            VERIFY_CONTAINS(made.pasteable(), QRegularExpression("SET[= ]1,2"));
            VERIFY_CONTAINS(made.pasteable(), "-u GONE");
            const bool launches = launcher->startsRanksOnOtherNodes();
            QCOMPARE(made.words.first(), launches ? "my-launcher" : "probe");
            QCOMPARE(made.words.contains("6"), launches);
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

    void intelMpi()
    {
        const QString launcher = qEnvironmentVariable("RINGSIDE_TEST_INTEL_MPIEXEC");
        REQUIRE_OR_SKIP(!launcher.isEmpty(),
                        "Intel MPI's mpiexec.hydra in RINGSIDE_TEST_INTEL_MPIEXEC");
        Sandbox sandbox;
        checkRanksGetVariables(
            sandbox,
            "launcher: intel, mpi_hosts: 'localhost:2', bind_to: none, launcher_path: " + launcher,
            2);
    }

    void realTorchrun()
    {
        const QString launcher = qEnvironmentVariable("RINGSIDE_TEST_TORCHRUN");
        if (launcher.isEmpty())
            QSKIP("PyTorch is too large to install for the tests. RINGSIDE_TEST_TORCHRUN may name "
                  "its torchrun.");
        Sandbox sandbox;
        checkRanksGetVariables(
            sandbox, "launcher: torchrun, num_processes: 2, launcher_path: " + launcher, 2);
    }

    void standIns_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("line");
        const QString pyxis = ", container: {runtime: pyxis, image: image.sqsh, mounts: [/tmp]}";
        const QString apptainer =
            ", container: {runtime: apptainer, image: image.sqsh, mounts: [/tmp]}";
        QTest::newRow("pals") << "launcher: pals, mpi_hosts: 'a:1,b:1'"
                              << "mpiexec -n 2 --ppn 1 --hosts a,b --env FIXED=1,2";
        QTest::newRow("flux") << "launcher: flux, num_processes: 2, num_nodes: 2"
                              << "flux run -N 2 -n 2 ./rank.sh";
        QTest::newRow("torchrun") << "launcher: torchrun, num_processes: 2"
                                  << "torchrun --nnodes 1 --nproc-per-node 2";
        QTest::newRow("custom")
            << R"(num_processes: 2, launcher_template: [jsrun, -n, "{ranks}", env, "{variables}", "{command}"])"
            << "jsrun -n 2 env FIXED=1,2";
        QTest::newRow("custom flags")
            << R"(num_processes: 2, launcher_template: [mpiexec, -n, "{ranks}", "--env {variables}", "{command}"])"
            << "mpiexec -n 2 --env FIXED=1,2";
        QTest::newRow("pyxis") << "num_processes: 2" + pyxis << "--container-image=./image.sqsh";
        QTest::newRow("pyxis, torchrun")
            << "launcher: torchrun, num_processes: 2" + pyxis << ",/tmp:/tmp";
        QTest::newRow("pyxis, mpirun") << "launcher: openmpi, " + openMpi() + pyxis << "srun -n 1";
        QTest::newRow("apptainer") << openMpi() + apptainer << "-B /tmp image.sqsh env";
        QTest::newRow("apptainer, torchrun")
            << "launcher: torchrun, num_processes: 2" + apptainer << "apptainer exec --nv";
    }
    void standIns()
    {
        QFETCH(QString, keys);
        QFETCH(QString, line);
        Sandbox sandbox;
        useStandIns(sandbox, {"mpiexec", "flux", "torchrun", "jsrun", "srun", "apptainer"});
        sandbox.write("image.sqsh", "export KNOB=of-the-image FIXED=of-the-image\n");
        checkRanksGetVariables(sandbox, keys, 2);
        VERIFY_CONTAINS(sandbox.read("stand-in/launches"), line);
    }

    void aContainerGetsThePluginAndNoSecretOnItsLine()
    {
        for (const Container::Runtime runtime :
             {Container::Runtime::Pyxis, Container::Runtime::Apptainer}) {
            const LaunchRequest request{&srunLauncher(),
                                        {.container = Container{runtime, "image"}},
                                        {"probe"},
                                        {{"NCCL_TUNER_PLUGIN", "/tables/libnccl-tuner-ringside.so"},
                                         {"HF_TOKEN", secretPlaceholder("HF_TOKEN")}}};
            const Invocation made = request.invocation({.folder = "/work"});
            VERIFY_CONTAINS(
                made.words.join(' '),
                QRegularExpression(
                    "-B /work -B /tables |mounts=/work:/work,/tables:/tables .*env=HF_TOKEN"));
            QCOMPARE(secretNamesIn(made.words.join(' ')), QStringList());
        }
        Sandbox sandbox;
        useStandIns(sandbox, {"apptainer"});
        sandbox.write("image", "");
        sandbox.write("config.yaml", "test_config: {command: [echo], container: {runtime: "
                                     "apptainer, image: image, mounts: ['/tmp:/nowhere']}}\n"
                                     "optimize_params: {A: {values: [1]}}");
        VERIFY_CONTAINS(sandbox.ringside("doctor").output, "the container lacks /nowhere");
    }

    void torchrunReachesOtherNodesBySsh()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server({.prelude = "export KNOB=of-the-profile"});
        Sandbox sandbox;
        useStandIns(sandbox, {"torchrun"});
        // Both names lead to the one server.
        sandbox.write("stand-in/bin/ssh",
                      QString("#!/bin/sh\nexec %1 -F %2 cluster sh\n")
                          .arg(QStandardPaths::findExecutable("ssh"), server.configFile()));
        const QString keys = "launcher: torchrun, mpi_hosts: 'a:2,b:2'";
        checkRanksGetVariables(sandbox, keys, 4);
        VERIFY_CONTAINS(sandbox.read("stand-in/launches"),
                        "--node-rank 1 --nnodes 2 --nproc-per-node 2 --master-addr a ");

        sandbox.write("rank.sh", "#!/bin/sh\n[ $GROUP_RANK = 0 ] || { until [ -s ranks ]; do sleep "
                                 "0.1; done; exit 3; }\necho $PPID >> ranks\nexec sleep 20\n");
        VERIFY_CONTAINS(sandbox.ringside("tune --max-runs 1").errors, "exited with status 3");
        QTRY_VERIFY(!isAlive(sandbox.read("ranks").section('\n', 0, 0).toLongLong()));
    }

    void aLimitOfTheSetUpReachesTheRanks()
    {
        const Sandbox sandbox;
        sandbox.write("config.yaml",
                      "test_config: {command: [sh, -c, 'echo score=$(ulimit -l)'], metrics: "
                      "{score: 'score=(.*)'}, setup: [ulimit -l 48], "
                          + openMpi()
                          + "}\noptimize_params: {A: {values: [1]}}\noptimization: {max_runs: 1}");
        sandbox.ringside("tune");
        const Session session = sandbox.review()->session();
        QCOMPARE(session.runs.at(0).value, 48);
        VERIFY_CONTAINS(readDetails(session, 1).value().command,
                        "prlimit --memlock=49152:49152 -- sh");
        // Other nodes may lack a limit that this one has already.
        sandbox.shell("ulimit -l 48; ringside tune");
        VERIFY_CONTAINS(readDetails(sandbox.review()->session(), 1).value().command,
                        "prlimit --memlock=49152: -- sh");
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
