#include "support/simulation.h"
#include "support/suite.h"

using namespace ringside;

class PlannerTest : public QObject
{
    Q_OBJECT

    static auto count(const WorkloadRuns &history, Phase phase)
    {
        return std::ranges::count(history.trials, phase, &Trial::phase);
    }

private slots:
    void usesItsWholeBudgetAndNoMore()
    {
        Random random(10);
        for (int round = 0; round < 150; ++round) {
            const auto sometimes = [&](std::size_t below) {
                return random.below(2) == 0 ? std::nullopt
                                            : std::optional(int(random.below(below)));
            };
            const SearchOptions options{.method = Method::Random,
                                        .seed = quint64(round),
                                        .maxRuns = 1 + int(random.below(40)),
                                        .baselineRuns = sometimes(5),
                                        .validationRuns = sometimes(8)};
            const auto runs = std::ssize(simulate(stepLandscape(10), options).trials);
            // A last run is left over where it could only be half a validation pair.
            QVERIFY2(
                runs <= *options.maxRuns && runs >= *options.maxRuns - 1,
                qPrintable(QString("%1: %2 of %3").arg(round).arg(runs).arg(*options.maxRuns)));
        }
    }

    void keepsTimeBackToValidate()
    {
        const WorkloadRuns history =
            simulate(stepLandscape(10),
                     {.method = Method::Random, .maxSeconds = 3600}); // A run takes a minute.
        QVERIFY(history.trials.size() <= 60 && history.trials.size() > 50);
        QVERIFY(count(history, Phase::Validation) >= 10);
        QCOMPARE(history.session.info.stop, Stop::Time);
    }

    void measuresTheBaselineThenSearchesRepeatsAndValidatesInTurn()
    {
        const WorkloadRuns history =
            simulate(stepLandscape(10), {.maxIterations = 20, .validationRuns = 4});
        QString phases;
        for (const Trial &trial : history.trials)
            phases += trial.phase == Phase::Validation ? (isDefaults(trial.point) ? 'D' : 'W')
                                                       : phaseNames.name(trial.phase).front();
        QVERIFY2(QRegularExpression("^bbbs{10}cs{10}r[rt]*WDDWDWWD$").match(phases).hasMatch(),
                 qPrintable(phases));
    }

    void aPairUnderWayIsNeverTakenForAWildOne()
    {
        const SearchOptions options{.maxIterations = 20, .validationRuns = 4};
        WorkloadRuns history = simulate(stepLandscape(10), options);
        for (Trial &trial : history.trials) {
            if (trial.phase == Phase::Baseline) // This imitates a baseline from a faster node.
                trial.value = 4 * trial.value.value();
        }
        const auto besidePair = [&](std::size_t first) {
            const std::vector<PlannedRun> running = {
                {history.trials[first].point, Phase::Validation},
                {history.trials[first + 1].point, Phase::Validation}};
            return Planner(history.space, options, Trials(history.trials).first(first))
                .nextBeside(running);
        };
        QVERIFY(besidePair(history.trials.size() - 4).has_value());
        QVERIFY(!besidePair(history.trials.size() - 2).has_value());
    }

    void patienceFollowsTheNoise()
    {
        // The search must be equally long at any scale, which it would not be with a fixed
        // threshold.
        std::set<std::ptrdiff_t> lengths;
        for (const double scale : {1e-4, 1e4}) {
            Landscape landscape = stepLandscape(0);
            landscape.truth = [scale](const Point &) { return scale; };
            const WorkloadRuns history = simulate(
                landscape, {.method = Method::Random, .maxIterations = 200, .patience = 10});
            QCOMPARE(history.session.info.stop, Stop::NoImprovement);
            lengths.insert(count(history, Phase::Search));
        }
        QCOMPARE(lengths.size(), 1U);
        QVERIFY(*lengths.begin() < 30);
    }

    void stopsWhenTheSpaceIsUsedUp()
    {
        const Landscape landscape{
            .space = Space::create({categoricalKnob("A", {"x", "y", "z"})}).value(),
            .truth = [](const Point &point) { return point[0] == 1 ? 2 : 1; }};
        const WorkloadRuns history = simulate(landscape, {.maxRuns = 100});
        QCOMPARE(history.session.info.stop, Stop::SpaceUsedUp);
        QCOMPARE(count(history, Phase::Search), 3);
        QCOMPARE(history.session.info.winner, Setting({{"A", "y"}}));
    }

    void doesNotBurnTheBudgetOnABrokenSetUp()
    {
        for (const int working : {0, 12}) {
            Landscape landscape = stepLandscape(0);
            landscape.truth = [working, runs = 0](const Point &) mutable {
                return ++runs <= working ? std::optional(1.0) : std::nullopt;
            };
            const WorkloadRuns history = simulate(landscape, {.maxRuns = 100});
            QCOMPARE(history.session.info.stop,
                     working == 0 ? Stop::NothingWorked : Stop::SetupBroken);
            QCOMPARE(std::ssize(history.trials), working + 6);
        }
    }

    void aLuckyRunIsNotRecommended()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Landscape landscape = stepLandscape(10);
            landscape.truth = [truth = landscape.truth, lucky = true,
                               runs = 0](const Point &point) mutable {
                return ++runs > 3 && point[0] != 3 && std::exchange(lucky, false)
                           ? std::optional(300.0)
                           : truth(point);
            };
            const WorkloadRuns history = simulate(landscape, {.seed = quint64(seed)});
            const Answer answer = answerOf(history);
            QVERIFY(history.session.find(answer.bestRunId.value())->value > 250);
            QCOMPARE(answer.recommended.value("K0"), "8");
        }
    }

    void leavesUnsetWhatMakesNoDifference()
    {
        qsizetype knobsSet = 0;
        for (int seed = 0; seed < 10; ++seed) {
            const WorkloadRuns history = simulate(stepLandscape(20), {.seed = quint64(seed)});
            const Answer answer = answerOf(history);
            QCOMPARE(answer.recommended.value("K0"), "8");
            QCOMPARE(history.space.setting(currentValidation(history.trials).winner),
                     answer.recommended);
            knobsSet += answer.recommended.size();
        }
        QVERIFY2(knobsSet <= 20,
                 qPrintable(QString::number(knobsSet))); // Of the 60 knobs in all, only 10 matter.
    }
};

RINGSIDE_TEST(PlannerTest)
#include "planner_test.moc"
