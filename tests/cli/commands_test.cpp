#include "apps/commands.h"
#include "base/csv.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class CommandsTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

private slots:
    void initTestCase()
    {
        writeSession(m_sandbox.path("a.db"), 42, 3, 150, "=1+1");
        writeSession(m_sandbox.path("slow.db"), 42, 3, 135);
        m_sandbox.write("good.log", MadeUpLog().text());
        m_sandbox.write("prose.txt", "Nothing to see.\n");
    }

    void everyCommandHasAnExampleAndAPageInTheManual()
    {
        const QString manual = m_sandbox.read(RINGSIDE_SOURCE "/docs/commands.md");
        for (const Command &command : allCommands()) {
            const QString name = command.name;
            const Finished help = m_sandbox.run({"ringside-agent", name, "--help"});
            VERIFY_STATUS(help, 0);
            VERIFY_CONTAINS(help.output, "Example:\n  ringside " + name);
            VERIFY_CONTAINS(manual, "## " + name);
            for (const QRegularExpressionMatch &flag :
                 QRegularExpression("--[a-z-]+").globalMatch(help.output))
                QVERIFY2(manual.contains(flag.captured()), qPrintable(flag.captured()));
        }
    }

    void aCapOnMemoryGetsAMessage()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot start under a cap.");
#endif
        const QString capped =
            "cp " RINGSIDE_SOURCE "/tests/data/fuzz/darshan/zlib big; truncate -s %1 big; ulimit "
            "-v 400000; ringside-agent io big";
        VERIFY_CONTAINS(m_sandbox.shell(capped.arg("1G")).errors, "Memory ran out");
        VERIFY_CONTAINS(m_sandbox.shell(capped.arg("5G")).errors, "larger than 4 GiB");
    }

    void wrongInputExitsWithTwo()
    {
        for (const char *line :
             {"tuen", "tune --config missing.yaml", "tune --iterations 0", "tune --method best",
              "tune --nonsense", "parse", "parse prose.txt", "analyze prose.txt",
              "analyze a.db --filter K9==1", "analyze a.db --plot pie",
              "analyze a.db --report r.doc", "analyze a.db --size 3", "export a.db --format xml",
              "compare a.db", "compare a.db slow.db --fail-if-slower soon",
              "import prose.txt --into n.db", "a.db"}) {
            const Finished finished = m_sandbox.ringside(line);
            QVERIFY2(finished.status == 2 && finished.output.isEmpty()
                         && !finished.errors.isEmpty(),
                     qPrintable(line + (": " + finished.all())));
        }
        QVERIFY(!QFile::exists(m_sandbox.path("n.db"))
                && !QFile::exists(m_sandbox.path("optimization_runs")));
    }

    void parsePrintsEveryRow()
    {
        const QJsonObject json =
            m_sandbox.shell("cat good.log | ringside parse /dev/stdin --json").json();
        QCOMPARE(json["status"], "ok");
        QCOMPARE(json["runs"][0]["rows"][2]["out_of_place"]["busbw"], 40);
        VERIFY_CONTAINS(m_sandbox.ringside("parse good.log").output, "2 MiB");
    }

    void analyzeGivesTheAnswerAndTheFailures()
    {
        const QString summary = m_sandbox.ringside("analyze a.db --summary").output;
        for (const char *part : {"95 % CI", "K0=4", "Best single run", "What matters",
                                 "Cut off, 6 runs", "K0=8 (6 of its 6 runs)"})
            VERIFY_CONTAINS(summary, part);
        const QJsonValue session =
            m_sandbox.ringside("analyze a.db --json").json().value("sessions")[0];
        QCOMPARE(session["runs"], 55);
        QCOMPARE(session["successes"], 49);
        QCOMPARE(session["recommended"]["parameters"], QJsonObject({{"K0", 4}, {"K1", "=1+1"}}));
        QVERIFY(session["importance"]["K0"].toDouble() > 0.5);
        QVERIFY(session["best"]["value"].toDouble() > session["recommended"]["value"].toDouble());
    }

    void exportsInEachFormat()
    {
        VERIFY_CONTAINS(m_sandbox.ringside("export a.db --format env").output,
                        "\nexport NCCL_DEBUG=WARN\nexport K0=4\nexport K1='=1+1'\nunset K2\n");
        QVERIFY(m_sandbox.ringside("export a.db --format nccl.conf")
                    .output.endsWith("\nNCCL_DEBUG=WARN\nK0=4\nK1==1+1\n"));
        const QString csv = m_sandbox.ringside("export a.db --format csv").output;
        QCOMPARE(parseCsv(csv).size(), 56);
        QVERIFY(csv.contains(",'=1+1,") && !csv.contains(",=1+1"));
        VERIFY_STATUS(m_sandbox.shell("ringside export a.db > /dev/full"), 1);
    }

    void theLegacyFlagsDrawWithoutADisplay()
    {
        VERIFY_STATUS(m_sandbox.ringside("analyze a.db --export-report out"), 0);
        QCOMPARE(
            QDir(m_sandbox.path("out")).entryList(QDir::Files),
            QStringList({"analysis_report.txt", "convergence_plot.png", "optimization_results.csv",
                         "parameter_distribution.png", "parameter_importance.png"}));
        const QStringList lines =
            m_sandbox.read("out/optimization_results.csv").trimmed().split('\n');
        QCOMPARE(lines[0], "id,timestamp,busbw_oop,busbw_ip,algbw_oop,algbw_ip,time_oop,time_ip,"
                           "execution_time,status,K0,K1,K2");
        QCOMPARE(lines.size(), 50);
        const Finished all = m_sandbox.ringside("analyze a.db --all");
        VERIFY_CONTAINS(all.output, "Recommended");
        QCOMPARE(all.errors, "");
        QCOMPARE(m_sandbox.readBytes("convergence_plot.png"),
                 m_sandbox.readBytes("out/convergence_plot.png"));
        VERIFY_STATUS(m_sandbox.run({"ringside-agent", "analyze", "a.db", "--all"}), 2);
    }

    void compareIsARegressionCheck()
    {
        VERIFY_STATUS(m_sandbox.ringside("compare a.db slow.db --fail-if-slower 5"), 1);
        VERIFY_STATUS(m_sandbox.ringside("compare a.db slow.db --fail-if-slower 15"), 0);
        VERIFY_STATUS(
            m_sandbox.ringside("compare a.db slow.db --baseline slow.db --fail-if-slower 0"), 0);
        const QJsonObject json = m_sandbox
                                     .ringside("compare a.db slow.db --json --plot all "
                                               "--plot-format svg --plot-dir c --report c/r.html")
                                     .json();
        QCOMPARE(qRound(json["comparisons"][0]["sessions"][1]["percent"].toDouble()), -10);
        QCOMPARE(json["files"].toArray().size(), 6);

        m_sandbox.write("big.log", MadeUpLog{.nodes = 8}.text());
        VERIFY_STATUS(m_sandbox.ringside("import big.log --into big.db"), 0);
        VERIFY_CONTAINS(m_sandbox.ringside("compare a.db big.db").output, "Not comparable");
        VERIFY_STATUS(m_sandbox.ringside("compare a.db big.db --fail-if-slower 99"), 1);
    }
};

RINGSIDE_TEST(CommandsTest)
#include "commands_test.moc"
