#include "cluster/process/process.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class ProcessTest : public QObject
{
    Q_OBJECT

private slots:
    void aTimeoutEndsEveryProcessAndKeepsTheOutput()
    {
        const Sandbox sandbox;
        // One child leaves the session, one is orphaned, and all ignore SIGTERM.
        sandbox.write("tree.sh", "trap '' TERM\nsetsid sleep 300 & echo $!\n(sleep 300 & echo "
                                 "$!)\necho $$\necho warning >&2\nsleep 300\n");
        const ProcessResult result =
            runProcess({{"sh", "tree.sh"}}, {.folder = sandbox.path(), .timeoutSeconds = 1.5});
        QCOMPARE(result.ending, ProcessResult::Ending::TimedOut);
        QCOMPARE(result.errors, "warning\n");
        const QByteArrayList processes = result.output.trimmed().split('\n');
        QCOMPARE(processes.size(), 3);
        for (const QByteArray &process : processes)
            QVERIFY(!isAlive(process.toLongLong()));
    }

    void outputArrivesWhileItRuns()
    {
        bool seen = false;
        const ProcessResult result =
            runProcess({{"sh", "-c", "echo early; sleep 300"}},
                       {.shouldStop = [&] { return seen; },
                        .onOutput = [&](Stream, const QByteArray &) { seen = true; }});
        QCOMPARE(result.ending, ProcessResult::Ending::Stopped);
        QCOMPARE(result.output, "early\n");
    }

    void leavesNoStragglerAfterAGoodRun()
    {
        const ProcessResult result = runProcess({{"sh", "-c", "sleep 300 & echo $!"}}, {});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(!isAlive(result.output.trimmed().toLongLong()));
    }

    void tellsHowItEnded()
    {
        QCOMPARE(runProcess({{"sh", "-c", "exit 7"}}, {}).exitCode, 7);
        QCOMPARE(runProcess({{"sh", "-c", "kill -SEGV $$"}}, {}).signal, 11);
        VERIFY_CONTAINS(runProcess({{"no-such-program"}}, {}).startError, "not found");
        VERIFY_CONTAINS(runProcess({{"/dev/null"}}, {}).startError, "could not be started");
        QCOMPARE(runProcess({{"yes"}}, {.maxOutputBytes = 1 << 20}).ending,
                 ProcessResult::Ending::TooMuchOutput);
    }
};

RINGSIDE_TEST(ProcessTest)
#include "process_test.moc"
