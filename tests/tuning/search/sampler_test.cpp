#include "support/simulation.h"
#include "support/suite.h"
#include "tuning/config/config.h"
#include "tuning/search/sampler.h"

using namespace ringside;

class SamplerTest : public QObject
{
    Q_OBJECT

    static Space conditionalSpace()
    {
        return parseConfig("test_config: {command: [x]}\n"
                           "optimize_params:\n"
                           "  LOW: {type: integer, range: [1, 4]}\n"
                           "  HIGH: {type: integer, range: [1, 4]}\n"
                           "  SPLIT: {type: categorical, values: [0, 1], when: LOW > 2}\n"
                           "constraints: [LOW <= HIGH]\n",
                           {})
            .result()
            .value()
            .space;
    }

    static SearchOptions searchOnly(int seed, int runs)
    {
        return {.seed = quint64(seed), .maxRuns = runs, .baselineRuns = 0, .validationRuns = 0};
    }

    static double meanRegret(const std::function<SearchOptions(int seed)> &options,
                             double variation = 0)
    {
        double sum = 0;
        for (int seed = 0; seed < 16; ++seed) {
            const Landscape landscape = syntheticLandscape(seed, variation);
            sum += landscape.regret(
                landscape.space
                    .point(simulate(landscape, options(seed)).session.info.winner.value())
                    .value());
        }
        return sum / 16;
    }

private slots:
    void everyMethodRunsEachLegalSettingOnce()
    {
        const Space space = conditionalSpace();
        for (const Method method : {Method::Bayesian, Method::Random, Method::Grid}) {
            std::vector<Trial> trials;
            PointSet seen;
            while (const std::optional<Point> point =
                       propose({space, {.method = method}, trials})) {
                QVERIFY((*point)[0] <= (*point)[1]);
                QCOMPARE((*point)[2] != Unset, (*point)[0] > 2);
                QVERIFY(seen.insert(*point).second);
                trials.push_back({.point = *point, .value = (*point)[0]});
            }
            // There are 7 settings without SPLIT, and 3 with each of its values.
            QCOMPARE(seen.size(), 13U);
        }
    }

    void aGridThatDoesNotFitVariesEveryKnob()
    {
        const Landscape landscape = syntheticLandscape(1);
        SearchOptions options = searchOnly(1, 30);
        options.method = Method::Grid;
        const WorkloadRuns history = simulate(landscape, options);
        for (std::size_t knob = 0; knob < landscape.space.dimensions(); ++knob)
            QVERIFY(std::ranges::any_of(history.trials, [&](const Trial &trial) {
                return trial.point[knob] != history.trials[0].point[knob];
            }));
    }

    void proposalsDependOnSeedAndResultsAlone()
    {
        const Landscape landscape = syntheticLandscape(2);
        const SearchOptions options = searchOnly(5, 30);
        const std::vector<Trial> trials = simulate(landscape, options).trials;
        for (std::size_t done = 0; done < trials.size(); ++done)
            QCOMPARE(std::get<PlannedRun>(
                         Planner(landscape.space, options, std::span(trials).first(done)).next())
                         .point,
                     trials[done].point);
        QVERIFY(simulate(landscape, searchOnly(6, 30)).trials[0].point != trials[0].point);
    }

    void proposesWhileOthersRun()
    {
        const Landscape landscape = syntheticLandscape(3);
        const SearchOptions options = searchOnly(1, 20);
        const std::vector<Trial> trials = simulate(landscape, options).trials;
        std::vector<Point> running;
        while (running.size() < 6)
            running.push_back(propose({landscape.space, options, trials, running}).value());
        QCOMPARE(PointSet(running.begin(), running.end()).size(), 6U);
    }

    void leavesRegionsThatFail()
    {
        // The values rise towards a cliff, beyond which half of the space fails.
        const Knob range{.name = "X", .type = KnobType::Real, .low = 0, .high = 1};
        Landscape landscape{
            .space = Space::create({range, categoricalKnob("Y", {"a", "b", "c"})}).value(),
            .truth = [](const Point &point) {
                return point[0] > 0.5 || point[1] == 2 ? std::nullopt : std::optional(1 + point[0]);
            }};
        int failures = 0;
        for (int seed = 0; seed < 8; ++seed) {
            const WorkloadRuns history = simulate(landscape, searchOnly(seed, 40));
            failures += int(std::ranges::count(std::span(history.trials).last(25),
                                               std::optional<double>(), &Trial::value));
            QVERIFY(history.session.info.winner.value()["X"].toDouble() > 0.4);
        }
        QVERIFY2(failures < 8 * 25 / 3,
                 qPrintable(QString::number(failures))); // By chance, two thirds would fail.
    }

    void findsTheOptimumOfRangesInBothDirections()
    {
        const Space space =
            Space::create({{.name = "N",
                            .type = KnobType::Integer,
                            .low = 1,
                            .high = 100'000,
                            .scale = Scale::Log},
                           {.name = "X", .type = KnobType::Real, .low = -1, .high = 1}})
                .value();
        for (const Direction direction : {Direction::Maximise, Direction::Minimise}) {
            const Landscape landscape{
                .space = space,
                .direction = direction,
                .truth =
                    [&](const Point &point) {
                        const double loss =
                            std::pow(std::log10(point[0]) - 3, 2) + 4 * std::pow(point[1] - 0.3, 2);
                        return direction == Direction::Maximise ? -1 - loss : 1 + loss;
                    },
                .noise = 0.005};
            const Setting winner =
                simulate(landscape, searchOnly(1, 40)).session.info.winner.value();
            QVERIFY(std::abs(*landscape.truth(space.point(winner).value())) < 1.1);
        }
    }

    void beatsRandomSearch()
    {
        const double byModel = meanRegret([](int seed) { return searchOnly(seed, 50); });
        const double byChance = meanRegret([](int seed) {
            SearchOptions options = searchOnly(seed, 50);
            options.method = Method::Random;
            return options;
        });
        QVERIFY2(byModel < 0.7 * byChance, qPrintable(QString("%1 %2").arg(byModel).arg(byChance)));
    }

    void aRelatedSessionHelps()
    {
        const double warm = meanRegret(
            [](int seed) {
                SearchOptions options = searchOnly(seed, 12);
                for (const Trial &trial :
                     simulate(syntheticLandscape(seed, 0.4, 1), searchOnly(99, 50)).trials)
                    options.hints.push_back(
                        {0, trial.point,
                         trial.value ? std::optional(std::log(*trial.value)) : std::nullopt});
                return options;
            },
            0.4);
        const double cold = meanRegret([](int seed) { return searchOnly(seed, 12); }, 0.4);
        QVERIFY2(warm < 0.7 * cold, qPrintable(QString("%1 %2").arg(warm).arg(cold)));
    }
};

RINGSIDE_TEST(SamplerTest)
#include "sampler_test.moc"
