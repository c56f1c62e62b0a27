#include "base/files.h"
#include "base/random.h"
#include "benchlog/log_reader.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace ringside;

class BenchLogTest : public QObject
{
    Q_OBJECT

    static RunJudgement judge(const QString &output, int exitCode = 0, const QString &errors = {},
                              const QString &objective = "busbw_oop")
    {
        return judgeRun({output, errors, exitCode},
                        {.objective = objective, .expectsOneTable = true});
    }

    static QString prefixed(const QString &text, const QString &prefix)
    {
        return prefix + QString(text).replace('\n', '\n' + prefix);
    }

private slots:
    void keepsEveryRow()
    {
        const LogRun run = parseBenchLog(MadeUpLog().text()).runs.at(0);
        QCOMPARE(run.status, LogStatus::Ok);
        QCOMPARE(run.rows.size(), 3U);
        QCOMPARE(run.rows[1].size, 2 << 20);
        QCOMPARE(run.rows[1].metric("busbw_ip"), 20);
        QCOMPARE(run.ranks, 4);
        QCOMPARE(run.hosts, QStringList({"node0", "node1"}));
        QCOMPARE(run.library, "NCCL 2.21.5");
        QCOMPARE(run.likelyCollective(), "all_reduce");
    }

    void readsLogsAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = MadeUpLog().text();
        QTest::newRow("CRLF") << QString(text).replace('\n', "\r\n").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        QTest::newRow("stray bytes") << text.toUtf8()
                                            .replace("Test GPU", "Test \xE9")
                                            .replace("\n  ", "\n\xFF ")
                                            .replace("sum", "s\xE9um");
        QTest::newRow("colour") << prefixed(text, "\x1b[0m\x1b[1;32m").toUtf8();
        QTest::newRow("mpirun tags") << prefixed(text, "[1,0]<stdout>:").toUtf8();
        QTest::newRow("srun labels") << prefixed(text, " 0: ").toUtf8();
        QTest::newRow("times") << prefixed(text, "2025-03-01T09:00:00.123Z ").toUtf8();
        QTest::newRow("no version line") << QString(text).remove("NCCL version 2.21.5\n").toUtf8();
        QTest::newRow("debug text in rows")
            << QString(text)
                   .replace("sum  -1", "sum  -1node0:100:100 [0] NCCL INFO Launch mode 2 of 4\n")
                   .toUtf8();
    }
    void readsLogsAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        const BenchLog log = parseBenchLog(decodeText(bytes));
        QCOMPARE(log.status(), LogStatus::Ok);
        QVERIFY(log.runs.at(0).rows == parseBenchLog(MadeUpLog().text()).runs.at(0).rows);
    }

    void acceptsUncheckedResults()
    {
        QCOMPARE(judge(MadeUpLog().text().replace("  0\n", "  N/A\n")).value, 40);
    }

    void scoresEveryLegacyObjective()
    {
        const QMap<QString, double> expected = {
            {"busbw_oop", 40},    {"busbw_ip", 40},    {"algbw_oop", 26.67},  {"algbw_ip", 26.67},
            {"time_oop", 157.29}, {"time_ip", 157.29}, {"avg_busbw", 23.3333}};
        for (const auto &[objective, value] : expected.asKeyValueRange())
            QCOMPARE(judge(MadeUpLog().text(), 0, {}, objective).value, value);
    }

    void badRunsHaveAStateAndNoValue_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("errors");
        QTest::addColumn<QString>("state");
        const QString good = MadeUpLog().text();
        const QString cut = MadeUpLog{.complete = false}.text();
        QTest::newRow("wrong in the first row")
            << MadeUpLog{.wrongRow = 0}.text() << 0 << "" << "wrong-results";
        QTest::newRow("count in exponent form")
            << QString(good).replace("10.00  0", "10.00  2e+06") << 0 << "" << "wrong-results";
        QTest::newRow("cut off") << cut << 0 << "" << "partial";
        QTest::newRow("crash after rows") << cut << 139 << "" << "crashed";
        QTest::newRow("good table, bad exit") << good << 3 << "it broke" << "failed";
        QTest::newRow("no slots") << "" << 1 << "There are not enough slots available in the system"
                                  << "launch-error";
        QTest::newRow("two jobs") << good + good << 0 << "" << "failed";
        QTest::newRow("nothing") << "" << 0 << "" << "failed";
    }
    void badRunsHaveAStateAndNoValue()
    {
        QFETCH(QString, output);
        QFETCH(int, exitCode);
        QFETCH(QString, errors);
        QFETCH(QString, state);
        const RunJudgement judgement = judge(output, exitCode, errors);
        QCOMPARE(runStateNames.name(judgement.state), state);
        QVERIFY(!judgement.value && judgement.metrics.isEmpty() && !judgement.reason.isEmpty());
    }

    void quotesTheMessageInOpenMpisBox()
    {
        const QString rule = QString(74, '-') + '\n';
        QVERIFY(judge({}, 213, rule + "No network was\nfound.\n" + rule)
                    .reason.endsWith("213: No network was found."));
    }

    void aLogCutAnywhereNeverGetsAnotherScore()
    {
        const QString text = MadeUpLog().text();
        for (qsizetype length = 0; length < text.size(); ++length) {
            const std::optional<double> value = judge(text.first(length)).value;
            QVERIFY2(!value || (value == 40 && length > text.indexOf("Out of bounds")),
                     qPrintable(text.first(length).right(80)));
        }
    }

    void damageNeverInventsRows()
    {
        Random random(6);
        for (int round = 0; round < 1500; ++round) {
            QString text = MadeUpLog().text();
            for (int edit = 0; edit < 4; ++edit)
                text.replace(qsizetype(random.below(text.size())), qsizetype(random.below(6)),
                             QString(" \n#9e-.:[")[qsizetype(random.below(9))]);
            std::size_t rows = 0;
            for (const LogRun &run : parseBenchLog(text).runs)
                rows += run.rows.size();
            QVERIFY2(rows <= 3, qPrintable(text));
        }
    }

    void readsOsuAndImb()
    {
        QCOMPARE(judge("# OSU MPI Latency Test v7.2\n# Size  Latency (us)\n1  0.25\n2  0.5\n", 0,
                       {}, "latency_us")
                     .value,
                 0.5);
        const QString imb = "# Benchmarking PingPong\n# #processes = 2\n  #bytes #repetitions  "
                            "t[usec]  Mbytes/sec\n  0  1000  0.2  0.00\n  8  1000  0.4  20.00\n";
        QCOMPARE(judge(imb, 0, {}, "mb_per_s").value, 20);
    }
};

RINGSIDE_TEST(BenchLogTest)
#include "bench_log_test.moc"
