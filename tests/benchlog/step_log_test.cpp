#include "base/random.h"
#include "support/suite.h"
#include "tuning/config/trainers.h"

using namespace ringside;

// The numbers are made up. The layouts are those of each trainer's print statements.
class StepLogTest : public QObject
{
    Q_OBJECT

    static QString megatron(int step, const QString &time,
                            const QString &loss = " lm loss: 7.1E+00 |")
    {
        return QString(" [2026-05-01 08:00:00] iteration %1/  90 | consumed samples:  64 | elapsed "
                       "time per iteration (ms): %2 | global batch size:  8 |%3 "
                       "loss scale: 1.0 | number of skipped iterations:   0 | number of nan "
                       "iterations:   0 |\n")
            .arg(step, 7)
            .arg(time, loss);
    }
    static QString titan(int step, const QString &rate, const QString &loss = "5.1")
    {
        return QString("[rank0]:[titan] 2026-05-01 08:00:00,001 - root - INFO - \x1b[31mstep: %1  "
                       "\x1b[32mloss:  %2  \x1b[36mmemory: 9.1GiB(11%)  "
                       "\x1b[34mtps: %3  \x1b[35mmfu: N/A\n")
            .arg(step, 2)
            .arg(loss, rate);
    }
    static QString trainer(const QString &loss, const QString &norm, const QString &seconds)
    {
        return QString("{'loss': %1, 'grad_norm': %2, 'epoch': 0.1, 'train_runtime': %3}\n")
            .arg(loss, norm, seconds);
    }

private slots:
    void eachTrainerIsRead_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("answer");
        const QString warm = megatron(1, "9000.0") + megatron(2, "5000.0");
        QTest::newRow("megatron") << warm + megatron(3, "100.0") + megatron(4, "300.0")
                                  << "megatron 200";
        QTest::newRow("warm-up only") << warm << "megatron failed";
        QTest::newRow("vanished loss")
            << warm + megatron(3, "1.0", "") + megatron(4, "1.0") << "megatron wrong-results";
        QTest::newRow("infinite loss")
            << warm + megatron(3, "1.0", " lm loss: INF |") << "megatron wrong-results";
        QTest::newRow("stopped") << warm + "ValueError: found NaN in local grad norm\n"
                                 << "megatron wrong-results";
        const QString twice = titan(1, "9") + titan(1, "9") + titan(2, "9") + titan(2, "9");
        QTest::newRow("torchtitan")
            << twice + titan(3, "2,000") + "validate step: 4  loss: nan  tps: 1\n"
                   + titan(5, "6,000")
            << "torchtitan 3000";
        QTest::newRow("nan") << twice + titan(3, "2,000", "   nan") << "torchtitan wrong-results";
        QString deepSpeed;
        QString pipeline;
        for (const int step : {1, 2, 3}) {
            deepSpeed +=
                QString("0: [INFO] epoch=0/micro_step=4/global_step=%1, "
                        "RunningAvgSamplesPerSec=1.5, CurrSamplesPerSec=%1.5, MemAllocated=1GB\n")
                    .arg(step);
            pipeline +=
                QString("steps: %1 loss: 6.1 iter time (s): 0.%1 samples/sec: 9.0\n").arg(step);
        }
        QTest::newRow("deepspeed") << deepSpeed << "deepspeed 3.5";
        QTest::newRow("pipeline") << pipeline << "deepspeed_pipeline 0.3";
        const QString begun = trainer("2.3", "1.8", "50.0") + trainer("'2.3'", "nan", "'60'");
        QTest::newRow("trainer") << begun + trainer("2.2", "1.8", "62.0")
                                        + trainer("2.1", "1.8", "66.0")
                                 << "huggingface 3";
        QTest::newRow("hidden nan")
            << begun + trainer("0.0", "nan", "62.0") << "huggingface wrong-results";
        QTest::newRow("last line")
            << "{'train_runtime': 12.5, 'train_steps_per_second': 0.8, 'train_loss': 2.4}\n"
            << "huggingface_total 12.5";
    }
    void eachTrainerIsRead()
    {
        QFETCH(QString, log);
        QFETCH(QString, answer);
        QStringList answers;
        for (const StepReading &reading : readByTrainers(log))
            answers << reading.trainer->name + ' '
                           + (reading.judgement.value
                                  ? QString::number(*reading.judgement.value)
                                  : runStateNames.name(reading.judgement.state));
        QCOMPARE(answers.join("; "), answer);
    }

    void aRunIsSettledByItsCountOrByLosing()
    {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            Scoring scoring = trainerNamed("megatron")->scoring;
            scoring.steps = {
                .warmup = int(random.below(4)), .count = 5 + int(random.below(9)), .rival = 100};
            const int level = round % 2 == 0 ? 100 : 130;
            StepLog pieces(scoring);
            QString whole;
            int steps = 0;
            while (!pieces.isSettled()) {
                const QString line = megatron(++steps, QString::number(level + random.below(15)));
                pieces.add(line);
                whole += line;
            }
            QCOMPARE(steps - scoring.steps->warmup, level == 100 ? scoring.steps->count : 4);
            QCOMPARE(judgeRun({whole}, scoring).value, pieces.value());
            QVERIFY(pieces.value() >= level && pieces.value() < level + 15);
        }
    }
};

RINGSIDE_TEST(StepLogTest)
#include "step_log_test.moc"
