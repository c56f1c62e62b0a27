#include "support/fixtures.h"
#include "support/made_up_training.h"
#include "support/suite.h"

using namespace ringside;

class TrainingTest : public QObject
{
    Q_OBJECT

    static QString lateness(const Sandbox &sandbox, const QString &path)
    {
        const QJsonObject json = sandbox.ringside("training --json " + path).json();
        QStringList words = {QString::number(json["ranks"].toObject().size())};
        for (const QJsonValue late : json["lateness"].toArray())
            words << QString::number(late["rank"].toInt()) << late["cause"].toString();
        return words.join(' ');
    }

private slots:
    void recordedJobsGetTheirAnswers()
    {
        const Sandbox sandbox;
        QCOMPARE(lateness(sandbox, RINGSIDE_SOURCE "/resources/slow-loader-example.tar.gz"),
                 "4 2 input");
        QCOMPARE(lateness(sandbox, RINGSIDE_SOURCE "/tests/data/balanced-job.tar.gz"), "4");
    }

    void soDoesALiveOne()
    {
        const QString torchrun = qEnvironmentVariable("RINGSIDE_TEST_TORCHRUN");
        if (torchrun.isEmpty())
            QSKIP("PyTorch is too large to install for the tests. RINGSIDE_TEST_TORCHRUN may name "
                  "its torchrun.");
        Sandbox sandbox;
        sandbox.setVariable("GLOO_SOCKET_IFNAME", "lo");
        VERIFY_STATUS(sandbox.run({torchrun, "--nproc-per-node=4", "--master-addr=127.0.0.1",
                                   QString("--master-port=%1").arg(freePorts(1)[0]),
                                   QString(RINGSIDE_SOURCE "/tests/training/record_job.py"), "job",
                                   "1", "2"}),
                      0);
        QCOMPARE(lateness(sandbox, "job"), "4 1 input");
    }

    void ioGivesTheSameAdviceAndNoLoaderKnobs()
    {
        const Sandbox sandbox;
        MadeUpTraining{.late = {3}}.write(sandbox, "late");
        MadeUpTraining{.loading = 4000}.write(sandbox, "hungry");
        MadeUpTraining{.transfer = 4000}.write(sandbox, "exposed");
        QCOMPARE(sandbox.ringside("io late --json").json()["findings"][0]["type"], "late_rank");
        VERIFY_STATUS(sandbox.ringside("io hungry --tune a.yaml"), 1);
        VERIFY_STATUS(
            sandbox.shell(
                "ringside io exposed --tune a.yaml && ringside training exposed --tune b.yaml && "
                "cmp a.yaml b.yaml && ringside check --config b.yaml"),
            0);
    }

    void twoJobsAreComparedAndDrawn()
    {
        const Sandbox sandbox;
        MadeUpTraining().write(sandbox, "before");
        MadeUpTraining{.kernelTime = 1200, .transfer = 900}.write(sandbox, "after");
        const QJsonValue changes =
            sandbox.ringside("training before --against after --json").json()["changes"];
        QCOMPARE(changes["kernels"][0]["against"].toDouble()
                     - changes["kernels"][0]["time"].toDouble(),
                 400.0);
        QCOMPARE(qRound((changes["collectives"][0]["against"].toDouble()
                         - changes["collectives"][0]["time"].toDouble())
                        / 10),
                 60);
        VERIFY_STATUS(sandbox.ringside("training before --against after --report both.html"), 0);
        VERIFY_STATUS(
            sandbox.ringside(
                "training after --plot all --plot-format svg --plot-dir plots --report r.pdf"),
            0);
        QCOMPARE(QDir(sandbox.path("plots")).entryList(QDir::Files).size(), 7);
    }

    void collectivesAreHeldAgainstAResultsFileAndTheCeiling()
    {
        const Sandbox sandbox;
        MadeUpTraining().write(sandbox);
        QString log = "# Collective test starting: all_reduce_perf\n";
        for (int rank = 0; rank < 4; ++rank)
            log +=
                QString("#  Rank %1 Group  0 Pid 1 on a device  %1 [0x07] NVIDIA H100\n").arg(rank);
        sandbox.write(
            "a.log",
            log
                + "#  size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n"
                  "1048576 262144 float sum -1 157.3 6.67 10.00 0 157.3 6.67 10.00 0\n"
                  "4194304 1048576 float sum -1 157.3 26.67 40.00 0 157.3 26.67 40.00 0\n"
                  "# Out of bounds values : 0 OK\n# Avg bus bandwidth : 25\n");
        VERIFY_STATUS(sandbox.ringside("import a.log --into a.db"), 0);
        const QJsonValue row =
            sandbox.ringside("training job --json --results a.db").json()["collectives"][0];
        QCOMPARE(qRound(row["measured"].toDouble()), 20);
        QCOMPARE(qRound(10 * row["busbw"].toDouble()), 105);

        MadeUpTraining{.worldSize = 16}.write(sandbox, "large");
        VERIFY_STATUS(sandbox.ringside("training large --results a.db"), 2);
        QVERIFY(sandbox.ringside("training large --json --network-gbps 400")
                    .json()["collectives"][0]["ceiling"]
                    .toDouble()
                > 40);
    }

    void anotherKindOfTraceIsRefused()
    {
        VERIFY_CONTAINS(
            Sandbox()
                .ringside("training " RINGSIDE_SOURCE "/resources/loader-example.pfw.gz")
                .errors,
            "ringside io");
    }
};

RINGSIDE_TEST(TrainingTest)
#include "training_test.moc"
