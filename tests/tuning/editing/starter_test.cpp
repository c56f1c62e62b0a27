#include "base/yaml_text.h"
#include "cluster/launchers/launcher.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/editing/estimate.h"
#include "tuning/editing/starter.h"

using namespace ringside;

class StarterTest : public QObject
{
    Q_OBJECT

    static QString firstFinding(const QString &text)
    {
        const std::vector<ConfigIssue> all = parseConfig(text, {}).issues.all;
        return all.empty() ? QString() : all.front().problem.text() + '\n' + text;
    }

private slots:
    void everySetOfAnswersGivesACleanConfig()
    {
        Random random(15);
        int made = 0;
        for (int round = 0; round < 400; ++round) {
            const int nodes = 1 + int(random.below(2));
            const Result<QString> text = starterConfig(
                {Library(random.below(3)), starterCollectives()[qsizetype(random.below(6))], nodes,
                 4, random.below(2) == 0 ? QString() : QString("a, b").left(3 * nodes - 2),
                 Fabric(random.below(7)), launchers()[random.below(launchers().size())],
                 random.below(2) == 0 ? "40" : "2h", "/my tests"});
            made += text ? 1 : 0;
            QVERIFY2(!text || (firstFinding(*text).isEmpty() && text->count('\n') < 70),
                     qPrintable(firstFinding(*text)));
        }
        QVERIFY(made > 250);
    }

    void aLaunchLineIsRunAsItWas_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("command");
        QTest::newRow("mpirun")
            << "$ mpirun -np 16 -H a:8,b:8 \\\n --mca pml ucx -x PATH -x 'NCCL_IB_HCA=x:1,y:1' "
               "--tag-output /t/all_gather_perf -b 8 -e 1G -d half 2>&1 | tee log"
            << "mpirun --np 16 -H a:8,b:8 --mca pml ucx -x PATH --tag-output -x "
               "NCCL_IB_HCA=x:1,y:1 /t/all_gather_perf -b 8 -e 1G -d half";
        QTest::newRow("mpiexec") << "mpiexec -n 4 -ppn 2 -genv A 1 reduce_perf"
                                 << "mpiexec -n 4 -ppn 2 -genv A 1 reduce_perf";
        QTest::newRow("srun") << "A=1 srun -N2 --ntasks=8 --mpi=pmix --export=ALL,B=x,y -l env C=2 "
                                 "./all_reduce_perf -g 1"
                              << "env A=1 B=x,y C=2 srun -n 8 --export=ALL --kill-on-bad-exit=1 "
                                 "-N2 --mpi=pmix -l ./all_reduce_perf -g 1";
        QTest::newRow("pals")
            << "mpiexec -n 8 --ppn 4 --depth=8 --cpu-bind depth --env A=1,2 ./all_reduce_perf"
            << "mpiexec -n 8 --ppn 4 --depth=8 --cpu-bind depth --env A=1,2 ./all_reduce_perf";
        QTest::newRow("pals with a variable")
            << "mpiexec -n $N --hosts a,b --ppn 4 all_reduce_perf"
            << "mpiexec -n 8 --ppn 4 --hosts a,b -n '$N' all_reduce_perf";
        QTest::newRow("intel") << "mpirun -n 16 -ppn 8 -hosts a,b -genv A 1 all_reduce_perf"
                               << "mpiexec -n 16 -ppn 8 -hosts a,b -genv A 1 all_reduce_perf";
        QTest::newRow("mpich") << "mpiexec -n 16 -hosts a:8,b:8 all_reduce_perf"
                               << "mpiexec -n 16 -hosts a:8,b:8 all_reduce_perf";
        QTest::newRow("flux") << "flux run -N 2 -n 16 -g 1 -x --env=A=1 all_reduce_perf"
                              << "env A=1 flux run -n 16 -N 2 -g 1 -x all_reduce_perf";
        QTest::newRow("jsrun") << "A=1 jsrun -n 2 -a 6 ./all_reduce_perf -b 8"
                               << "jsrun -n 2 -a 6 env A=1 ./all_reduce_perf -b 8";
        QTest::newRow("apptainer")
            << "mpirun -np 2 singularity exec --rocm -B /d --env A=1 x.sif all_reduce_perf"
            << "mpirun --np 2 -x A=1 singularity exec --rocm -B /w -B /d x.sif env A=1 "
               "all_reduce_perf";
        QTest::newRow("a script's lines")
            << "cd /j && /v/bin/python -u -m torch.distributed.run --nproc_per_node=8 -r 3 "
               "pretrain_gpt.py 'a;b' 1>log; echo done # now"
            << "/v/bin/torchrun --nnodes 1 --nproc-per-node 8 --master-addr 127.0.0.1 "
               "pretrain_gpt.py 'a;b'";
        QTest::newRow("after make") << "make all_reduce_perf && mpirun -np 2 ./all_reduce_perf"
                                    << "mpirun --np 2 ./all_reduce_perf";
        QTest::newRow("torchrun in a shell")
            << "srun -N1 -o out bash -c 'torchrun --nproc_per_node 2 pretrain_gpt.py'"
            << "torchrun --nnodes 1 --nproc-per-node 2 --master-addr 127.0.0.1 pretrain_gpt.py";
        QTest::newRow("deepspeed") << "time A=1 deepspeed --num_gpus 8 pretrain_gpt.py"
                                   << "env A=1 deepspeed --num_gpus 8 pretrain_gpt.py";
        QTest::newRow("torchrun in srun")
            << "srun -N2 --container-image=/i.sqsh --container-mounts=/d:/e torchrun --nnodes $N "
               "--nproc_per_node=8 --rdzv_endpoint $M:1 -m torchtitan.train --x 1"
            << "srun -n 2 -N 2 --ntasks-per-node=1 -w NODE1,NODE2 --cpu-bind=none --export=ALL "
               "--kill-on-bad-exit=1 --container-image=/i.sqsh "
               "--container-mounts=/w:/w,/d:/e --container-workdir=/w torchrun --nnodes 2 "
               "--nproc-per-node 8 --master-addr NODE1 -m torchtitan.train --x 1";
    }
    void aLaunchLineIsRunAsItWas()
    {
        QFETCH(QString, line);
        QFETCH(QString, command);
        const QString text = configFromLaunchLine(line).value();
        QCOMPARE(firstFinding(text).contains("No shell reads"), command.contains('$'));
        QVERIFY2(firstFinding(text).isEmpty() || command.contains('$'),
                 qPrintable(firstFinding(text)));
        Config config = parseConfig(text, {}).result().value();
        config.space = {};
        const QRegularExpression incidental(
            R"( --(master-port |container-name=)\S+| sh -c '[^']*')");
        QCOMPARE(
            config.launchRequest({}).invocation({.folder = "/w"}).pasteable().remove(incidental),
            command);
        QVERIFY(!configFromLaunchLine(line.left(8)));
    }

    void aLaunchLineKeepsWhatItAsksFor()
    {
        const auto configOf = [](const QString &line, const QString &more = {}) {
            return parseConfig(configFromLaunchLine(line).value() + more, {}).result().value();
        };
        const Config config = configOf("module load a; srun -N4 -p gpu --gpus-per-node=8 -c 96 "
                                       "torchrun --nproc_per_node 8 a.py");
        QCOMPARE(config.place.setup, QStringList("module load a"));
        const NodeRequest request = config.nodePolicy().request;
        QCOMPARE(request.nodes, 4);
        QCOMPARE(request.partition + request.gpusPerNode + request.flags.join(' '), "gpu8-c 96");
        for (const char *line : {"srun -N2 --ntasks-per-node=4 all_reduce_perf",
                                 "mpiexec -n 8 --ppn 4 all_reduce_perf"}) {
            const NodeRequest job = configOf(line, "batch: {system: slurm}").nodePolicy().request;
            QVERIFY(job.nodes == 2 && job.ranks == 8);
        }
        VERIFY_CONTAINS(
            firstFinding(configFromLaunchLine("torchrun --nnodes=$N pretrain_gpt.py").value()),
            "$N is passed on");
        QVERIFY(
            !parseConfig(configFromLaunchLine("torchrun --nnodes=$N a.py")->replace("$N", "4"), {})
                 .config);
        QVERIFY(!configFromLaunchLine("accelerate launch --num_machines 2 a.py"));
    }

    void anMpiJobCarriesItsConfigAndNoSecret()
    {
        const Sandbox sandbox;
        sandbox.write(
            "config.yaml",
            "test_config: {command: [sh, -c, 'echo \"$(echo score=${A:-1})\"'], metrics: {score: "
            "'score=(.*)'}, num_processes: 16, num_nodes: 2, launcher_path: ./launch}\n"
            "fixed_env_vars: {HF_TOKEN: hf_sesame123456}\noptimize_params: {A: {values: "
            "[2]}}\noptimization: {max_runs: 2}\n");
        const QString text =
            sandbox
                .ringside("mpijob --image i:2 --volume v --name j --agent " RINGSIDE_PROGRAMS
                          "/ringside-agent")
                .output;
        QVERIFY(!text.contains("sesame"));
        const YamlNode job = parseYaml(text).value();
        QCOMPARE(nodeAt(job, {"spec", "slotsPerWorker"})->text, "8");
        QCOMPARE(nodeAt(job, {"spec", "mpiReplicaSpecs", "Worker", "replicas"})->text, "2");

        // The launcher's command is run as Kubernetes would run it, and then once more, as after a
        // failure.
        const YamlNode pod =
            nodeAt(job, {"spec", "mpiReplicaSpecs", "Launcher", "template", "spec", "containers"})
                ->children.at(0);
        const auto asRun = [&](QString own) {
            return own.replace("$$", "$").replace("/ringside/j", sandbox.path("j"));
        };
        sandbox.write("j/launch", "#!/bin/sh\necho \"$*\" >> lines; echo score=1");
        for (int start = 0; start < 2; ++start)
            sandbox.run(
                {"env", "HF_TOKEN=hf_sesame123456",
                 "RINGSIDE_CONFIG=" + asRun(pod.find(u"env")->children.at(0).find(u"value")->text),
                 "sh", "-c", asRun(pod.find(u"command")->children.at(2).text)});
        QCOMPARE(sandbox.read("j/lines").count("--hostfile /etc/mpi/hostfile --map-by ppr:8:node"),
                 2);
        VERIFY_CONTAINS(sandbox.read("j/lines"), "$(echo score=${A:-1})");
    }

    void initWritesOnceAndStartsFromASession()
    {
        const Sandbox sandbox;
        VERIFY_STATUS(sandbox.ringside("init --library rccl --hosts a,b --fabric roce"), 0);
        VERIFY_CONTAINS(sandbox.read("config.yaml"), "NCCL_IB_QPS_PER_CONNECTION");
        VERIFY_CONTAINS(sandbox.ringside("check").output, "0 warnings");
        VERIFY_STATUS(sandbox.ringside("init"), 2);
        VERIFY_STATUS(sandbox.ringside("init --output - --fabric rope"), 2);

        writeLegacyDatabase(sandbox.path("old.db"),
                            {{R"({"NCCL_IB_TC": 1, "NCCL_ALGO": "Ring"})", 40}});
        const Config legacy =
            parseConfig(sandbox.ringside("init --from old.db --output -").output, {})
                .result()
                .value();
        QCOMPARE(legacy.space.names(), QStringList({"NCCL_IB_TC", "NCCL_ALGO"}));
        QCOMPARE(legacy.warmStart, QStringList(sandbox.path("old.db")));

        for (const QString mode : {"1", "2"})
            sandbox.write("logs/" + mode,
                          "+ export SAME=1 MODE=" + mode + '\n' + MadeUpLog().text());
        VERIFY_STATUS(sandbox.ringside("import logs --into i.db"), 0);
        const Config imported =
            parseConfig(sandbox.ringside("init --from i.db --output -").output, {})
                .result()
                .value();
        QCOMPARE(imported.space.knobs().back().values, QStringList({"1", "2"}));
        QCOMPARE(imported.launchOptions.processes, 4);
    }

    void initAsksAtATerminal()
    {
        REQUIRE_OR_SKIP(isInstalled("script"), "script(1)");
        const Sandbox sandbox;
        const Finished finished =
            sandbox.shell("printf 'rcl\\nrccl\\nalltoall\\n1\\n4\\n\\n30m\\n\\n' | TERM=xterm "
                          "script -qec 'ringside init' /dev/null");
        VERIFY_CONTAINS(finished.output, "Did you mean rccl?");
        const Config config = readConfig(sandbox.path("config.yaml")).result().value();
        QCOMPARE(config.benchmark.testName, "alltoall_perf");
        QCOMPARE(config.launchOptions.processes, 4);
        QCOMPARE(config.search.maxSeconds, 1800);
    }

    void estimatesTheCost()
    {
        const Config config = parseConfig("test_config: {test_name: all_reduce_perf, "
                                          "num_processes: 8, gpus_per_rank: 2, timeout: 600}\n"
                                          "optimize_params: {A: {type: integer, range: [1, 10]}, "
                                          "B: {type: integer, range: [1, 10]}}\n"
                                          "constraints: [A <= B]\noptimization: {max_runs: 30}",
                                          {})
                                  .result()
                                  .value();
        const Estimate known = estimateOf(config, RunTime{120});
        QCOMPARE(known.settings, 55);
        QCOMPARE(known.runs, 30);
        QCOMPARE(known.seconds, 3600);
        QCOMPARE(known.gpuHours, 16);
        QCOMPARE(estimateOf(config, {}).figures()[2].second, "≤ 5 h 00 min");

        const Sandbox sandbox;
        sandbox.configure("echo score=1", "A: {values: [1]}", "max_runs: 2");
        Config earlier = readConfig(sandbox.path("config.yaml")).result().value();
        earlier.workFolder = sandbox.path();
        QVERIFY(!earlierRunTime(earlier));
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        QVERIFY(earlierRunTime(earlier).value().seconds > 0);
    }
};

RINGSIDE_TEST(StarterTest)
#include "starter_test.moc"
