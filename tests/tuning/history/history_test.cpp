#include "store/results_file.h"
#include "support/fixtures.h"
#include "support/made_up_history.h"
#include "support/suite.h"

#include <QXmlStreamReader>

using namespace ringside;

class HistoryTest : public QObject
{
    Q_OBJECT

    static QJsonArray seriesIn(const Sandbox &sandbox, const QString &arguments = "h.db")
    {
        return sandbox.ringside("history --json " + arguments).json()["series"].toArray();
    }

private slots:
    void aConfigWithoutKnobsIsMeasuredIntoOneFile()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=$((${SPEED:-100} + call % 2))", {}, {});
        sandbox.write("deployed.txt", "# The winner\nexport SPEED='80' # slower\nunset OTHER\n");
        VERIFY_STATUS(sandbox.ringside("tune"), 2);
        const Finished checked = sandbox.ringside("check");
        VERIFY_STATUS(checked, 0);
        QVERIFY(checked.output.contains("It has no knobs"));
        QVERIFY(sandbox.ringside("measure --dry-run --runs 3").output.contains("3 runs"));
        QCOMPARE(sandbox.read("calls"), "");
        for (int night = 0; night < 12; ++night)
            VERIFY_STATUS(
                sandbox.ringside(
                    night < 8
                        ? "measure --into h.db"
                        : "measure --into h.db --deployed deployed.txt --name new --note tuned"),
                0);
        QVERIFY(QDir(sandbox.path("optimization_runs")).isEmpty());
        const QJsonArray series = seriesIn(sandbox);
        QCOMPARE(series.size(), 1);
        QCOMPARE(series[0][u"points"].toArray().size(), 12);
        QCOMPARE(series[0][u"points"][8][u"name"], "new");
        const QJsonValue change = series[0][u"changes"][0];
        QCOMPARE(change[u"at"], 9);
        QCOMPARE(qRound(change[u"percent"].toDouble()), -20);
        QCOMPARE(change[u"also_changed"], QJsonArray({"Newly set: SPEED=80.", "Noted: tuned"}));
        VERIFY_STATUS(sandbox.ringside("analyze h.db"), 0);
        VERIFY_STATUS(sandbox.ringside("doctor"), 0);
        // Only the last night is of today's cluster.
        QVERIFY(sandbox.ringside("accept h.db").output.contains("1 of 1 run "));
        VERIFY_CONTAINS(sandbox.ringside("accept h.db").output, "judged: deployed.txt (SPEED=80)");
        VERIFY_CONTAINS(sandbox.ringside("analyze h.db").output, "last good measurement");
        QCOMPARE(seriesIn(sandbox, "h.db h.db")[0][u"points"].toArray().size(), 12);
        VERIFY_STATUS(sandbox.ringside("label h.db --note cabled"), 0);
        VERIFY_STATUS(sandbox.ringside("measure --into h.db --deployed deployed.txt"), 0);
        QCOMPARE(seriesIn(sandbox)[0][u"points"][11][u"note"], "cabled");
    }

    void knobsStayUnsetAndAFailedRunIsKept()
    {
        const Sandbox sandbox;
        sandbox.configure("[ $call != 3 ] && echo score=${A:-7}", "A: {values: [1, 2]}",
                          "baseline_runs: 2");
        const Finished first = sandbox.ringside("measure --json");
        VERIFY_STATUS(first, 0);
        const QString history = "optimization_runs/history.db";
        QVERIFY(first.json()["database"].toString().endsWith(history));
        VERIFY_STATUS(sandbox.ringside("history --fail-on-problem " + history), 0);
        VERIFY_STATUS(sandbox.ringside("measure --runs 1"), 1);
        VERIFY_STATUS(sandbox.ringside("history --fail-on-problem " + history), 1);
        QCOMPARE(sandbox.read("calls").size(), 3);
        // Neither adding it again nor naming its own folder makes a second point.
        sandbox.ringside("tune --resume " + sandbox.database() + " --into " + history);
        const QJsonArray series = seriesIn(sandbox, history + ' ' + sandbox.database());
        QCOMPARE(series.size(), 1);
        QCOMPARE(series[0][u"points"].toArray().size(), 2);
        QCOMPARE(series[0][u"points"][0][u"value"], 7);
        QCOMPARE(series[0][u"points"][1][u"failed"], "failed");
    }

    void theGateGivesTheWholeDropAndForgetsWhatHasEnded()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=$((${SPEED:-1000} + call % 2))", {}, {});
        sandbox.write("typo.yaml", "test_config: {command: [./nope], metrics: {score: '(.*)'}}");
        const auto measure = [&](int speed) {
            sandbox.shell(
                QString("for i in 1 2 3 4 5 6; do SPEED=%1 ringside measure --into h.db; done")
                    .arg(speed));
            return sandbox.ringside("history h.db --fail-on-problem");
        };
        VERIFY_STATUS(sandbox.ringside("measure --config typo.yaml --into h.db"), 1);
        VERIFY_STATUS(measure(1000), 0);
        VERIFY_CONTAINS(sandbox.ringside("accept h.db").output, "Pass: Every run ends");
        measure(900);
        VERIFY_CONTAINS(measure(800).output, QRegularExpression("Slower since .*: .20\\.0"));
    }

    void aStudyIsMeasuredPartByPartWithRealRanks()
    {
        const Sandbox sandbox;
        sandbox.write("config.yaml",
                      "test_config: {test_name: all_reduce_perf, test_dir: " RINGSIDE_PROGRAMS
                      "/cpu-tests,"
                      " library: openmpi, num_processes: 2, mpi_hosts: 'localhost:2', minbytes: "
                      "1K, maxbytes: 64K, stepfactor: 4}\n"
                      "study: {collectives: [all_reduce, all_gather]}\n");
        for (int night = 0; night < 2; ++night)
            VERIFY_STATUS(sandbox.ringside("measure --into h.db"), 0);
        QStringList found;
        for (const QJsonValue series : seriesIn(sandbox))
            found << series[u"workload"][u"collective"].toString()
                         + QString::number(series[u"points"].toArray().size());
        QCOMPARE(found.join(' '), "all_gather2 all_reduce2");
    }

    void measurementsThatEndTogetherAreAllAdded()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=$call", {}, {});
        VERIFY_STATUS(
            sandbox.shell("for i in 1 2 3 4 5 6; do ringside measure --into h.db & done; wait"), 0);
        QCOMPARE(seriesIn(sandbox)[0][u"points"].toArray().size(), 6);
    }

    void noRunIsWastedOnAFileThatCannotTakeIt()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=1", {}, {});
        writeSession(sandbox.path("tuned.db"), 5);
        sandbox.write("path.txt", "export A=1\nexport PATH=$PATH:/x\n");
        for (const QString file : {"tuned.db", "config.yaml", "."})
            VERIFY_STATUS(sandbox.ringside("measure --into " + file), 2);
        QVERIFY(sandbox.ringside("measure --deployed path.txt").errors.contains("path.txt:2"));
        QCOMPARE(sandbox.read("calls"), "");
    }

    void importedLogsJoinMeasurementsByTheirDates()
    {
        const Sandbox sandbox;
        for (int day = 1; day <= 12; ++day) {
            const double top = (day < 8 ? 40 : 30) + day * 7 % 13 * 0.03;
            sandbox.write(
                QString("logs/%1.log").arg(20 - day),
                QString("2026-03-%1T02:00:00Z\n").arg(day, 2, 10, QChar('0'))
                    + MadeUpLog{.busbw = {10, 20, top}, .library = day < 8 ? "2.21.5" : "2.22.3"}
                          .text());
        }
        sandbox.write(
            "config.yaml",
            "test_config: {command: [cat, logs/8.log]}\noptimization: {start_check: skip}\n");
        VERIFY_STATUS(sandbox.ringside("import logs --into h.db"), 0);
        VERIFY_STATUS(sandbox.ringside("measure --into h.db"), 0);
        const QJsonArray series = seriesIn(sandbox);
        QCOMPARE(series.size(), 1);
        QCOMPARE(series[0][u"points"].toArray().size(), 13);
        QCOMPARE(series[0][u"changes"][0][u"date"], "2026-03-08T02:00:00Z");
        QVERIFY(
            sandbox.ringside("history h.db").output.contains("from NCCL 2.21.5 to NCCL 2.22.3"));
        VERIFY_CONTAINS(sandbox.ringside("accept h.db").output, QRegularExpression("\\b1 run\\b"));
    }

    void copiedLogsShowNoChange()
    {
        const Sandbox sandbox;
        for (int log = 10; log < 22; ++log)
            sandbox.write(QString("logs/%1.log").arg(log),
                          MadeUpLog{.busbw = {10, 20, (log < 17 ? 40 : 30) + log * 0.01}}.text());
        VERIFY_STATUS(
            sandbox.shell("touch -d 2026-03-01 logs/* && ringside import logs --into h.db"), 0);
        const Finished gate = sandbox.ringside("history h.db --fail-on-problem");
        VERIFY_STATUS(gate, 0);
        VERIFY_CONTAINS(gate.output, "The dates tell no order");
    }

    void aChangeHasItsSizesAndWhatElseChanged()
    {
        const Sandbox sandbox;
        MadeUpHistory{
            .workloads = 2, .changeNight = 30, .drop = 0.15, .slowFrom = 16 << 20, .badNight = 10}
            .write(sandbox.path("h.db"));
        const Finished gate = sandbox.ringside("history h.db --fail-on-problem --report h.html");
        VERIFY_STATUS(gate, 1);
        for (const char *words : {"1 of 2 workloads got slower", "Slower since 2026-01-31",
                                  "mostly from 16 MiB up", "driver went from 550.54 to 570.86"})
            QVERIFY2(gate.output.contains(words) && sandbox.read("h.html").contains(words), words);
        VERIFY_STATUS(sandbox.ringside("history h.db --fail-on-problem --since 2026-01-31"), 0);
        VERIFY_STATUS(sandbox.ringside("history h.db --since yesterday"), 2);
    }

    void junitHasAFailureForAFailedRunAndNoneForABadNight()
    {
        const Sandbox sandbox;
        MadeUpHistory{.badNight = 39}.write(sandbox.path("bad.db"));
        MadeUpHistory{.failedNight = 39}.write(sandbox.path("failed.db"));
        for (const int failures : {0, 1}) {
            VERIFY_STATUS(
                sandbox.ringside(QString("history --fail-on-problem --junit out.xml %1.db")
                                     .arg(failures == 0 ? "bad" : "failed")),
                failures);
            QStringList elements;
            QXmlStreamReader xml(sandbox.read("out.xml"));
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement)
                    elements << xml.name().toString();
            }
            QVERIFY(!xml.hasError());
            QCOMPARE(elements, QStringList({"testsuites", "testsuite", "testcase",
                                            failures == 0 ? "system-out" : "failure"}));
        }
    }

    void aSessionKeepsItsNameAndNote()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=${A:-1}", "A: {values: [1, 2]}", "max_runs: 4");
        VERIFY_STATUS(sandbox.ringside("tune --name first --note cabled"), 0);
        QCOMPARE(sandbox.review()->name(), "first");
        VERIFY_STATUS(
            sandbox.run({"ringside", "label", sandbox.database(), "--name", "it's \"new\""}), 0);
        const QString summary = sandbox.ringside("analyze " + sandbox.database()).output;
        QVERIFY(summary.contains("it's \"new\"") && summary.contains("cabled"));
        VERIFY_STATUS(sandbox.run({"ringside", "label", sandbox.database(), "--name", ""}), 0);
        QVERIFY(sandbox.review()->name().startsWith("run_"));
    }
};

RINGSIDE_TEST(HistoryTest)
#include "history_test.moc"
