#include "benchlog/call_log.h"
#include "benchlog/failure.h"
#include "benchlog/log_reader.h"
#include "support/fixtures.h"
#include "support/made_up_sweep.h"
#include "support/suite.h"

using namespace ringside;

class LogFormsTest : public QObject
{
    Q_OBJECT

    static QString osu()
    {
        return "# OSU MPI Allreduce Latency Test v7.4\n# Datatype: MPI_INT.\n# Size  Avg "
               "Latency(us)\n4  2.00\n8  2.01\n16  12.50\n";
    }
    static QString imb()
    {
        return "# Benchmarking PingPong\n# #processes = 2\n  #bytes #repetitions  t[usec]  "
               "Mbytes/sec\n  0  1000  0.2  0.00\n 16  1000  0.4  20.00\n";
    }
    static LogRun onlyRun(const QString &text)
    {
        const BenchLog log = parseBenchLog(text);
        return log.runs.size() == 1 ? log.runs[0] : LogRun{.reason = "not one run"};
    }
    static bool readsAlike(const QString &text, const QString &plain)
    {
        return onlyRun(text).status == LogStatus::Ok && onlyRun(text).rows == onlyRun(plain).rows;
    }
    static QString compact(const QJsonObject &json)
    {
        return QJsonDocument(json).toJson(QJsonDocument::Compact);
    }

private slots:
    void everyFormatIsReadBehindAnyPrefix()
    {
        for (const QString form :
             {"2026-02-03 10:11:%1,123 - bench - INFO - %2", "INFO:root:%2", "[INFO] [10:11:%1] %2",
              "Feb  3 10:11:%1 gpu01 job[17]: %2", "I0203 10:11:%1.123456  412 run.py:88] %2",
              "(Worker pid=77, ip=10.0.0.%1) %2", "test\tRun it\t2026-02-03T10:11:%1.1Z %2",
              "[pod/mpi-launcher-x7/main] %2", "    %1\t%2", "./logs/a.out:%1:%2", "#12 %1.345 %2",
              "gpu01 | %2", "time=10:11:%1 level=info msg=\"%2\" job=7", "[1,0]<stdout>: %2"}) {
            for (const QString &plain : {osu(), imb(), MadeUpLog().text()}) {
                QString text;
                for (int number = 8; const QString &line : plain.split('\n'))
                    text += QString(form)
                                .replace("%1", QString::number(number++).rightJustified(
                                                   2, form.contains(":%1") ? '0' : ' '))
                                .replace("%2", line)
                            + '\n';
                QVERIFY2(readsAlike(text, plain), qPrintable(text));
            }
        }
    }

    void tagsInsideRowsLoseNothing()
    {
        const QString plain = MadeUpLog().text();
        const QString debug = "node0:1:1 [0] NCCL INFO Channel 00 : 0[0] -> 1[1] via P2P\n";
        for (const auto &[own, other] : QList<std::pair<QString, QString>>{
                 {"[1,0]<stdout>:", "[1,3]<stdout>:"},
                 {"Tue Feb  3 10:11:12 2026[1,0]<stdout>:", "[1,0]<stderr>:"},
                 {"[0] ", "[3] "}}) {
            for (const QString &between : {QString(), QString(own + debug), QString(other + debug),
                                           QString(other + "warning: 3 of 4\n")}) {
                QString text = own + QString(plain).replace('\n', '\n' + own);
                text.replace(QRegularExpression("(sum  -1|\\d  0(?=  ))"), "\\1" + between + own);
                QVERIFY2(readsAlike(text, plain), qPrintable(text));
            }
        }
    }

    void logsAreReadInsideJson()
    {
        const QString plain = MadeUpLog().text();
        QString docker;
        QJsonArray lines;
        for (const QString &line : plain.split('\n')) {
            lines.append(line + '\n');
            for (const QString &piece : {line.left(30), QString(line.mid(30) + '\n')})
                docker +=
                    compact(
                        {{"log", piece}, {"stream", "stdout"}, {"time", "2026-02-03T10:11:12.5Z"}})
                    + '\n';
        }
        QVERIFY(readsAlike(docker, plain));
        const Sandbox sandbox;
        const QJsonObject cell{
            {"cell_type", "code"},
            {"source", QJsonArray{"%env NCCL_ALGO=Tree\n", "!./all_reduce_perf"}},
            {"outputs", QJsonArray{QJsonObject{{"text", lines}}}}};
        const QString notebook = QJsonDocument(QJsonObject{{"cells", QJsonArray{cell}}}).toJson();
        QVERIFY(readsAlike(notebook, plain));
        VERIFY_CONTAINS(parseBenchLog(notebook.chopped(20)).failure, "The JSON is damaged");
        sandbox.write("a.ipynb", notebook);
        importInto(sandbox, "a.ipynb");
        QCOMPARE(imported(sandbox).at(0)->history.fixed, Variables({{"NCCL_ALGO", "Tree"}}));
    }

    void readsTheJsonOfNcclTests()
    {
        const QString half = "{'time':46.2144,'alg_bw':22.689,'bus_bw':34.034,'nwrong':0.0}";
        const QString row = "{'size':1048576,'count':262144,'type':'float','redop':'sum','root':'  "
                            " -1','out_of_place':"
                            + half + ",'in_place':" + half + '}';
        const QString file =
            QString("{'version':3,'start_time':'2026-05-06 "
                    "07:08:09','args':['./all_reduce_perf','-J','o.json'],'env':['DB=x:hunter2@h',"
                    "'NCCL_NET=AWS "
                    "Libfabric'],'nccl_version':22903,'config':{'nthreads':1,'ngpus':2,'devices':[{"
                    "'hostname':'a',"
                    "'device_info':'H100'},{'hostname':'b','device_info':'H100'}]},'results':["
                    + row + "],'out_of_bounds':{'count':0}}")
                .replace('\'', '"');
        const LogRun run = onlyRun(file);
        QCOMPARE(run.status, LogStatus::Ok);
        QCOMPARE(Workload::of(run).fullTitle(),
                 "all_reduce, 4 ranks on 2 nodes, 1 MiB, -g 2, H100");
        QCOMPARE(run.rows.at(0).metric("time_ip"), 46.21);
        QCOMPARE(run.library, "NCCL 2.29.3");
        QCOMPARE(onlyRun(QString(file).replace("\"nwrong\":0.0", "\"nwrong\":2.0")).status,
                 LogStatus::WrongResults);
        const LogRun unclosed =
            onlyRun(file.left(file.indexOf("],\"out_of_bounds")) + ",{\"size\":20");
        QCOMPARE(std::pair(unclosed.status, unclosed.rows.size()),
                 std::pair(LogStatus::Partial, std::size_t(1)));

        const Sandbox sandbox;
        sandbox.write("o.json", file);
        importInto(sandbox, "o.json");
        QCOMPARE(imported(sandbox).at(0)->history.fixed,
                 Variables({{"NCCL_NET", "AWS Libfabric"}}));
        QVERIFY(!sandbox.readBytes("i.db").contains("hunter2"));
    }

    void readsTheFilesOfRcclTests()
    {
        QString csv = "numCycle, collective, ranks, rankspernode, gpusperrank, size, type, redop, "
                      "inplace, time, algbw, busbw, #wrong\n";
        QStringList records;
        for (const int half : {0, 1}) {
            csv += QString("0, \"ReduceScatter\", 2, 4, 2, 1, 1024, \"float\", \"sum\", %1, 1%1.5, "
                           "0.1, 0.07, \"0\"\n")
                       .arg(half);
            records << compact({{"numCycle", 0},
                                {"name", "ReduceScatter"},
                                {"nodes", 2},
                                {"ranks", 4},
                                {"gpusPerRank", 1},
                                {"size", 1024},
                                {"type", "float"},
                                {"redop", "sum"},
                                {"inPlace", half},
                                {"time", 10.5 + half},
                                {"algBw", 0.1},
                                {"busBw", 0.07},
                                {"wrong", "0"}});
        }
        for (const QString &text :
             {csv,
              QString("Our runs\n"
                      + QString(csv).replace(", ", ";").replace('.', ',').replace("1024", "1.024")),
              records.join('\n'), QString("[\n" + records.join(",\n") + "\n]")}) {
            const LogRun run = onlyRun(text);
            QCOMPARE(run.status, LogStatus::Ok);
            QCOMPARE(Workload::of(run).title(), "reduce_scatter, 4 ranks on 2 nodes, 1 KiB");
            QCOMPARE(run.rows.at(0).metric("time_ip"), 11.5);
        }
        QCOMPARE(onlyRun(csv.chopped(12)).status, LogStatus::Partial);
    }

    void readsOneCclAndNonBlockingOsu()
    {
        const LogRun ccl = onlyRun("# Benchmarking: allreduce \n# #processes: 4\n #bytes "
                                   "#repetitions t_min[usec] t_max[usec] t_avg[usec] stddev[%]\n"
                                   " 64 16 20.5 20.9 20.7 0.5\n# All done\n");
        QCOMPARE(std::pair(ccl.ranks, metricsOf(ccl).value("avg_time_us")),
                 std::pair(std::optional(4), 20.7));
        const LogRun run = onlyRun("# OSU MPI-CUDA Non-blocking Broadcast Latency Test v7.5\n# "
                                   "Overall = Coll. Init + Compute\n"
                                   "# Size  Overall(us)  Compute(us)  Pure Comm.(us)  "
                                   "Overlap(%)\n4  8.1  4.2  4.0  2.5\n");
        QCOMPARE(Workload::of(run).title(), "osu_ibcast, 4 B, CUDA");
        QCOMPARE(metricsOf(run), (QMap<QString, double>{{"overall_us", 8.1}, {"pure_comm_us", 4}}));
    }

    void whatFollowsAnOsuTableIsJudged()
    {
        for (const QString after :
             {"\nCopy rates\n  0  1\n 0  55.3  55.2\n100  7\n", "$ ./other\nSegmentation fault\n",
              "There are not enough slots available\n", "12 34\n"})
            QVERIFY2(readsAlike(osu() + after, osu()), qPrintable(after));
        for (const QString after :
             {"[a:1] Signal: Segmentation fault (11)\n", "32  7.[a:1] warning\n", "32\n",
              "slurmstepd: error: *** STEP 1.0 ON a CANCELLED AT 2026 DUE TO TIME LIMIT ***\n"})
            QVERIFY2(parseBenchLog(osu() + after + osu()).runs.at(0).status == LogStatus::Partial,
                     qPrintable(after));
        QCOMPARE(onlyRun(osu() + "a warning\n32  14.0\n").rows.size(), 4U);
    }

    void aLostRowMakesARunPartial()
    {
        const QString text = MadeUpLog().text();
        for (const QString lost : {"(?<=2097152  524288  float  sum  -1).*",
                                   " +\\S+ +\\S+ +40.00  0(?=\n)", "  4194304  1048576 .*\n"})
            QVERIFY2(onlyRun(QString(text).remove(QRegularExpression(lost))).status
                         == LogStatus::Partial,
                     qPrintable(lost));
    }

    void cpuTimeIsNotTheTime()
    {
        const QString text =
            MadeUpLog{.busbw = {0.03, 20, 40}}
                .text()
                .replace(" time ", " cputime ")
                .replace(QRegularExpression("(-1|  0) +\\d+\\.\\d\\d "), "\\1  9.00 ");
        const LogRun run = onlyRun(text);
        QVERIFY(!run.rows.at(0).metric("time_oop"));
        QCOMPARE_LT(std::abs(run.rows.at(2).metric("time_oop").value_or(0) - 157.29), 0.1);
        const SizeScore score{SizeScore::Kind::Geomean, "busbw_oop", 2 << 20, 2 << 20};
        QCOMPARE(
            judgeRun({text, {}, 0}, {.objective = score.name(), .sizes = score}).value.value_or(0),
            20.0);
    }

    void aShortenedListDoesNotShortenTheJob()
    {
        const QString text = MadeUpLog{.nodes = 6}.text();
        const LogRun middle = onlyRun(
            QString(text).replace(QRegularExpression("(#  Rank ([2-9]|10) .*\n)+"), "...\n"));
        QCOMPARE(std::pair(middle.ranks, middle.nodes), std::pair(std::optional(12), 6));
        const LogRun end = onlyRun(
            QString(text).replace(QRegularExpression("(#  Rank ([2-9]|1\\d) .*\n)+"), "[...]\n"));
        QCOMPARE(std::pair(end.ranks, end.nodes), std::pair(std::optional(12), 0));
    }

    void theCountTellsTheCollectiveAtScale()
    {
        const LogRun run = onlyRun(
            "  2097152  1024  float  none  -1  1997.3  1.05  1.05  0  1997.3  1.05  1.05  N/A\n");
        QCOMPARE(Workload::of(run).title(), "alltoall, 512 ranks, 2 MiB");
    }

    void readsTheNewerWordsOfRccl()
    {
        const LogRun run = onlyRun(
            "# rccl-tests version 2.17.9 rccl-headers=22707 rccl-library=22707\n# nThread 1 nGpus "
            "1\n"
            "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong "
            "timestamp algo proto nchannels\n"
            " 8 2 float sum -1 9.1 0.00 0.00 0 9.2 0.00 0.00 0 2026-02-03 10:11:12 RING LL 4\n");
        QCOMPARE(run.library + ' ' + run.rows.at(0).algo, "RCCL 2.27.7 RING");
    }

    void knowsTheNewerFailures()
    {
        const auto reason = [](const QString &text) {
            return recogniseFailure(text).value_or(Failure()).reason;
        };
        VERIFY_CONTAINS(
            reason("NCCL WARN No algorithm/protocol nor symKernelId available for function"),
            "NCCL_ALGO");
        VERIFY_CONTAINS(reason("A daemon failed to report back after launch"),
                        "could not reach a host");
        VERIFY_CONTAINS(reason("An unrecognized option was included on the mpirun command "
                               "line:\n\n  Option: --bogus\n"),
                        "option --bogus.");
    }

    void aNamedChoiceGivesOneRanksShare()
    {
        const Sandbox sandbox;
        const QString start =
            "a:1:2 [0] NCCL INFO comm 0x1 rank 0 nranks %1 cudaDev 0 - Init COMPLETE\n";
        const QString choice = "a:1:2 [0] NCCL INFO AllGather: 1024 Bytes -> Algo %1 proto 2\n";
        const auto bytes = [&](const QString &log) {
            const Result<CallCounts> counted = countCalls({sandbox.write("app.log", log)});
            return counted ? counted->operations.at(0).bytes : 0;
        };
        QCOMPARE(bytes(start.arg(16) + choice.arg("RING")), 16 * 1024);
        QCOMPARE(bytes(start.arg(16) + choice.arg(1)), 1024);
        QCOMPARE(bytes(start.arg(16) + start.arg(8) + choice.arg("RING")), 0);
    }
};

RINGSIDE_TEST(LogFormsTest)
#include "log_forms_test.moc"
