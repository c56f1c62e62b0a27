#include "store/results_file.h"
#include "support/sandbox.h"
#include "support/slurm_cluster.h"
#include "support/suite.h"

using namespace ringside;

#define SKIP_WITHOUT_TORCHRUN()                                                                    \
    if (torchrun().isEmpty())                                                                      \
    QSKIP("PyTorch is too large to install for the tests. RINGSIDE_TEST_TORCHRUN may name its "    \
          "torchrun.")

class RealJobTest : public QObject
{
    Q_OBJECT

    /// Writes job.yaml for a script that never ends. Its steps take `time` after a slow start.
    static void writeJob(const Sandbox &sandbox, const QString &time, const QString &rest)
    {
        sandbox.write(
            "train.sh",
            "#!/bin/sh\n" + time
                + "\nfor step in $(seq 9999); do\n[ $step -gt 2 ] && now=$time || now=5000\n"
                  "echo \"steps: $step loss: ${loss:-2.5} iter time (s): $now.$((step % 2))\"; "
                  "sleep 0.03; done\n");
        sandbox.write("job.yaml", "test_config: {command: [./train.sh], timeout: 60}\nsteps: {log: "
                                  "deepspeed_pipeline, count: 20}\n"
                                      + rest);
    }

    static QString torchrun() { return qEnvironmentVariable("RINGSIDE_TEST_TORCHRUN"); }

private slots:
    void aScriptIsMeasuredByItsStepsAndGuardedByItsLoss()
    {
        const Sandbox sandbox;
        writeJob(sandbox,
                 "case $MODE in good) time=80 ;; slow) time=300 ;; broken) time=10 loss=nan ;; *) "
                 "time=100 ;; esac",
                 "optimize_params: {MODE: {values: [good, slow, broken]}}\noptimization: {method: "
                 "grid, baseline_runs: 2, validation_runs: 3}");
        VERIFY_STATUS(sandbox.ringside("tune --config job.yaml"), 0);
        const ReviewPtr review = sandbox.review();
        QCOMPARE(review->answer.recommended, Setting({{"MODE", "good"}}));
        QCOMPARE(review->answer.value.value_or(0), 80.05);
        const Session &session = review->session();
        for (const Run &run : session.runs) {
            QCOMPARE(run.state, run.knob(0) == "broken" ? RunState::WrongResults : RunState::Ok);
            if (run.value && run.phase == Phase::Search)
                QCOMPARE(session.exactMetric(run, "steps_counted") < 20, run.knob(0) == "slow");
        }
        const Finished checked = sandbox.ringside(
            "steps --config job.yaml " + sandbox.sessionFile("test_outputs/run_0001/output.log"));
        VERIFY_CONTAINS(checked.output, "step_s is 100, over 20 of");
    }

    void aWinnerIsConfirmedOnTheRealJob()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=$((10 + ${A:-0} + ${B:-0})).$((call % 2))",
                          "A: {values: [null, 5]}, B: {values: [null, 3]}",
                          "method: grid, validation_runs: 3");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        writeJob(sandbox, "echo \"$A$B\" >> seen; time=$((100 - ${A:-0} - ${B:-0}))", "");
        const QString command = "confirm --on job.yaml --rounds 3 " + sandbox.database();
        VERIFY_CONTAINS(sandbox.ringside(command + " --dry-run").output, "./train.sh");
        const Finished confirmed = sandbox.ringside(command);
        VERIFY_STATUS(confirmed, 0);
        QCOMPARE(sandbox.shell("sort -u seen").output, "\n53\n");
        QCOMPARE(sandbox.review()->answer.value.value_or(0), 92.05);
    }

    void aJobKeepsItsOwnVariablesAndCanRuleTheWinnerOut()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=$((10 + ${A:-0})).$((call % 2))", "A: {values: [null, 5]}",
                          "method: grid, validation_runs: 3");
        sandbox.write("config.yaml", sandbox.read("config.yaml") + "\nfixed_env_vars: {B: bench}");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const QString tuned = sandbox.database();
        writeJob(sandbox, "echo \"$A$B\" >> seen; time=100; [ $A = 1 ] || loss='tensor(nan)'", "");
        VERIFY_STATUS(sandbox.shell("A=1 B=job ringside confirm --on job.yaml " + tuned), 1);
        QCOMPARE(sandbox.shell("sort -u seen").output, "1job\n5job\n");
        QVERIFY(!sandbox.ringside("export " + tuned).output.contains("export A=5"));
    }

    void aShortRunIsNeitherAStallNorAWin()
    {
        const Sandbox sandbox;
        writeJob(
            sandbox, "time=100",
            "optimize_params: {MODE: {values: [same, late, quits]}}\noptimization: {max_runs: 30}");
        const QString script = sandbox.read("train.sh");
        const auto tuneWith = [&](const QString &line) {
            sandbox.write("train.sh",
                          QString(script).replace("echo \"steps", line + "\necho \"steps"));
            sandbox.ringside("tune --config job.yaml");
            return sandbox.review();
        };
        QCOMPARE(
            tuneWith("[ \"$MODE\" != late ] || now=$((step < 9 ? 150 : 50))")->answer.recommended,
            Setting({{"MODE", "late"}}));
        const ReviewPtr quitting =
            tuneWith("[ \"$MODE\" != quits ] || { now=50; [ $step -lt 5 ] || exit 0; }");
        QVERIFY(quitting->answer.endsJobEarly && quitting->answer.recommended.isEmpty());
    }

    void stepsAreCountedOnceHoweverTheyArePrinted()
    {
        const Sandbox sandbox;
        sandbox.write("job.yaml", "test_config: {command: [x], metrics: {step_ms: 'step "
                                  "(?<step>\\d+) took (\\S+)'}}\nsteps: {warmup: 0}");
        QString own;
        QString trainer;
        for (int line = 0; line < 24; ++line) {
            own += QString("\repoch %1 step %2 took 5").arg(line / 8).arg(line / 2 % 4);
            trainer +=
                QString("{'loss': 2.5, 'num_input_tokens_seen': %1, 'train_runtime': %1.0}\n")
                    .arg(line / 2 + 1);
        }
        VERIFY_CONTAINS(
            sandbox.ringside("steps --config job.yaml " + sandbox.write("own.log", own)).output,
            "12 of the 12");
        VERIFY_CONTAINS(sandbox.ringside("steps " + sandbox.write("hf.log", trainer)).output,
                        "is 1.00, over 10 of the 12");
        VERIFY_CONTAINS(
            sandbox.ringside("steps " + sandbox.write("plain.log", "{'loss': 2.5}")).output,
            "include_num_input_tokens_seen");
    }

    void aConfigWithoutAMetricIsShownButNotRun()
    {
        const Sandbox sandbox;
        VERIFY_STATUS(
            sandbox.run({"ringside", "init", "--from-command",
                         "torchrun --nnodes=2 --nproc_per_node 8 --node_rank $R train.py --lr 3"}),
            0);
        VERIFY_CONTAINS(sandbox.ringside("tune --dry-run").output,
                        QRegularExpression("--nnodes 2 --nproc-per-node 8 .* train.py --lr 3"));
        const Finished refused = sandbox.ringside("tune");
        VERIFY_STATUS(refused, 2);
        VERIFY_CONTAINS(refused.errors, "No metric is chosen");
    }

    void aDdpScriptIsTunedThroughTorchrun()
    {
        SKIP_WITHOUT_TORCHRUN();
        const Sandbox sandbox;
        sandbox.write(
            "config.yaml",
            QString("test_config: {launcher: torchrun, launcher_path: %1, num_processes: 2, "
                    "command: [%2/tests/training/train.py],\n"
                    "  metrics: {step_ms: 'step (?<step>\\d+) .* took (\\S+)', loss: 'loss "
                    "(\\S+)'}}\nsteps: {warmup: 5}\nfixed_env_vars: {GLOO_SOCKET_IFNAME: lo}\n"
                    "optimize_params: {RATE: {values: ['0.02', '1000000']}}\noptimization: {guard: "
                    "loss, method: grid, baseline_runs: 1, validation_runs: 0, repeat_runs: 0}")
                .arg(torchrun(), RINGSIDE_SOURCE));
        sandbox.ringside("tune");
        const Session session = sandbox.review()->session();
        QCOMPARE_GE(session.runs.size(), 3U);
        for (const Run &run : session.runs)
            QCOMPARE(run.state, run.knob(0) == "1000000" ? RunState::WrongResults : RunState::Ok);
    }

    void ourBenchmarkForTorchrunPrintsEachCollective_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::newRow("one node") << "";
        QTest::newRow("two nodes") << "slurm: {nodes: 2, allocation: session}";
    }
    void ourBenchmarkForTorchrunPrintsEachCollective()
    {
        SKIP_WITHOUT_TORCHRUN();
        Sandbox sandbox;
        QFETCH(QString, nodes);
        std::optional<SlurmCluster> cluster;
        if (!nodes.isEmpty()) {
            REQUIRE_OR_SKIP(SlurmCluster::isAvailable(), "Slurm");
            QVERIFY(cluster.emplace(sandbox).isReady());
        }
        sandbox.write(
            "config.yaml",
            QString(
                "test_config: {launcher: torchrun, launcher_path: %1, num_processes: 4, test_name: "
                "all_reduce_perf, minbytes: 1K, maxbytes: 4K, iterations: 3}\n"
                "fixed_env_vars: {GLOO_SOCKET_IFNAME: lo}\noptimize_params: {A: {values: [1]}}\n"
                "optimization: {max_runs: 1, start_check: skip}\nstudy: {collectives: [all_reduce, "
                "all_gather, reduce_scatter, broadcast, reduce, alltoall]}\n%2")
                .arg(torchrun(), nodes));
        sandbox.ringside("tune");
        const std::vector<Session> parts = readSessions(sandbox.database()).value();
        QCOMPARE(parts.size(), 6U);
        for (const Session &part : parts) {
            QVERIFY2(part.runs.at(0).value > 0, qPrintable(part.runs.at(0).reason));
            QCOMPARE(part.workloads.at(0).ranks, 4);
        }
    }
};

RINGSIDE_TEST(RealJobTest)
#include "real_job_test.moc"
