#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/tables/size_plan.h"

#include <unistd.h>

using namespace ringside;

/// Checks the rules file against the Open MPI that is installed.
class OpenMpiTest : public QObject
{
    Q_OBJECT

    static constexpr auto Quick =
        "--oversubscribe --mca pml ob1 --mca btl self,vader --mca mpi_yield_when_idle 1";

    /// Returns the algorithm that rank 0 ran most often at each size. `script` sets variables.
    static QMap<qint64, QString> picks(const Sandbox &sandbox, const QString &script, int ranks,
                                       const QString &benchmark)
    {
        sandbox.write(
            "spy",
            "#!/bin/sh\nexport LD_PRELOAD=\"$(ldd $1 | awk '/libasan/ { print $3 "
            "}') " RINGSIDE_TEST_PROGRAMS
            "/libspying-mpi.so\"\n[ $OMPI_COMM_WORLD_RANK = 0 ] || exec >/dev/null\nexec \"$@\"\n");
        const Finished finished = sandbox.shell(
            QString("%1; %2 --allow-run-as-root %3 -n %4 ./spy " RINGSIDE_PROGRAMS
                    "/cpu-tests/%5 -n 20 -c 0")
                .arg(script, openMpiProgram(), Quick, QString::number(ranks), benchmark));
        QMap<qint64, QString> found;
        QMap<QString, int> counts;
        for (const QString &line : finished.output.split('\n')) {
            if (line.startsWith("spy "))
                ++counts[line.sliced(4)];
            else if (const qint64 size = line.simplified().section(' ', 0, 0).toLongLong();
                     size > 0 && !counts.isEmpty())
                found[size] = std::ranges::max_element(counts).key();
            if (line.contains("float"))
                counts.clear();
        }
        return found;
    }

    /// Returns the algorithm that the runs of each value of the one knob were seen to use.
    static QMap<QString, QString> algorithmsOf(const Sandbox &sandbox)
    {
        const ReviewPtr review = sandbox.review();
        const Curves curves = readCurves(review->session(), review->history.trialRunIds).value();
        QMap<QString, QString> found;
        for (const Run &run : review->session().runs) {
            if (const Setting setting = review->session().setting(run); !setting.isEmpty())
                found[setting.first()] =
                    run.state == RunState::Ok ? curves.at(run.id).back().algo : "";
        }
        return found;
    }

private slots:
    void eachCollectiveSwitchesAtTheSizeThatTheBenchmarkPrints_data()
    {
        QTest::addColumn<QString>("collective");
        QTest::addColumn<QString>("own");
        for (const auto &[collective, own] :
             {std::pair("all_reduce", "allreduce"), std::pair("all_gather", "allgather"),
              std::pair("alltoall", "alltoall"), std::pair("broadcast", "bcast"),
              std::pair("reduce", "reduce"), std::pair("reduce_scatter", "reduce_scatter_block")})
            QTest::addRow("%s", collective) << collective << own;
    }
    void eachCollectiveSwitchesAtTheSizeThatTheBenchmarkPrints()
    {
        QFETCH(QString, collective);
        QFETCH(QString, own);
        const Workload workload{.collective = collective, .ranks = 4};
        const auto rule = [&](const QString &algorithm) {
            return openMpiFormat()
                .ruleFor({{"OMPI_MCA_coll_tuned_" + own + "_algorithm", algorithm}}, {}, workload)
                .value();
        };
        const Sandbox sandbox;
        sandbox.write(
            "rules", "# A comment\n"
                         + openMpiFormat().write(
                             {{workload, {{0, rule("1")}, {4096, rule("2")}, {8193, rule("1")}}}}));
        const QString first = rule("1").title;
        const QString second = rule("2").title;
        QCOMPARE(picks(sandbox,
                       "export OMPI_MCA_coll_tuned_use_dynamic_rules=1 "
                       "OMPI_MCA_coll_tuned_dynamic_rules_filename=rules",
                       4, collective + "_perf -b 2K -e 16K -f 2")
                     .values(),
                 (QStringList{first, second, second, first}));
    }

    void eachStepIsSeenToRunItsAlgorithm()
    {
        const Sandbox sandbox;
        sandbox.write(
            "config.yaml",
            QString("test_config: {test_name: all_gather_perf, test_dir: " RINGSIDE_PROGRAMS
                    "/cpu-tests, minbytes: 1K, maxbytes: 8K, stepfactor: 2, iterations: 5, "
                    "num_processes: 3, launcher_path: %1, launcher_args: '%2'}\n"
                    "fixed_env_vars: {OMPI_MCA_coll_tuned_use_dynamic_rules: 1}\n"
                    "optimize_params: {OMPI_MCA_coll_tuned_allgather_algorithm: {values: "
                    "[1, 2, 4]}}\noptimization: {score: per_size}\n")
                .arg(openMpiProgram(), Quick));
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        QCOMPARE(algorithmsOf(sandbox),
                 (QMap<QString, QString>{{"1", "linear"}, {"2", "bruck"}, {"4", "ring"}}));
    }

    void acrossNodesOpenMpi5ObeysTheKnobAndTheRules()
    {
        const QString launcher = qEnvironmentVariable("RINGSIDE_TEST_OTHER_MPIRUN");
        REQUIRE_OR_SKIP(!launcher.isEmpty() && geteuid() == 0 && isInstalled("tc"),
                        "Open MPI 5, root and iproute2");
        const Sandbox sandbox;
        if (!sandbox.hasNetworkNamespaces())
            QSKIP("The kernel grants no network namespace here.");
        sandbox.write(
            "config.yaml",
            QString("test_config: {test_name: all_reduce_perf, test_dir: " RINGSIDE_PROGRAMS
                    "/cpu-tests, minbytes: 1K, maxbytes: 2K, stepfactor: 2, iterations: 2, "
                    "warmup_iters: 0, mpi_hosts: 'a1:2,a3:2', num_processes: 4, bind_to: none, "
                    "launcher_path: %1}\n"
                    "fixed_env_vars: {OMPI_MCA_coll_tuned_use_dynamic_rules: 1, "
                    "LD_LIBRARY_PATH: %2}\n"
                    "optimize_params: {OMPI_MCA_coll_tuned_allreduce_algorithm: {values: "
                    "[3, 4]}}\noptimization: {score: per_size}\n")
                .arg(launcher, QDir::cleanPath(launcher + "/../../lib")));
        VERIFY_STATUS(sandbox.run({RINGSIDE_SOURCE "/tests/support/shaped-cluster", sandbox.path(),
                                   RINGSIDE_PROGRAMS "/ringside-agent", "tune"}),
                      0);
        const ReviewPtr review = sandbox.review();
        VERIFY_CONTAINS(review->history.sample.library, "v5.");
        QCOMPARE(algorithmsOf(sandbox),
                 (QMap<QString, QString>{{"3", "recursive_doubling"}, {"4", "ring"}}));
        // The defaults keep han, and whatever chooses an algorithm sets it aside.
        const auto hasHan = [&](const Setting &setting) {
            return std::ranges::count(review->history.config->variables(setting),
                                      "OMPI_MCA_coll_han_priority", &Variable::name)
                   == 0;
        };
        QVERIFY(hasHan({}) && !hasHan({{"OMPI_MCA_coll_tuned_allreduce_algorithm", "4"}})
                && !hasHan({{"OMPI_MCA_coll_tuned_dynamic_rules_filename", "rules"}}));
    }

    void aTunedTableIsLoadedPickedAndConfirmed()
    {
        const Sandbox sandbox;
        VERIFY_STATUS(sandbox.ringside("init --library openmpi --per-size --budget 10"), 0);
        VERIFY_STATUS(
            sandbox.run({"ringside", "tune", "--set",
                         "test_config.launcher_path=" + openMpiProgram(), "--set",
                         QString("test_config.launcher_args=") + Quick, "--set",
                         "test_config.maxbytes=256K", "--set", "test_config.iterations=50"}),
            0);
        const QString database = sandbox.database();
        VERIFY_STATUS(sandbox.ringside("export --format openmpi --output rules " + database), 0);

        const SizePlan plan = SizePlan::of(sandbox.review()).value();
        const QString benchmark = "all_reduce_perf -b 1K -e 256K -f 2";
        const QMap<qint64, QString> usual = picks(sandbox, "true", 2, benchmark);
        const QMap<qint64, QString> picked = picks(sandbox, ". ./rules.env", 2, benchmark);
        QCOMPARE(picked.size(), 9);
        for (std::size_t i = 0; i < plan.table.size(); ++i) {
            const QString choice = plan.choiceTitle({i, i, plan.table[i]}).section(',', 0, 0);
            QCOMPARE(picked[plan.sweep.sizes[i]],
                     choice == "Defaults" ? usual[plan.sweep.sizes[i]] : choice);
        }

        const Finished confirmed = sandbox.ringside("confirm --rounds 2 --json " + database);
        VERIFY_STATUS(confirmed, 0);
        QCOMPARE(confirmed.json()["sessions"][0]["confirmation"]["over_defaults"]["by_size"]
                     .toArray()
                     .size(),
                 9);
        const ReviewPtr review = sandbox.review();
        const QString file = review->session()
                                 .setting(review->session().runs.at(1))
                                 .value("OMPI_MCA_coll_tuned_dynamic_rules_filename");
        // Where noise hid the gain, the export kept the defaults, and the unproven table was run.
        QVERIFY(!sandbox.read(file).isEmpty());
        QCOMPARE(sandbox.read("rules").endsWith(sandbox.read(file)), !plan.unproven);
    }
};

RINGSIDE_TEST(OpenMpiTest)
#include "open_mpi_test.moc"
