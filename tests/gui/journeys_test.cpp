#include "base/language.h"
#include "support/driver.h"
#include "support/fixtures.h"
#include "support/ray_profile.h"
#include "support/scripted_nccl.h"
#include "support/ssh_server.h"
#include "support/suite.h"

#include <csignal>

using namespace ringside;

/// Carries out the tasks of docs/first-steps.md, from the Start page to their answers.
class JourneysTest : public QObject
{
    Q_OBJECT

    std::optional<Driver> m_ui;

    QString text(const QString &label) const
    {
        return m_ui->find<QLabel>(label) ? m_ui->get<QLabel>(label).text() : QString();
    }

    void openByDialog(const QString &path)
    {
        m_ui->key(Qt::Key_O, Qt::ControlModifier);
        m_ui->choosePath(path);
    }

    /// Presses a button with Tab and Space alone, and says whether Tab reached it.
    bool pressByKeys(const QString &name)
    {
        const QWidget *button = m_ui->find<QAbstractButton>(name);
        for (int tabs = 0; tabs < 60 && m_ui->window().focusWidget() != button; ++tabs)
            m_ui->key(Qt::Key_Tab);
        const bool isReached = m_ui->window().focusWidget() == button;
        if (isReached)
            m_ui->key(Qt::Key_Space);
        return isReached;
    }

    void speakGerman()
    {
        m_ui.reset();
        qputenv("RINGSIDE_LANGUAGE", "de");
        useUsersLocale();
        qunsetenv("RINGSIDE_LANGUAGE");
        QLocale::setDefault(QLocale(QLocale::German));
        m_ui.emplace();
    }

private slots:
    void init() { m_ui.emplace(); }
    void cleanup()
    {
        m_ui.reset();
        useCommandLineLocale();
    }

    void tunesOverSshThroughALostConnection()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        SshServer server;
        qputenv("RINGSIDE_SSH_CONFIG", server.configFile().toUtf8());
        m_ui.emplace();
        const ScriptedNccl cluster("max_runs: 1");
        cluster.write("mpirun",
                      "#!/bin/sh\n[ \"$1\" != --version ] || exec echo 'mpirun (Open MPI) 4.1.4'\n"
                      "cd "
                          + cluster.path()
                          + "\nwhile [ \"$(cat calls | wc -l)\" = 3 ] && [ ! -e released ]; do "
                            "sleep 0.05; done\n"
                            "while [ $# -gt 0 ]; do case $1 in -x) export \"$2\";; env | *_perf) "
                            "exec \"$@\";; esac; shift; done\n");

        m_ui->press("Make it faster");
        m_ui->chooseTab("From a Launch Line");
        QTest::keyClicks(&m_ui->get<QPlainTextEdit>("Launch line"),
                         cluster.path("mpirun") + " -np 2 " + cluster.path("all_reduce_perf")
                             + " -b 1K -e 256M -f 8");
        m_ui->press("Create");
        m_ui->activate();
        m_ui->press("Run…");
        m_ui->choosePath(cluster.path("mine.yaml"));
        m_ui->get<QComboBox>("Host").setCurrentText("cluster");
        Driver::settle();
        m_ui->press("Start Session");
        QTRY_COMPARE_WITH_TIMEOUT(cluster.read("calls").count('\n'), 3, 60'000);

        server.refuseConnections();
        QTRY_COMPARE_WITH_TIMEOUT(text("sessionState"), "Reconnecting", 60'000);
        cluster.write("released", {});
        server.start();
        QTRY_COMPARE_WITH_TIMEOUT(text("sessionState"), "Completed", 180'000);
        QCOMPARE(cluster.review()->answer.runs, cluster.read("calls").count('\n'));

        m_ui->press("Open Results");
        QVERIFY2(m_ui->headline().startsWith('+'), qPrintable(m_ui->headline()));
        m_ui->press("Copy as export Lines");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "export NCCL_");
        QVERIFY(cluster.read(cluster.sessionFile("best_config.txt"))
                    .endsWith(QGuiApplication::clipboard()->text()));
    }

    void comparesALegacyFileWithANewOneInAPdf()
    {
        const Sandbox sandbox;
        const LegacyRun old = {R"({"NCCL_IB_TC": 1, "NCCL_ALGO": "Ring"})", 100, 0,
                               MadeUpLog{.busbw = {25, 50, 100}}.text()};
        writeLegacyDatabase(sandbox.path("old.db"), {old, old});
        runSql(sandbox.path("old.db"),
               {"UPDATE optimization_sessions SET config = json_set(config, "
                "'$.test_config.num_processes', 4, '$.test_config.mpi_hosts', 'a:2,b:2')"});
        writeSession(sandbox.path("new.db"), 30);
        openByDialog(sandbox.path("old.db"));
        openByDialog(sandbox.path("new.db"));
        m_ui->press("Compare");
        VERIFY_CONTAINS(m_ui->get<QTableView>("Differences from the baseline")
                            .model()
                            ->index(1, 2)
                            .data()
                            .toString(),
                        "+5");
        m_ui->press("Report…");
        m_ui->press("Save as PDF…");
        m_ui->choosePath(sandbox.path("report.pdf"));
        REQUIRE_OR_SKIP(isInstalled("pdftotext"), "pdftotext");
        const QString report = sandbox.shell("pdftotext report.pdf -").output;
        for (const char *part : {"old", "new", "NCCL_IB_TC", "K0"})
            VERIFY_CONTAINS(report, part);
    }

    void findsTheSlowestHostByKeysAlone()
    {
        const Sandbox sandbox;
        MadeUpProfile{.slowHost = 1}.write(sandbox.path());
        QVERIFY(pressByKeys("Open a Folder…"));
        m_ui->choosePath(sandbox.path("RayOutput"));
        QVERIFY(pressByKeys("Show: The host node1 is slow"));
        QCOMPARE(m_ui->plot().figure()->panels[0].y.categories.first(), "node1");
    }

    void findsWhyAJobWaitsForDataByKeysAlone()
    {
        QVERIFY(pressByKeys("An I/O Trace"));
        VERIFY_CONTAINS(m_ui->headline(), "of the job was stalled");
        QVERIFY(pressByKeys("Show: Too few readers are at work"));
        QVERIFY(pressByKeys("Tune…"));
        VERIFY_CONTAINS(m_ui->get<QPlainTextEdit>("YAML").toPlainText(), "DLIO_READ_THREADS");
    }

    void everyExampleFitsASmallScreen_data()
    {
        QTest::addColumn<bool>("isGerman");
        QTest::newRow("English") << false;
        QTest::newRow("German") << true;
    }
    void everyExampleFitsASmallScreen()
    {
        QFETCH(bool, isGerman);
        if (isGerman)
            speakGerman();
        for (const char *example :
             {"An NCCL &Config", "A Tuned &Session", "A &Network Profile", "An I/O &Trace"}) {
            m_ui->key(Qt::Key_1, Qt::ControlModifier);
            QVERIFY2(pressByKeys(Tr::tr(example).remove('&')), example);
            QCOMPARE(m_ui->banner(), "");
            for (const QTabBar *bar : m_ui->window().findChildren<QTabBar *>()) {
                for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
                    m_ui->chooseTab(bar->tabText(tab));
                    QVERIFY2(m_ui->window().size() == QSize(1280, 720),
                             qPrintable(bar->tabText(tab)));
                }
            }
        }
    }

    void theScreenIsGermanAndFilesAreNot()
    {
        REQUIRE_OR_SKIP(QFile::exists(":/translations/ringside_de.qm"), "lrelease");
        speakGerman();
        Sandbox sandbox;
        writeSession(sandbox.path("a.db"), 30);
        m_ui->open({sandbox.path("a.db")});
        VERIFY_CONTAINS(m_ui->headline(), QRegularExpression(R"(^\+\d+,\d)"));
        VERIFY_CONTAINS(m_ui->status(), "Läufe");
        m_ui->trigger(Tr::tr("Export R&uns as CSV…").remove('&'));
        m_ui->choosePath(sandbox.path("runs.csv"));

        const QString commands = "ringside export a.db --format csv; ringside export a.db --format "
                                 "env; ringside analyze a.db --json";
        const QString english = sandbox.shell(commands).output;
        QVERIFY(english.startsWith(sandbox.read("runs.csv"))
                && !sandbox.read("runs.csv").isEmpty());
        sandbox.setVariable("LC_ALL", "de_DE.UTF-8");
        QCOMPARE(sandbox.shell(commands).output, english);
    }

    void theManualOpensAtThePageInView()
    {
        m_ui->key(Qt::Key_5, Qt::ControlModifier);
        m_ui->key(Qt::Key_F1);
        auto &page = m_ui->get<QTextBrowser>("Manual");
        QVERIFY(page.toPlainText().startsWith("The Network page"));
        QTest::keyClicks(&m_ui->get<QLineEdit>("Search the manual"), "mofka");
        QCOMPARE(page.textCursor().selectedText(), "Mofka");
        emit page.anchorClicked(QUrl("cluster.md#doctor"));
        QCOMPARE(page.textCursor().block().text(), "Doctor");
    }

    void aWorkspaceKeepsItsWorkloadInAnotherLanguage()
    {
        REQUIRE_OR_SKIP(QFile::exists(":/translations/ringside_de.qm"), "lrelease");
        const Sandbox sandbox;
        for (const int nodes : {1, 2})
            sandbox.write(QString("logs/%1.out").arg(nodes),
                          MadeUpLog{.busbw = {10.0 * nodes}, .nodes = nodes}.text());
        m_ui->open({sandbox.path("logs")});
        QCOMPARE(m_ui->headline(), "20.0 GB/s");
        m_ui->get<QComboBox>("Workload").setFocus();
        m_ui->key(Qt::Key_Up);
        QCOMPARE(m_ui->headline(), "10.0 GB/s");
        m_ui->key(Qt::Key_S, Qt::ControlModifier);
        m_ui->choosePath(sandbox.path("w"));

        speakGerman();
        m_ui->open({sandbox.path("w.ringside")});
        QCOMPARE(m_ui->headline(), "10,0 GB/s");
    }

    void aWorkspaceOfEveryReleaseOpens()
    {
        const QDir data(RINGSIDE_SOURCE "/tests/data");
        for (const QString &release : data.entryList({"release-*"}, QDir::Dirs)) {
            m_ui.emplace();
            m_ui->open({data.filePath(release + "/workspace.ringside")});
            QStringList shown;
            for (const Qt::Key page : {Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
                m_ui->key(page, Qt::ControlModifier);
                QVERIFY(m_ui->window().focusWidget()->isVisible());
                shown << m_ui->status() + m_ui->banner();
            }
            QCOMPARE(shown.join('\n') + '\n',
                     Sandbox().read(data.filePath(release + "/workspace.txt")));
        }
    }
};

RINGSIDE_TEST(JourneysTest)
#include "journeys_test.moc"
