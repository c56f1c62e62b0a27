#include "benchlog/log_reader.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class BenchTest : public QObject
{
    Q_OBJECT

    static Finished launch(int ranks, const QStringList &words)
    {
        return Sandbox().run(QStringList{openMpiProgram(), "--allow-run-as-root", "--oversubscribe",
                                         "--bind-to", "none", "--mca", "pml", "ob1", "--mca", "btl",
                                         "self,vader", "--mca", "mpi_yield_when_idle", "1", "-np",
                                         QString::number(ranks)}
                             + words);
    }

private slots:
    void runsEachCollectiveWithItsBusFactor_data()
    {
        QTest::addColumn<double>("factor");
        QTest::newRow("all_reduce") << 4.0 / 3;
        for (const char *name : {"all_gather", "reduce_scatter", "alltoall"})
            QTest::newRow(name) << 2.0 / 3;
        QTest::newRow("broadcast") << 1.0;
        QTest::newRow("reduce") << 1.0;
    }
    void runsEachCollectiveWithItsBusFactor()
    {
        QFETCH(double, factor);
        const QString collective = QTest::currentDataTag();
        const Finished finished = launch(3, {RINGSIDE_PROGRAMS "/cpu-tests/" + collective + "_perf",
                                             "-b", "96K", "-e", "384K", "-f", "2", "-n", "5"});
        VERIFY_STATUS(finished, 0);
        VERIFY_CONTAINS(finished.output, "CPUs");
        const LogRun run = parseBenchLog(finished.output).runs.at(0);
        QCOMPARE(std::tuple(run.status, run.collective, run.ranks, run.rows.size()),
                 std::tuple(LogStatus::Ok, collective, std::optional(3), std::size_t(3)));
        const RowHalf half = run.rows.back().outOfPlace.value();
        QCOMPARE(half.check, 0);
        QVERIFY(std::abs(half.algbw - 393216 / half.timeUs / 1000) < 0.011 + 0.01 * half.algbw);
        QVERIFY(std::abs(half.busbw - factor * half.algbw) < 0.02);
    }

    void noticesWrongResults()
    {
        const Finished finished = launch(
            2, {"-x", "LD_PRELOAD=" + QDir(RINGSIDE_TEST_PROGRAMS).filePath("libcorrupting-mpi.so"),
                QDir(RINGSIDE_PROGRAMS).filePath("cpu-tests/all_reduce_perf"), "-b", "1K", "-e",
                "4K", "-f", "2"});
        const LogRun run = parseBenchLog(finished.output).runs.at(0);
        QCOMPARE(run.status, LogStatus::WrongResults);
        QVERIFY(!run.rows[0].hasWrongResults() && run.rows[1].hasWrongResults()
                && !run.rows[2].hasWrongResults());
        QVERIFY(finished.status != 0);
    }
};

RINGSIDE_TEST(BenchTest)
#include "bench_test.moc"
