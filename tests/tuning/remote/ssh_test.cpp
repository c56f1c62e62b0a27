#include "cluster/hosts/frames.h"
#include "cluster/hosts/remote_files.h"
#include "cluster/hosts/ssh_config.h"
#include "store/results_file.h"
#include "support/scripted_session.h"
#include "support/ssh_server.h"
#include "support/suite.h"
#include "tuning/remote/placement.h"

#include <csignal>

using namespace ringside;

class SshTest : public QObject
{
    Q_OBJECT

    std::optional<SshServer> m_server;

    QString remoteDatabase(const Sandbox &sandbox) const
    {
        return m_server->home(placementOf(sandbox.database()).value().path);
    }

    static QStringList contentOf(const QString &database)
    {
        const Session session = readSessions(database).value().back();
        QStringList lines = {sessionStatusNames.name(session.info.status)};
        for (const Run &run : session.runs)
            lines << QString("%1 %2 %3 %4")
                         .arg(run.id)
                         .arg(run.startedMs)
                         .arg(run.knob(0), readDetails(session, run.id).value().output);
        return lines;
    }

    static bool isReconnecting(const LiveState &live)
    {
        return live.activity == LiveState::Activity::Reconnecting;
    }

private slots:
    void init()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        m_server.emplace();
    }

    void cleanup()
    {
        if (m_server) // No agent, session or ssh process may be left.
            QTRY_COMPARE_WITH_TIMEOUT(processesWith("cmdline", m_server->home())
                                          + processesWith("cmdline", m_server->configFile()),
                                      QList<qint64>(), 20'000);
        m_server.reset();
    }

    void theAgentRunsInAnEmptyRoot()
    {
        REQUIRE_OR_SKIP(geteuid() == 0, "root");
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The leak checker needs /proc.");
#endif
        const ScriptedSession session;
        VERIFY_STATUS(session.ringside("tune"), 0);
        const Finished finished = session.shell(
            "mkdir -p root/agent && cp " + session.database()
            + " root && cd root/agent && tar xzf " RINGSIDE_PROGRAMS
              "/ringside-agent.tar.gz && chroot .. /agent/$(echo ld-*) --library-path /agent "
              "/agent/agent analyze /results.db --json");
        VERIFY_STATUS(finished, 0);
        QCOMPARE(finished.json()["sessions"][0]["runs"].toInt(), 12);
    }

    void oneLoginThroughAJumpHostAndAnyShell_data()
    {
        QTest::addColumn<QString>("shell");
        for (const char *shell : {"bash", "tcsh", "fish"})
            QTest::addRow("%s", shell) << shell;
    }
    void oneLoginThroughAJumpHostAndAnyShell()
    {
        QFETCH(QString, shell);
        REQUIRE_OR_SKIP(isInstalled(shell), "tcsh and fish");
        m_server.emplace(SshServer::Options{shell});
        Sandbox sandbox;
        sandbox.configure("env > seen; echo score=1", "A: {values: [1]}", "max_runs: 2");
        VERIFY_STATUS(sandbox.ringside("tune --host behind --ssh-config " + m_server->configFile()),
                      0);
        // One login is to the jump host, and one to the host behind it.
        QCOMPARE(m_server->logins(), 2);
        VERIFY_CONTAINS(sandbox.read("seen"), "SSH_CONNECTION=");
        QVERIFY2(!sandbox.read("seen").contains(
                     QRegularExpression("agent-|LD_LIBRARY|QT_PLUGIN|RINGSIDE_(AS|PRO)")),
                 qPrintable(sandbox.read("seen")));
    }

    void theAgentIsCopiedOnceAndMendedWhenDamaged()
    {
        const ScriptedSession session;
        const auto copies = [&] {
            return session.ringside("doctor" + m_server->flags()).errors.contains("Copying");
        };
        QVERIFY(copies());
        QVERIFY(!copies());
        VERIFY_STATUS(session.shell("truncate -s 100 "
                                    + m_server->home(".cache/ringside/agent-*/libQt6Sql*")),
                      0);
        QVERIFY(copies());
        QCOMPARE(QDir(m_server->home(".cache/ringside"))
                     .entryList(QDir::AllEntries | QDir::NoDotAndDotDot)
                     .size(),
                 1);
        VERIFY_STATUS(session.ringside("tune" + m_server->flags()), 0);
    }

    void aBrokenConnectionLosesAndDoublesNothing_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addRow("killed") << SIGKILL;
        QTest::addRow("frozen") << SIGSTOP;
    }
    void aBrokenConnectionLosesAndDoublesNothing()
    {
        QFETCH(int, signal);
        const ScriptedSession session(3);
        const auto process = session.startRingside("tune" + m_server->flags());
        QVERIFY(session.waitUntilHeld());
        QVERIFY(session.waitForLive([](const LiveState &live) { return !live.runs.empty(); }));
        m_server->signalConnections(signal);
        session.release();
        const Finished finished = Sandbox::finish(*process);
        m_server->signalConnections(SIGKILL);
        VERIFY_STATUS(finished, 0);
        VERIFY_CONTAINS(finished.errors, "The connection is back.");
        QCOMPARE(session.tally(), "completed: 12 ok");
        QCOMPARE(session.calls(), 12);
        QCOMPARE(contentOf(session.database()), contentOf(remoteDatabase(session)));
    }

    void aStopWaitsForAHostThatRefusesForAWhile()
    {
        const ScriptedSession session(3);
        const auto process = session.startRingside("tune" + m_server->flags());
        const qint64 held = session.waitUntilHeld();
        QVERIFY(session.waitForLive([](const LiveState &live) { return !live.runs.empty(); }));
        m_server->refuseConnections();
        QVERIFY(session.waitForLive(isReconnecting));
        kill(pid_t(process->processId()), SIGINT);
        QTest::qWait(600);
        QVERIFY(isAlive(held));
        m_server->start();
        VERIFY_STATUS(Sandbox::finish(*process), 1);
        QVERIFY(!isAlive(held));
        QCOMPARE(session.tally(), "interrupted: 2 ok, 1 interrupted");
    }

    void theSessionGoesOnWithoutTheLaptop_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addRow("terminal closed") << SIGHUP;
        QTest::addRow("killed") << SIGKILL;
    }
    void theSessionGoesOnWithoutTheLaptop()
    {
        QFETCH(int, signal);
        const ScriptedSession session(3);
        const auto process = session.startRingside("tune" + m_server->flags());
        QVERIFY(session.waitUntilHeld());
        kill(pid_t(process->processId()), signal);
        process->waitForFinished();
        m_server->signalConnections(SIGKILL);
        session.release();
        QTRY_COMPARE_WITH_TIMEOUT(contentOf(remoteDatabase(session)).first(), "completed", 30'000);
        QVERIFY(session.review()->answer.runs < 3);
        VERIFY_STATUS(session.resume("--follow"), 0);
        QCOMPARE(session.calls(), 12);
        QCOMPARE(contentOf(session.database()), contentOf(remoteDatabase(session)));
    }

    void aKilledAgentIsStartedAgain()
    {
        const ScriptedSession session(3);
        const auto process = session.startRingside("tune" + m_server->flags());
        const qint64 held = session.waitUntilHeld();
        for (const qint64 agent : processesWith("cmdline", m_server->home(".cache"))) {
            if (session.read(QString("/proc/%1/comm").arg(agent)) != "run-supervisor\n")
                kill(pid_t(agent), SIGKILL);
        }
        VERIFY_STATUS(Sandbox::finish(*process), 0);
        QVERIFY(held > 0 && !isAlive(held));
        QCOMPARE(session.tally(), "completed: 12 ok");
        QCOMPARE(session.calls(), 13);
    }

    void withoutTheAgentARunThatLosesItsConnectionIsMadeAgain_data()
    {
        aBrokenConnectionLosesAndDoublesNothing_data();
    }
    void withoutTheAgentARunThatLosesItsConnectionIsMadeAgain()
    {
        QFETCH(int, signal);
        m_server->pretendOtherCpu();
        const ScriptedSession session(3);
        const auto process = session.startRingside("tune" + m_server->flags());
        const qint64 held = session.waitUntilHeld();
        QVERIFY(session.waitForLive(
            [](const LiveState &live) { return live.output.contains("so far"); }));
        m_server->signalConnections(signal);
        const Finished finished = Sandbox::finish(*process);
        QVERIFY(!isAlive(held));
        m_server->signalConnections(SIGKILL);
        VERIFY_STATUS(finished, 0);
        VERIFY_CONTAINS(finished.errors, "the host is Linux sparc64");
        QCOMPARE(session.tally(), "completed: 12 ok, 1 interrupted");
    }

    void aFullDiskOnTheHostIsReportedAndResumed()
    {
        const ScriptedSession session;
        VERIFY_STATUS(session.ringside("doctor" + m_server->flags()), 0);
        session.write("bench.sh", session.read("bench.sh") + "seq 3000\n");
        m_server->setPrelude("ulimit -f 200");
        const Finished full = session.ringside("tune" + m_server->flags());
        VERIFY_STATUS(full, 1);
        VERIFY_CONTAINS(full.errors, "Free some space");
        QVERIFY(session.review()->answer.runs > 0);
        m_server->setPrelude({});
        VERIFY_STATUS(session.resume(), 0);
        QCOMPARE(session.tally(), "completed: 12 ok");
    }

    void aLoginThatFailsSaysWhyAndLeavesNothing()
    {
        const ScriptedSession session;
        const auto refusal = [&] {
            const Finished finished = session.ringside("tune" + m_server->flags());
            return finished.status == 1 && session.database().isEmpty() ? finished.errors
                                                                        : QString();
        };
        m_server->makeKey("key");
        VERIFY_CONTAINS(refusal(), "Permission denied");
        m_server->stop();
        VERIFY_CONTAINS(refusal(), "Connection refused");
        m_server->makeKey("host_key");
        m_server->start();
        VERIFY_CONTAINS(refusal(), "REMOTE HOST IDENTIFICATION HAS CHANGED");
        m_server->files().write("known_hosts", {});
        VERIFY_CONTAINS(refusal(), "Host key verification failed");
        QCOMPARE(m_server->files().read("known_hosts"), "");
        QCOMPARE(m_server->logins(), 0);

        for (const char *host : {"-oProxyCommand=touch${IFS}pwned", "me@-x", "a;b", ""})
            VERIFY_STATUS(session.run({"ringside", "tune", "--host", host, "--ssh-config",
                                       m_server->configFile()}),
                          2);
        VERIFY_STATUS(session.run({"ringside", "analyze", "--", "-oProxyCommand=x:a.db"}), 2);
    }

    void snapshotsAreWholeWhileTheSessionWrites_data()
    {
        QTest::addColumn<bool>("hasAgent");
        QTest::addRow("with the agent") << true;
        QTest::addRow("without") << false;
    }
    void snapshotsAreWholeWhileTheSessionWrites()
    {
        QFETCH(bool, hasAgent);
        if (!hasAgent)
            m_server->pretendOtherCpu();
        Sandbox sandbox;
        sandbox.configure("sleep 0.03; echo score=${A:-1}", "A: {type: integer, range: [1, 99999]}",
                          "max_runs: 9999, method: random",
                          "output: {output_dir: \"" + m_server->home("my $(runs)") + "\"}");
        const auto process = sandbox.startRingside("tune");
        QTRY_VERIFY(sandbox.read("calls").size() > 1);
        const QString path = "cluster:~/my $(runs)/"
                             + QDir(m_server->home("my $(runs)")).entryList({"run_*"}).first();
        int runs = 0;
        for (int round = 0; round < 4; ++round) {
            const Finished finished = sandbox.run(
                {"ringside", "analyze", path, "--json", "--ssh-config", m_server->configFile()});
            VERIFY_STATUS(finished, 0);
            const int earlier = std::exchange(runs, finished.json()["sessions"][0]["runs"].toInt());
            QVERIFY(runs > earlier);
        }
        process->terminate();
        VERIFY_CONTAINS(Sandbox::finish(*process).errors, "The session was stopped.");
        VERIFY_CONTAINS(
            sandbox.ringside("analyze cluster:no.db --ssh-config " + m_server->configFile()).errors,
            "no.db");
    }

    void anotherLaptopCanTakeOver()
    {
        const ScriptedSession session(3);
        const auto process = session.startRingside("tune" + m_server->flags());
        QVERIFY(session.waitUntilHeld());
        const Sandbox other;
        const auto second =
            other.startRingside("tune --trust --resume cluster:" + remoteDatabase(session)
                                + " --ssh-config " + m_server->configFile());
        QTRY_VERIFY_WITH_TIMEOUT(
            !other.database().isEmpty() && !readLiveState(other.database()).runs.empty(), 30'000);
        session.release();
        VERIFY_STATUS(Sandbox::finish(*second), 0);
        VERIFY_STATUS(Sandbox::finish(*process), 0);
        QCOMPARE(contentOf(other.database()), contentOf(session.database()));
        QCOMPARE(session.calls(), 12);
    }

    void readsHostsAndPaths()
    {
        const Sandbox sandbox;
        sandbox.write("more/a.conf", "host=c\r\nInclude " + sandbox.path("config") + "\r\n");
        sandbox.write("config", "\uFEFFHost a \"b\" *.x !d # e\n  HostName f\n#Host g\nInclude "
                                    + sandbox.path("more/*.conf") + "\n\tHOST a z\n");
        QCOMPARE(sshConfigHosts(sandbox.path("config")), (QStringList{"a", "b", "c", "z"}));
        const auto parts = [](const QString &text) {
            const std::optional<RemotePath> path = RemotePath::parse(text);
            return path ? path->host + '|' + path->path : "local";
        };
        QCOMPARE(parts("me@h:~/a b:c"), "me@h|a b:c");
        QCOMPARE(parts("me@[::1]:/a"), "me@::1|/a");
        QCOMPARE(parts("./h:a"), "local");
        QCOMPARE(parts(":a"), "local");
    }

    void framesSurviveAnyCutting()
    {
        Random random(5);
        QList<QCborMap> sent;
        QByteArray stream;
        for (int i = 0; i < 200; ++i)
            stream += frameOf(sent.emplace_back(
                QCborMap{{"text", QString(qsizetype(random.below(300)), 'x')}, {"number", i}}));
        QList<QCborMap> received;
        for (QByteArray unread; !stream.isEmpty();) {
            const auto count = qsizetype(random.below(500));
            unread += stream.left(count);
            stream.remove(0, count);
            while (const std::optional<QCborMap> message = takeFrame(unread))
                received << *message;
        }
        QCOMPARE(received, sent);
        QByteArray chatter = "Welcome to the cluster";
        QCOMPARE(takeFrame(chatter), QCborMap());
    }
};

RINGSIDE_TEST(SshTest)
#include "ssh_test.moc"
