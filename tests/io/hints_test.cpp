#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class HintsTest : public QObject
{
    Q_OBJECT

private slots:
    void theRealRomioGetsTheHintsAndTheDefaultsGetNone()
    {
        Sandbox sandbox;
        sandbox.setVariable("ROMIO_PRINT_HINTS", "1");
        const QString line = openMpiProgram()
                             + " --allow-run-as-root --oversubscribe -n 2 ringside hints -- "
                               "ringside-bench io -n 100 shared.dat";
        const Finished plain = sandbox.shell(line);
        VERIFY_CONTAINS(plain.output, "wrong_ranks=0");
        QVERIFY(!plain.output.contains("cb_buffer_size")
                && plain.output.contains("ringside-hints job_time="));
        const Finished hinted = sandbox.shell("ROMIO_HINT_cb_buffer_size=123456 " + line);
        QVERIFY2(hinted.output.contains(QRegularExpression("cb_buffer_size +value = 123456")),
                 qPrintable(hinted.all()));
    }

    void theWinnerBecomesAFile()
    {
        const Sandbox sandbox;
        VERIFY_CONTAINS(sandbox.shell("ROMIO_HINT_cb_nodes=4 ringside hints --output h.txt").output,
                        "export ROMIO_HINTS=" + sandbox.path("h.txt"));
        QCOMPARE(sandbox.read("h.txt"), "cb_nodes 4\n");
    }

    void theWorkloadNeverTouchesAFileThatExists()
    {
        const Sandbox sandbox;
        sandbox.write("mine", "text");
        VERIFY_STATUS(sandbox.run({"ringside-bench", "io", "mine"}), 2);
        QCOMPARE(sandbox.read("mine"), "text");
    }
};

RINGSIDE_TEST(HintsTest)
#include "hints_test.moc"
