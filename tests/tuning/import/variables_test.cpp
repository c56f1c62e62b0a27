#include "support/made_up_sweep.h"
#include "support/suite.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/exports.h"
#include "tuning/import/launch_line.h"
#include "tuning/import/logged_variables.h"

using namespace ringside;

class VariablesTest : public QObject
{
    Q_OBJECT

    static LoggedSetting settingIn(const QString &lines)
    {
        LoggedVariables variables;
        for (const QString &line : lines.split('\n'))
            variables.read(line);
        return variables.take();
    }

private slots:
    void findsVariables_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<Setting>("expected");
        const Setting tree = {{"NCCL_ALGO", "Tree"}};
        QTest::newRow("trace") << "+ export 'A=x y'\n+ A='x y'\n++ export B=1 C=2\n+ unset C\n+ i=3"
                               << Setting{{"A", "x y"}, {"B", "1"}};
        QTest::newRow("exported later") << "+ A=1\n+ export A" << Setting{{"A", "1"}};
        QTest::newRow("before a command") << "+ NCCL_ALGO=Tree\n+ srun -N2 x" << tree;
        QTest::newRow("mpirun") << "me@host:~$ B=2 mpirun -np 2 -x A=1,2 -x PATH --mca pml ucx x"
                                << Setting{{"A", "1,2"}, {"B", "2"}, {"OMPI_MCA_pml", "ucx"}};
        QTest::newRow("mpiexec") << "mpiexec -n 2 -genv A 1 x" << Setting{{"A", "1"}};
        QTest::newRow("PALS") << "mpiexec --ppn 4 --env=NCCL_ALGO=Tree x" << tree;
        QTest::newRow("srun") << "+ srun --export=ALL,A=1,B=x,y x"
                              << Setting{{"A", "1"}, {"B", "x,y"}};
        QTest::newRow("continued")
            << "$ mpirun \\\n  -np 2 -x \\\n> NCCL_ALGO=Tree \\\n  x" << tree;
        QTest::newRow("continued from a variable")
            << "NCCL_ALGO=Tree \\\n ./all_reduce_perf -g 8" << tree;
        QTest::newRow("no launcher") << "me@a:~/x$ NCCL_ALGO=Tree ./all_reduce_perf" << tree;
        QTest::newRow("wrapper") << "% NCCL_ALGO=Tree ./go.sh" << tree;
        QTest::newRow("root") << "[root@a x]# export NCCL_ALGO=Tree" << tree;
        QTest::newRow("two commands")
            << "(venv) me@a:~$ export NCCL_ALGO=Tree; ./all_reduce_perf -g 2" << tree;
        QTest::newRow("not exported") << "$ NCCL_ALGO=Tree\n$ ./all_reduce_perf" << Setting();
        QTest::newRow("next command")
            << "$ NCCL_ALGO=Tree ./all_reduce_perf\n$ ./all_reduce_perf" << Setting();
        QTest::newRow("removed") << "$ export NCCL_ALGO=Tree\n$ env -u NCCL_ALGO ./all_reduce_perf"
                                 << Setting();
        QTest::newRow("comment") << "# export NCCL_ALGO=Tree\n+ mpirun -np 2 x" << Setting();
        QTest::newRow("expanded") << "$ a=Tree\n$ mpirun -x NCCL_ALGO=${a} x" << tree;
        QTest::newRow("dump") << "HOME=/home/me\nNCCL_ALGO=Tree\nCUDA_HOME=/x" << tree;
        QTest::newRow("announced") << "=== Testing NCCL_ALGO=Tree, NCCL_PROTO=default ===" << tree;
        QTest::newRow("listed") << "  NCCL_ALGO: Tree" << tree;
        QTest::newRow("NCCL") << "n:1:1 [0] NCCL INFO NCCL_PROTO set by environment to LL128\nNCCL "
                                 "INFO NCCL_BUFFSIZE set by environment to 8."
                              << Setting{{"NCCL_PROTO", "LL128"}, {"NCCL_BUFFSIZE", "8"}};
        QTest::newRow("NCCL's other forms")
            << "NCCL INFO NCCL_IB_HCA set to mlx5_0:1\nNCCL INFO TUNER/Plugin: Plugin name set by "
               "env to t.so\nNCCL INFO P2P Chunksize set to 8"
            << Setting{{"NCCL_IB_HCA", "mlx5_0:1"}, {"NCCL_TUNER_PLUGIN", "t.so"}};
        QTest::newRow("set by a plugin")
            << "NCCL INFO Using network x\nNCCL INFO NET/OFI Setting NCCL_PROTO to simple\nNCCL "
               "INFO NCCL_PROTO set by environment to simple"
            << Setting();
        QTest::newRow("secrets and job ids")
            << "+ export HF_TOKEN=abc SLURM_JOB_ID=7 MASTER_PORT=1" << Setting();
    }
    void findsVariables()
    {
        QFETCH(QString, lines);
        QFETCH(Setting, expected);
        for (const QString prefix : {"", "2026-02-03T10:11:12.1234567Z ", "[10:11:12] ", " 0: "}) {
            const LoggedSetting setting =
                settingIn(prefix + QString(lines).replace('\n', '\n' + prefix));
            QCOMPARE(setting.variables, expected);
            QVERIFY2(setting.isKnown, qPrintable(prefix));
        }
    }

    void someLinesTellNothing()
    {
        for (const QString &lines :
             {MadeUpSweep().text(), QString("mpirun -np 2 -x NCCL_ALGO=$algo x"),
              QString("$ mpirun $NCCL_ENV -np 2 x"), QString("Please set NCCL_ALGO=Tree"),
              QString("# Overall = Coll. Init + Compute + MPI_Wait"),
              QString("Try: mpirun --help")}) {
            const LoggedSetting setting = settingIn(lines);
            QVERIFY2(!setting.isKnown && setting.variables.isEmpty(), qPrintable(lines));
        }
    }

    void readsTheScaleOfALaunch()
    {
        for (const char *command :
             {"mpirun -np 16 -H a:8,b:8 osu_allreduce -n 3", "srun -N2 --ntasks-per-node=8 osu_bw",
              "mpirun -n 16 -N 8 x", "A=1 /usr/bin/mpirun --map-by ppr:8:node -np 16 x",
              "mpiexec.hydra -ppn 8 -n 16 IMB-MPI1"}) {
            const Workload workload = workloadLaunchedBy(command);
            QVERIFY2(workload.ranks == 16 && workload.nodes == 2, command);
        }
    }

    void pairsEachLogWithItsDumpOfEnv()
    {
        const Sandbox sandbox;
        const QString usual = "HOME=/home/"
                              "private\nAPI_KEY=hunter2hunter2\nPBS_JOBID=%1\nMPICH_GPU_SUPPORT_"
                              "ENABLED=1\nBASH_FUNC_ml%%=() {\n  eval x\n}\n";
        for (const int job : {1, 2, 3}) {
            sandbox.write(QString("logs/all_reduce_output.dat.%1").arg(job),
                          MadeUpSweep{.bandwidth = job == 3 ? 80.0 : 10, .seed = job}.text());
            sandbox.write(QString("logs/env.dat.%1").arg(job),
                          usual.arg(job)
                              + (job == 3 ? "NCCL_NET=AWS Libfabric\nLD_LIBRARY_PATH=/plugin:/lib\n"
                                          : "LD_LIBRARY_PATH=/lib\n"));
        }
        sandbox.write("logs/all_reduce_output.dat.4",
                      MadeUpSweep{.bandwidth = 10, .seed = 4}.text());
        QVERIFY(importInto(sandbox, "logs").skipped.empty());
        const ReviewPtr review = imported(sandbox).at(0);
        QCOMPARE(review->answer.recommended, Setting({{"NCCL_NET", "AWS Libfabric"}}));
        QCOMPARE(review->session().runs.at(3).phase, Phase::Unknown);
        VERIFY_CONTAINS(envExport(review->history, review->answer),
                        "export LD_LIBRARY_PATH=/plugin:/lib\n");
        const QByteArray stored = sandbox.readBytes("i.db");
        QVERIFY(!stored.contains("hunter2") && !stored.contains("/home/private"));
    }

    void anUnknownSettingIsNotTheDefaults_data()
    {
        QTest::addColumn<QString>("known");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("all unknown") << "" << "measured";
        QTest::newRow("slower defaults")
            << MadeUpSweep{.bandwidth = 10, .seed = 5}.repeated() << "measured";
        QTest::newRow("a knob as fast")
            << MadeUpSweep{.seed = 5}.repeated("NCCL_ALGO=Tree") << "measured";
        QTest::newRow("a faster knob")
            << MadeUpSweep{.bandwidth = 90, .seed = 5}.repeated("NCCL_ALGO=Tree") << "gain";
    }
    void anUnknownSettingIsNotTheDefaults()
    {
        QFETCH(QString, known);
        QFETCH(QString, outcome);
        const Sandbox sandbox;
        for (const int seed : {1, 2, 3})
            sandbox.write(QString("logs/%1.log").arg(seed), MadeUpSweep{.seed = seed}.text());
        sandbox.write("logs/known.log", known);
        importInto(sandbox, "logs");
        const ReviewPtr review = imported(sandbox).at(0);
        QCOMPARE(outcomeNames.name(review->answer.outcome), outcome);
        VERIFY_CONTAINS(describeAnswer(review->history, review->answer).paragraph(),
                        "setting is unknown");
    }

    void pairsTheLaunchesOfStandardErrorWithTheTables()
    {
        const Sandbox sandbox;
        const QString trace = "+ srun hostname\n+ srun ./all_reduce_perf\n+ export "
                              "NCCL_ALGO=Tree\n+ srun ./all_reduce_perf\n";
        sandbox.write("logs/a.out", MadeUpSweep().text() + MadeUpSweep{.seed = 2}.text());
        sandbox.write("logs/a.err", trace);
        sandbox.write("logs/b.o17", MadeUpSweep{.seed = 3}.text());
        sandbox.write("logs/b.e17", trace);
        QVERIFY(importInto(sandbox, "logs").skipped.empty());
        const Session session = imported(sandbox).at(0)->session();
        QCOMPARE(session.runs.at(0).phase, Phase::Baseline);
        QCOMPARE(session.setting(session.runs.at(1)), Setting({{"NCCL_ALGO", "Tree"}}));
        QCOMPARE(session.runs.at(2).phase, Phase::Unknown);
    }
};

RINGSIDE_TEST(VariablesTest)
#include "variables_test.moc"
