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
                 Fabric(random.below(4)), launchers()[random.below(launchers().size())],
                 random.below(2) == 0 ? "40" : "2h", "/my tests"});
            made += text ? 1 : 0;
            QVERIFY2(!text || (firstFinding(*text).isEmpty() && text->count('\n') < 60),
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
    }
    void aLaunchLineIsRunAsItWas()
    {
        QFETCH(QString, line);
        QFETCH(QString, command);
        const QString text = configFromLaunchLine(line).value();
        QCOMPARE(firstFinding(text), "");
        Config config = parseConfig(text, {}).result().value();
        config.space = {};
        QCOMPARE(config.launchRequest({}).invocation({}).pasteable(), command);
        QVERIFY(!configFromLaunchLine(line.left(8)));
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
