#include "store/database.h"
#include "store/results_file.h"
#include "support/ssh_server.h"
#include "support/suite.h"
#include "tuning/remote/placement.h"

#include <csignal>

using namespace ringside;

class KillTest : public QObject
{
    Q_OBJECT

    static constexpr int Runs = 40;
    static constexpr int KillsOfEachKind = 100;

    Random m_random{29};
    QStringList m_calmRuns;
    QString m_calmAnswer;

    static void configure(const Sandbox &sandbox)
    {
        sandbox.configure(
            "sleep 0.01; echo score=$((500 - (${A:-1} - 20) * (${A:-1} - 20) + 9 * ${B:-0}))",
            "A: {type: integer, range: [1, 30]}, B: {type: categorical, values: [null, 1, 2]}",
            QString("max_runs: %1").arg(Runs));
    }

    /// Describes the finished runs. `withTimes` adds their start times, which tell a run from a
    /// repeat of it.
    static QStringList finishedRuns(const QString &database, bool withTimes)
    {
        const Result<std::vector<Session>> sessions = readSessions(database);
        must(sessions.map([](const auto &) {}));
        QStringList runs;
        for (const Run &run : sessions->back().runs) {
            if (run.isFinished())
                runs << QString("%1 %2 %3 %4 %5")
                            .arg(phaseNames.name(run.phase), run.knob(0), run.knob(1))
                            .arg(run.value.value_or(-1))
                            .arg(withTimes ? run.startedMs : 0);
        }
        return runs;
    }

    static bool isSound(const QString &path)
    {
        Database database(path, Database::Access::Read);
        return database.scalar("PRAGMA integrity_check").toString() == "ok";
    }

    /// Brings one session to its end, however often `strike` hits it on the way.
    void survive(const QString &flags, int longestCalmMs,
                 const std::function<void(QProcess &)> &strike, int &kills)
    {
        const Sandbox sandbox;
        configure(sandbox);
        QStringList kept;
        QString lastMessage;
        std::unique_ptr<QProcess> process;
        const int killsBefore = kills;
        for (int starts = 0;;) {
            if (!process || process->state() != QProcess::Running) {
                QVERIFY2(++starts < 400, qPrintable(lastMessage));
                process = sandbox.start(("ringside-agent tune" + flags).split(' ')
                                        + (QFile::exists(sandbox.database())
                                               ? QStringList{"--resume", sandbox.database()}
                                               : QStringList()));
            }
            const bool mayStrike = kills < KillsOfEachKind;
            if (!process->waitForFinished(mayStrike ? int(m_random.below(longestCalmMs))
                                                    : 120'000)) {
                QVERIFY(mayStrike);
                strike(*process);
                ++kills;
            } else if (const Finished finished = Sandbox::finish(*process); finished.status != 0) {
                lastMessage = finished.all();
            } else {
                break;
            }
            if (!QFile::exists(sandbox.database()))
                continue;
            const QStringList now = finishedRuns(sandbox.database(), true);
            QCOMPARE(now.mid(0, kept.size()), kept);
            kept = now;
        }
        QVERIFY(isSound(sandbox.database()));
        QCOMPARE(finishedRuns(sandbox.database(), false), m_calmRuns);
        QVERIFY(sandbox.read("calls").size() <= Runs + kills - killsBefore);
        QCOMPARE(sandbox.read(sandbox.sessionFile("best_config.txt")), m_calmAnswer);
    }

    static void killProcess(QProcess &process)
    {
        process.kill();
        process.waitForFinished();
    }

private slots:
    void initTestCase()
    {
        const Sandbox calm;
        configure(calm);
        VERIFY_STATUS(calm.ringside("tune"), 0);
        m_calmRuns = finishedRuns(calm.database(), false);
        m_calmAnswer = calm.read(calm.sessionFile("best_config.txt"));
        QVERIFY(m_calmRuns.size() > Runs / 2);
    }

    void aLocalSessionGoesOnAsIfNothingHadHappened()
    {
        for (int kills = 0; kills < KillsOfEachKind && !QTest::currentTestFailed();)
            survive({}, 250, killProcess, kills);
    }

    void soDoesOneWhoseLaptopHostOrConnectionDies()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server;
        const auto strike = [&](QProcess &follower) {
            const auto victim = m_random.below(3);
            if (victim == 0)
                return killProcess(follower);
            if (victim == 1)
                return server.signalConnections(SIGKILL);
            // All are stopped before any is killed, so that none sees another die.
            for (const int signal : {SIGSTOP, SIGKILL}) {
                for (const qint64 process : processesWith("cmdline", server.home()))
                    kill(pid_t(process), signal);
            }
        };
        for (int kills = 0; kills < KillsOfEachKind && !QTest::currentTestFailed();)
            survive(server.flags(), 1200, strike, kills);
        int copies = 0;
        for (QDirIterator file(server.home("ringside-sessions"), {"results.db"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext(); ++copies)
            QVERIFY(isSound(file.next()));
        QVERIFY(copies > 0);
    }
};

RINGSIDE_TEST(KillTest)
#include "kill_test.moc"
