#include "support/driver.h"
#include "support/scripted_session.h"
#include "support/ssh_server.h"
#include "support/suite.h"
#include "tuning/pages/run/live_chart.h"

#include "tuning/remote/placement.h"
#include <csignal>

using namespace ringside;

#define AWAIT_STATE(wanted) QTRY_COMPARE_WITH_TIMEOUT(text("sessionState"), wanted, 60'000)

class RunPageTest : public QObject
{
    Q_OBJECT

    std::optional<Driver> m_ui;

    QString text(const QString &label) const
    {
        return m_ui->find<QLabel>(label) ? m_ui->get<QLabel>(label).text() : QString();
    }
    QString pane(const QString &name) const
    {
        return m_ui->get<QPlainTextEdit>(name).toPlainText();
    }

    void prepare(const Sandbox &sandbox, const QString &host = "This machine")
    {
        m_ui->open({sandbox.path("config.yaml")});
        m_ui->press("Run…");
        m_ui->get<QComboBox>("Host").setCurrentText(host);
        Driver::settle();
    }

    bool awaitButton(const QString &name) const
    {
        return QTest::qWaitFor(
            [&] {
                return m_ui->find<QPushButton>(name) && m_ui->get<QPushButton>(name).isEnabled();
            },
            60'000);
    }

private slots:
    void theLiveChartShowsARunAndKeepsItsZoomAsMoreComeIn()
    {
        const auto figureOf = [](int runs) {
            Series dots{Series::Kind::Dots, "Search"};
            for (int run = 1; run <= runs; ++run)
                dots.marks.push_back({double(run), 100.0 + run % 7, run});
            return std::make_shared<const Figure>(
                Figure{.panels = {{.y = {"<b>Speed"}, .series = {dots}}}});
        };
        LiveChart chart;
        chart.resize(600, 300);
        chart.show();
        chart.setFigure(figureOf(40), false);
        Driver::settle();
        const QPoint tenth = chart.positionOf(10).value();
        QMouseEvent move(QEvent::MouseMove, tenth, tenth, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(chart.viewport(), &move);
        QCOMPARE(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().simplified(),
                 "Run 10: Search <b>Speed: 103");

        QWheelEvent wheel(tenth, tenth, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(chart.viewport(), &wheel);
        chart.setFigure(figureOf(50), true);
        QVERIFY(chart.positionOf(10) && !chart.positionOf(30));
        QTest::mouseDClick(chart.viewport(), Qt::LeftButton);
        Driver::settle();
        QVERIFY(chart.positionOf(50));
    }

    void init() { m_ui.emplace(); }
    void cleanup() { m_ui.reset(); }

    void checksStartsPausesResumesAndExtends()
    {
        const ScriptedSession session(5);
        prepare(session);
        VERIFY_CONTAINS(pane("Commands"), "./bench.sh");
        m_ui->press("Check Set-up");
        QTRY_COMPARE_WITH_TIMEOUT(text("checkupSummary"), "The set-up works.", 60'000);
        VERIFY_CONTAINS(text("runCheck"), "score was 100");

        m_ui->press("Start Session");
        QTRY_VERIFY_WITH_TIMEOUT(
            m_ui->find<QPlainTextEdit>("Output") && pane("Output").contains("so far"), 60'000);
        QTRY_VERIFY(text("sessionOutlook").startsWith("3 of 12 runs, about"));
        VERIFY_CONTAINS(pane("Under test"), "Run 4: Search\nA=");
        QTRY_VERIFY(m_ui->get<LiveChart>().positionOf(3));
        QCOMPARE(m_ui->window().size(), QSize(1280, 720));

        m_ui->press("Pause");
        AWAIT_STATE("Pausing after this run");
        session.release();
        AWAIT_STATE("Paused");
        QCOMPARE(session.tally(), "interrupted: 4 ok");
        m_ui->press("Resume");
        AWAIT_STATE("Completed");

        const auto searched = [&] {
            return std::ranges::count(session.review()->session().runs, Phase::Search, &Run::phase);
        };
        const auto before = searched();
        m_ui->get<QSpinBox>("Runs to add").setValue(3);
        m_ui->press("Add Runs");
        QTRY_VERIFY_WITH_TIMEOUT(
            searched() == before + 3 && session.tally().startsWith("completed"), 60'000);
        m_ui->press("Open Results");
        QVERIFY(m_ui->headline().startsWith('+'));
    }

    void skipsARunAndAddsRunsWhileItGoes()
    {
        const ScriptedSession session(4);
        prepare(session);
        m_ui->press("Start Session");
        const qint64 held = session.waitUntilHeld();
        QTRY_VERIFY_WITH_TIMEOUT(pane("Under test").startsWith("Run 4"), 60'000);
        m_ui->press("Add Runs");
        QTRY_VERIFY2(!text("sessionOutlook").contains("of 12"), qPrintable(text("sessionOutlook")));
        m_ui->press("Skip This Run");
        AWAIT_STATE("Completed");
        QVERIFY(!isAlive(held));
        const Session stored = session.review()->session();
        QCOMPARE(stored.find(4)->state, RunState::Skipped);
        QCOMPARE(std::ranges::count(stored.runs, stored.find(4)->knobValues, &Run::knobValues), 1);
        QVERIFY(std::ranges::count(stored.runs, Phase::Search, &Run::phase) > 20);
    }

    void aQueuedSessionWaitsAndItsEndIsAnnounced()
    {
        const ScriptedSession first(1);
        const ScriptedSession second;
        prepare(first);
        m_ui->press("Start Session");
        AWAIT_STATE("Running");
        prepare(second);
        // The focus goes to the list when Configure's button is hidden, and must choose nothing.
        m_ui->get<QListWidget>("Started sessions").setFocus(Qt::TabFocusReason);
        QCOMPARE(m_ui->get<QComboBox>("Config").currentText(), second.path("config.yaml"));
        m_ui->press("Add to Queue");
        AWAIT_STATE("Queued");
        QCOMPARE(second.calls(), 0);
        m_ui->key(Qt::Key_1, Qt::ControlModifier);
        first.release();
        QTRY_VERIFY_WITH_TIMEOUT(second.calls() == 12 && m_ui->banner().contains(": Completed. +"),
                                 60'000);
        m_ui->press("Show Results");
        QVERIFY(m_ui->headline().startsWith('+'));
    }

    void logsInOnceAndReattachesAfterARestart()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server;
        server.makeKey("key", "open sesame");
        server.files().write("authorized", server.files().read("key.pub"));
        server.files().write("known_hosts", {});
        qputenv("RINGSIDE_SSH_CONFIG", server.configFile().toUtf8());
        m_ui.emplace();
        const auto logIn = [&] {
            QVERIFY(awaitButton("Log In"));
            QTest::keyClicks(&m_ui->get<QLineEdit>("Answer"), "open sesame");
            m_ui->press("Log In");
            m_ui->activate();
        };

        const ScriptedSession session(3);
        prepare(session, "cluster");
        QVERIFY(m_ui->get<QComboBox>("Host").findText("behind") > 0);
        m_ui->press("Start Session");
        QVERIFY(awaitButton("Yes, Continue"));
        m_ui->press("Cancel");
        AWAIT_STATE("Failed");
        VERIFY_CONTAINS(text("sessionNote"), "The login was not completed.");
        QCOMPARE(server.files().read("known_hosts"), "");

        m_ui->press("Resume");
        QVERIFY(awaitButton("Yes, Continue"));
        m_ui->press("Yes, Continue");
        logIn();
        QTRY_VERIFY_WITH_TIMEOUT(pane("Output").contains("so far"), 60'000);

        m_ui->trigger("Open on a Host…");
        m_ui->get<QLineEdit>("Folder").setText("~/ringside-sessions");
        m_ui->press("Go");
        for (const char *name : {"run_", "results.db"}) {
            QVERIFY(
                m_ui->get<QListWidget>("Files on the host").currentItem()->text().startsWith(name));
            m_ui->press("Open");
        }
        VERIFY_CONTAINS(m_ui->status(), "2 runs");
        m_ui->trigger("Open on a Host…");
        m_ui->get<QLineEdit>("Folder").setText(placementOf(session.database()).value().path);
        m_ui->press("Open");
        QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(server.logins(), 1);

        // This imitates closing the laptop. With no window to answer its prompts, the follower
        // gives up.
        const QVariant sessions = QSettings().value("sessions");
        m_ui.reset();
        server.signalConnections(SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(SessionLock::state(session.database()) != SessionLock::State::Held,
                                 60'000);
        session.release();
        m_ui.emplace(QVariantMap{{"sessions", sessions}});
        logIn();
        m_ui->key(Qt::Key_3, Qt::ControlModifier);
        AWAIT_STATE("Completed");
        QCOMPARE(session.tally(), "completed: 12 ok");
        QCOMPARE(session.shell("grep -r sesame . \"$XDG_CONFIG_HOME\"").output, "");
    }
};

RINGSIDE_TEST(RunPageTest)
#include "run_page_test.moc"
