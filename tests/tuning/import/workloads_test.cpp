#include "support/fixtures.h"
#include "support/made_up_sweep.h"
#include "support/suite.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/comparison.h"
#include "tuning/analysis/setting_matrix.h"

using namespace ringside;

class WorkloadsTest : public QObject
{
    Q_OBJECT

    static SessionReviews reviewsOf(const Sandbox &sandbox, const QString &log)
    {
        sandbox.write("job.log", log);
        importInto(sandbox, "job.log");
        return imported(sandbox);
    }

    static QString osu(const QString &launch, double time)
    {
        return launch
               + QString("\n# OSU MPI Allreduce Latency Test v7.4\n# Size  Avg Latency(us)\n4  "
                         "%1\n8  %2\n")
                     .arg(time)
                     .arg(time + 1);
    }

private slots:
    void unlikeRunsGiveNoGain_data()
    {
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("obstacle");
        const auto add = [](const char *obstacle, MadeUpSweep sweep) {
            sweep.bandwidth = 90;
            QTest::newRow(obstacle) << sweep.repeated("NCCL_ALGO=Tree") << obstacle;
        };
        add("another GPU (A100, not H100)", {.device = "NVIDIA A100"});
        add("another reduction", {.redop = "prod"});
        add("another data type", {.types = {"half"}});
        add("in groups of 2 ranks on 1 node", {.groups = 2});
        add("2 ranks on 1 node", {.nodes = 1});
        add("other options (-G", {.graphs = 4});
        add("another message size", {.least = qint64(1) << 31, .most = qint64(1) << 33});
    }
    void unlikeRunsGiveNoGain()
    {
        QFETCH(QString, other);
        QFETCH(QString, obstacle);
        const Sandbox sandbox;
        SessionReviews reviews = reviewsOf(sandbox, MadeUpSweep().repeated() + other);
        QCOMPARE(reviews.size(), 2U);
        std::ranges::sort(reviews, {},
                          [](const ReviewPtr &review) { return review->session().runs.at(0).id; });
        QVERIFY(!reviews[0]->answer.gain && !reviews[1]->answer.recommends());
        VERIFY_CONTAINS(compare(reviews, 0).entries[1].obstacle, obstacle);
        QCOMPARE(workloadLabels(reviews).removeDuplicates(), 0);
    }

    void sweepsAreScoredOnTheSizesThatTheyShare()
    {
        const Sandbox together;
        const MadeUpSweep coarse{.seed = 9, .least = 1024, .factor = 16};
        reviewsOf(together, MadeUpSweep().repeated());
        const SessionReviews reviews = reviewsOf(together, coarse.repeated("NCCL_ALGO=Tree"));
        QCOMPARE(reviews.size(), 1U);
        QCOMPARE(reviews[0]->history.workload.sizeCount, 6);
        QCOMPARE_LT(std::abs(reviews[0]->answer.gain.value_or(Gain{.percent = 99}).percent), 0.5);

        const Sandbox first;
        const Sandbox second;
        const Comparison::Entry entry =
            compareByWorkload(
                {reviewsOf(first, MadeUpSweep().repeated()), reviewsOf(second, coarse.repeated())})
                .at(0)
                .entries.at(1);
        QCOMPARE(entry.sharedSizes.size(), 6);
        QCOMPARE_LT(std::abs(entry.percent.value_or(99)), 0.5);
    }

    void eachDataTypeOfATableIsAWorkload()
    {
        const Sandbox sandbox;
        const QStringList types = {"half", "float"};
        QString log = MadeUpSweep{.types = types}.repeated();
        for (const int seed : {5, 6, 7}) {
            const MadeUpSweep fast{.bandwidth = 90, .seed = seed};
            const QString slow =
                MadeUpSweep{.bandwidth = 20, .seed = seed, .types = {"half"}}.rows();
            log += "$ NCCL_ALGO=Tree ./all_reduce_perf -d all\n"
                   + fast.text().replace(fast.rows(), slow + fast.rows());
        }
        const SessionReviews reviews = reviewsOf(sandbox, log);
        QCOMPARE(reviews.at(0)->answer.outcome, Outcome::NoGain);
        QCOMPARE(reviews.at(1)->answer.outcome, Outcome::Gain);
        VERIFY_CONTAINS(settingMatrix(reviews).warnings.at(0), "slower than the baseline at half");
    }

    void tablesWithoutDevicesGetTheirRanksElsewhere()
    {
        const Sandbox sandbox;
        const SessionReviews reviews =
            reviewsOf(sandbox, osu("$ mpirun -np 64 ./osu_allreduce", 90)
                                   + osu("$ mpirun -np 8 --mca coll x ./osu_allreduce", 20)
                                   + "$ ./all_reduce_perf\n" + MadeUpSweep{.nodes = 8}.rows()
                                   + "# Out of bounds values : 0 OK\n");
        QList<int> ranks;
        for (const ReviewPtr &review : reviews)
            ranks << review->history.workload.ranks;
        QCOMPARE(ranks, QList({8, 16, 64}));
        QCOMPARE(reviews.back()->answer.value, 91);
    }

    void leadsWithThePlateauAndTheLatency()
    {
        for (const int factor : {2, 8}) {
            const Sandbox sandbox;
            const ReviewPtr review =
                reviewsOf(sandbox, MadeUpSweep{.factor = factor}.repeated()).at(0);
            const CurveSummary curve = review->answer.curve.value_or(CurveSummary());
            QCOMPARE(review->session().info.objective, "busbw_oop_geomean");
            QCOMPARE_LT(std::abs(curve.plateau - 74.5), 1);
            QCOMPARE_LT(std::abs(curve.latency.value_or(0) - 20), 0.1);
            QCOMPARE(describeAnswer(review->history, review->answer).headline, curve.headline());
        }
    }

    void oneRankGetsNoAdvice()
    {
        const Sandbox sandbox;
        const auto alone = [](const QString &log) {
            return QString(log)
                .remove(QRegularExpression("#  Rank 1 .*\n"))
                .replace(QRegularExpression("\\S+(?=       0)"), "0.00");
        };
        const MadeUpSweep sweep{.nodes = 1};
        const QString log =
            sweep.repeated() + MadeUpSweep{.bandwidth = 90, .nodes = 1}.repeated("NCCL_ALGO=Tree");
        QCOMPARE(reviewsOf(sandbox, alone(log)).at(0)->answer.doubt, Doubt::OneRank);
        VERIFY_CONTAINS(judgeRun({alone(sweep.text()), {}, 0}, {"busbw_oop"}).reason, "One rank");
    }

    void aCrashInStandardErrorSpoilsAnOsuRun()
    {
        const Sandbox sandbox;
        sandbox.write("job.out", osu({}, 2));
        sandbox.write("job.err", "[a:1] Signal: Segmentation fault (11)\n");
        importInto(sandbox, "job.out");
        QCOMPARE(imported(sandbox).at(0)->session().runs.at(0).state, RunState::Crashed);
    }

    void anImportOfTheFirstReleaseIsRegrouped()
    {
        const Sandbox sandbox;
        const QString log =
            MadeUpSweep{.seed = 20}.text() + MadeUpSweep().repeated()
            + MadeUpSweep{.bandwidth = 90, .device = "A100"}.repeated("NCCL_ALGO=Tree");
        reviewsOf(sandbox, log);
        runSql(sandbox.path("i.db"),
               {"DROP TABLE imported_runs",
                "UPDATE sessions SET overrides = '{}', objective = 'avg_busbw'",
                "UPDATE runs SET phase = replace(phase, 'unknown', 'baseline'), value = "
                "json_extract(metrics, '$.avg_busbw'),"
                " fingerprint = id, metrics = json_remove(metrics, '$.busbw_oop_geomean', "
                "'$.busbw_ip_geomean'),"
                " workload = json_remove(workload, '$.device', '$.redop', '$.size_count')"});
        for (const QString objective : {"avg_busbw", "busbw_oop_geomean"}) {
            const SessionReviews reviews = imported(sandbox);
            QCOMPARE(workloadLabels(reviews), QStringList({"A100", "H100"}));
            QCOMPARE(reviews[1]->session().info.objective, objective);
            QCOMPARE(reviews[1]->session().runs.at(0).phase, Phase::Unknown);
            QVERIFY(reviews[1]->answer.value.has_value());
            QCOMPARE(importInto(sandbox, "job.log").known, 7);
        }
    }
};

RINGSIDE_TEST(WorkloadsTest)
#include "workloads_test.moc"
