#include "advice/tuning_config.h"
#include "base/format.h"
#include "steps/step_answer.h"
#include "support/made_up_training.h"
#include "support/suite.h"
#include "trace/chrome_framer.h"
#include "trace/trace_reader.h"
#include "tuning/config/config.h"

#include <bitset>

using namespace ringside;

class StepsTest : public QObject
{
    Q_OBJECT

    static steps::StepAnswerPtr answerOf(const QString &path)
    {
        return steps::StepAnswer::of(
            io::readTrace({path})
                .and_then([](const io::TracePtr &trace) { return steps::JobSteps::of(trace); })
                .value());
    }
    static steps::StepAnswerPtr answerOf(const MadeUpTraining &job)
    {
        return answerOf(job.write(Sandbox()));
    }

    static QString typesOf(const steps::StepAnswer &answer)
    {
        QStringList types;
        for (const steps::StepFinding &finding : answer.findings)
            types << finding.type;
        return types.join(' ');
    }

    static Result<QString> configOf(const steps::StepAnswer &answer)
    {
        return configForCollectives(steps::tuningRequest(*answer.job, answer.collectives));
    }

private slots:
    void eachTroubleGetsItsFindingAndNoOther()
    {
        QCOMPARE(typesOf(*answerOf(MadeUpTraining())), "");
        QCOMPARE(typesOf(*answerOf({.loading = 4000})), "input_stall");
        QCOMPARE(typesOf(*answerOf({.launchTime = 3000})), "host_bound");
        QCOMPARE(typesOf(*answerOf({.transfer = 4000})), "exposed_transfer");
        QCOMPARE(typesOf(*answerOf({.ranks = 1, .worldSize = 8, .transfer = 4000})),
                 "exposed_communication");
        QCOMPARE(
            answerOf({.launchTime = 3000})->job->meanOf(&steps::Rank::hostWhileIdle).begin()->first,
            "aten::mm");
    }

    void aLateRankIsNamedWithItsCauseWhateverTheClocks()
    {
        for (const bool isOld : {false, true}) {
            const auto answer = answerOf(
                {.late = {2}, .isLateByLoader = isOld, .clockSkew = 7e6, .hasGroups = !isOld});
            QCOMPARE(answer->headline(),
                     QString("The others wait for rank 2: ")
                         + (isOld ? "its data loader is slow" : "it computes for longer"));
            QCOMPARE(typesOf(*answer), "late_rank");
            QVERIFY(std::abs(answer->findings[0].saving / 5e6 - 1) < 0.02);
            QCOMPARE(answer->collectives.at(0).title(), "all_reduce " + formatBytes(2 << 20));
            VERIFY_CONTAINS(configOf(*answer).error().text(), "Tuning cannot help");
        }
        QCOMPARE(answerOf({.ranks = 16, .late = {8, 9, 10, 11}})->headline(),
                 "The others wait for ranks 8-11");
    }

    void wanderingLatenessSeldomNamesAnyone()
    {
        int named = 0;
        for (quint64 seed = 1; seed <= 40; ++seed) {
            const auto answer = answerOf({.steps = 6, .kernels = 2, .wanders = true, .seed = seed});
            named += answer->job->late.empty() ? 0 : 1;
            QVERIFY(!answer->job->late.empty() || typesOf(*answer).startsWith("uneven_ranks"));
        }
        QVERIFY2(named <= 2, qPrintable(QString::number(named)));
    }

    void partsAddUpAndKernelsStayWithTheStepThatLaunchedThem()
    {
        const auto answer = answerOf({.late = {1}, .isLateByLoader = false, .hostWaits = false});
        for (const steps::Rank &rank : answer->job->ranks) {
            for (const steps::Step &step : rank.steps) {
                QCOMPARE(step.computeKernels, 10);
                QVERIFY(step.onHost.length() < 1e6 && step.window.length() > 15e6
                        && step.window.length() < 16e6);
                QCOMPARE(std::reduce(step.parts.begin(), step.parts.end()),
                         double(step.window.length()));
                QVERIFY(std::ranges::min(step.parts) >= 0 && step.parts[steps::Compute] >= 10e6);
            }
        }
    }

    void theConfigHasTheJobsScaleAndCalls()
    {
        const auto answer = answerOf({.ranks = 2, .worldSize = 128, .transfer = 4000});
        QCOMPARE(answer->scale(), "2 of 128 ranks");
        const Config config = parseConfig(configOf(*answer).value(), {}).result().value();
        QCOMPARE(config.launchOptions.processes, 128);
        QCOMPARE(config.scoring.sizes.operations.at(0).text(), "all_reduce 2M 5");
        VERIFY_CONTAINS(configOf(*answerOf(RINGSIDE_SOURCE "/tests/data/pytorch-*")).error().text(),
                        "gloo");
    }

    void otherLibrariesKernelsAreCommunication()
    {
        for (const char *name : {"void deep_ep::internode::dispatch<8>(int4*)",
                                 "void multimem_all_reduce_kernel<float>()"}) {
            const auto answer =
                answerOf({.transfer = 4000, .hasGroups = false, .collectiveKernel = name});
            QCOMPARE(typesOf(*answer), "exposed_communication");
            QCOMPARE(answer->job->matches.size(), 5U);
        }
    }

    void cyclesAndCopiesOfAWorkerAreOneRank()
    {
        const Sandbox sandbox;
        MadeUpTraining{.ranks = 1}.write(sandbox);
        const QString first = sandbox.read("job/worker0.1700000000000.pt.trace.json")
                                  .replace("distributedInfo", "other");
        sandbox.write("job/worker0.1700000000000.pt.trace.json", first);
        sandbox.write("job/worker0.1700000009000.pt.trace.json",
                      QString(first).replace("\"ts\": 1", "\"ts\": 2").replace("Step#", "Step#1"));
        VERIFY_STATUS(sandbox.shell("gzip -k job/*9000*"), 0);
        const auto answer = answerOf(sandbox.path("job"));
        QCOMPARE(answer->job->ranks.size(), 1U);
        QCOMPARE(answer->job->ranks[0].countedSteps(), 10);
        QCOMPARE(answer->job->ranks[0].steps.back().computeKernels, 10);
        QCOMPARE(typesOf(*answer), "");
    }

    void aKernelThatOverrunsItsStreamIsCut()
    {
        const Sandbox sandbox;
        MadeUpTraining{.ranks = 1}.write(sandbox);
        const QString name = "job/worker0.1700000000000.pt.trace.json";
        QString text = sandbox.read(name);
        sandbox.write(name, text.replace(text.indexOf("\"dur\": 1000.000"), 11, "\"dur\": 900000"));
        const auto answer = answerOf(sandbox.path("job"));
        QCOMPARE(answer->job->trace->damage.at("overrunning_kernels"), 1);
        QCOMPARE(answer->job->ranks[0].totals.compute, 50'000'000);
    }

    void intervalsAgreeWithCounting()
    {
        Random random(20);
        for (int round = 0; round < 300; ++round) {
            std::array<steps::Intervals, 2> sets;
            std::array<std::bitset<80>, 2> bits;
            for (std::size_t draw = 0; draw < 12; ++draw) {
                const auto from = qint64(random.below(70));
                const steps::Interval own = sets.at(draw % 2).emplace_back(
                    steps::Interval{from, from + qint64(random.below(10))});
                for (qint64 bit = own.from; bit < own.to; ++bit)
                    bits.at(draw % 2).set(bit);
            }
            const steps::Intervals first = steps::united(sets[0]);
            QCOMPARE(steps::lengthOf(steps::without(first, steps::united(sets[1]))),
                     (bits[0] & ~bits[1]).count());
            QCOMPARE(steps::lengthWithin(first, steps::Interval{20, 80}), (bits[0] >> 20).count());
        }
    }

    void framingIsTheSameInPiecesOfAnySize()
    {
        Random random(5);
        const QByteArrayList pieces = {
            "{",       "}",       "[", "]", "\"", ",", "\n", "abcdefgh", "{\"a\": {}},\n",
            "\"},{\"", "        "};
        for (int round = 0; round < 500; ++round) {
            QByteArray whole = "{\"traceEvents\": [";
            while (whole.size() < 600)
                whole +=
                    random.below(200) == 0
                        ? "\\"
                        : pieces[qsizetype(random.below(2) == 0 ? 8 : random.below(pieces.size()))];
            QByteArray bytewise = whole;
            io::ChromeFramer().frame(std::span(whole.data(), std::size_t(whole.size())));
            for (io::ChromeFramer framer; char &byte : bytewise)
                framer.frame({&byte, 1});
            QCOMPARE(whole, bytewise);
        }
    }
};

RINGSIDE_TEST(StepsTest)
#include "steps_test.moc"
