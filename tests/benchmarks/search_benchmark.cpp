// This program measures how good the search's settings are, and whether its claims hold; see
// docs/benchmarks.md.
#include "base/statistics.h"
#include "support/simulation.h"
#include "tuning/search/sampler.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace ringside;

namespace {

struct Seeds {
    int first = 1000;
    int count = 20;

    auto all() const { return std::views::iota(first, first + count); }
};

SearchOptions searchOnly(int seed, int runs)
{
    return {.seed = quint64(seed), .maxRuns = runs, .baselineRuns = 0, .validationRuns = 0};
}

double regretOf(const Landscape &landscape, const SearchOptions &options)
{
    const std::optional<Setting> winner = simulate(landscape, options).session.info.winner;
    return winner ? landscape.regret(landscape.space.point(*winner).value_or(Point())) : 1;
}

int measureRegret(const Seeds &seeds, const QStringList &tables)
{
    std::vector<Landscape> landscapes;
    for (const QString &path : tables) {
        const Result<Landscape> landscape = tabulatedLandscape(path);
        if (!landscape)
            return std::fprintf(stderr, "%s\n", qPrintable(landscape.error().text())) > 0 ? 2 : 1;
        landscapes.push_back(*landscape);
    }
    for (const int runs : {25, 50}) {
        std::printf("%d runs:", runs);
        double sum = 0;
        for (const Landscape &landscape : landscapes) {
            double own = 0;
            for (const int seed : seeds.all())
                own += regretOf(landscape, searchOnly(seed, runs)) / seeds.count;
            std::printf(" %s %.3f", qPrintable(landscape.name), own);
            sum += own;
        }
        if (!landscapes.empty())
            std::printf(" | mean %.3f |", sum / double(landscapes.size()));
        for (const Method method : {Method::Bayesian, Method::Random}) {
            sum = 0;
            for (const int seed : seeds.all()) {
                SearchOptions options = searchOnly(seed, runs);
                options.method = method;
                sum += regretOf(syntheticLandscape(seed), options);
            }
            std::printf(" synthetic, %s %.3f", qPrintable(methodNames.name(method)),
                        sum / seeds.count);
        }
        std::printf("\n");
    }
    return 0;
}

void measureClaims(const char *conditions, const Landscape &landscape, const Seeds &seeds,
                   std::optional<int> maxRuns)
{
    double claimed = 0;
    double recommended = 0;
    double covered = 0;
    double runs = 0;
    for (const int seed : seeds.all()) {
        const WorkloadRuns history =
            simulate(landscape, {.seed = quint64(seed), .maxRuns = maxRuns});
        const Answer answer = answerOf(history);
        const auto gainOf = [&](const Setting &setting) {
            return landscape
                       .truth(landscape.space.point(setting).value_or(landscape.space.defaults()))
                       .value_or(0)
                   - 100;
        };
        const double truth = gainOf(answer.candidate.value_or(Setting()));
        const bool hasEffect = gainOf({{u"K0"_s, u"8"_s}}) > 0;
        claimed += answer.outcome == Outcome::Gain ? 1 : 0;
        recommended +=
            (hasEffect ? gainOf(answer.recommended) > 0 : !answer.recommended.isEmpty()) ? 1 : 0;
        covered += answer.gain && answer.gain->interval && answer.gain->interval->low <= truth
                           && truth <= answer.gain->interval->high
                       ? 1
                       : 0;
        runs += answer.runs;
    }
    std::printf("  %-34s recommended %5.1f %%, claimed %5.1f %%, covered %5.1f %%, %.0f runs\n",
                conditions, 100 * recommended / seeds.count, 100 * claimed / seeds.count,
                100 * covered / seeds.count, runs / seeds.count);
    std::fflush(stdout);
}

struct Condition {
    const char *name;
    double Landscape::*property;
    double value;
};

void measureUnder(std::span<const Condition> conditions, double percent, const Seeds &seeds,
                  std::optional<int> maxRuns = {})
{
    std::printf("A true gain of %.0f %% under 2 %% noise, %s\n", percent,
                maxRuns ? qPrintable(u"max_runs: %1"_s.arg(*maxRuns)) : "no budget");
    for (const auto &[name, property, value] : conditions) {
        Landscape landscape = stepLandscape(percent);
        landscape.*property = value;
        measureClaims(name, landscape, seeds, maxRuns);
    }
}

void measureHonesty(const Seeds &seeds)
{
    constexpr auto ofCluster = std::to_array<Condition>(
        {{"plain", &Landscape::drift, 0},
         {"rising 0.3 % a run", &Landscape::drift, 0.003},
         {"falling 0.3 % a run", &Landscape::drift, -0.003},
         {"5 % outliers", &Landscape::outlierRate, 0.05},
         {"5 % of all runs crash", &Landscape::crashRate, 0.05},
         {"two modes, 30 % in the slow one", &Landscape::secondModeRate, 0.3},
         {"slow spells, 30 % of the time", &Landscape::spellShare, 0.3}});
    constexpr auto ofSetting =
        std::to_array<Condition>({{"it stalls one run in four", &Landscape::ownStallRate, 0.25},
                                  {"it crashes one run in four", &Landscape::ownCrashRate, 0.25},
                                  {"it crashes one run in ten", &Landscape::ownCrashRate, 0.1}});
    measureUnder(ofCluster, 0, seeds);
    measureUnder(ofCluster, 10, seeds);
    measureUnder(ofSetting, 10, seeds);
    measureUnder(ofCluster, 10, seeds, 60);
    measureUnder(ofSetting, 10, seeds, 60);
    measureUnder(std::span(ofCluster).last(1), 45, seeds, 60);
}

std::vector<Hint> hintsFrom(const Landscape &earlier, int seed)
{
    std::vector<Hint> hints;
    for (const Trial &trial : simulate(earlier, searchOnly(seed + 1'000'000, 50)).trials)
        hints.push_back(
            {0, trial.point, trial.value ? std::optional(std::log(*trial.value)) : std::nullopt});
    return hints;
}

void measureWarmStart(const Seeds &seeds)
{
    constexpr std::array budgets = {10, 25, 50};
    std::array<std::array<std::vector<double>, budgets.size()>, 3> regrets;
    for (const int seed : seeds.all()) {
        const Landscape landscape = syntheticLandscape(seed, 0.4, 0);
        // This landscape has the same knobs, with the effects of another family.
        Landscape unrelated = syntheticLandscape(seed, 1, 2);
        unrelated.truth = [both = unrelated.truth,
                           family = syntheticLandscape(seed).truth](const Point &point) {
            const auto value = both(point);
            return value ? std::optional(*value / family(point).value_or(1)) : std::nullopt;
        };
        const std::array hints = {std::vector<Hint>(),
                                  hintsFrom(syntheticLandscape(seed, 0.4, 1), seed),
                                  hintsFrom(unrelated, seed)};
        for (std::size_t kind = 0; kind < hints.size(); ++kind) {
            for (std::size_t i = 0; i < budgets.size(); ++i) {
                SearchOptions options = searchOnly(seed, budgets.at(i));
                options.hints = hints.at(kind);
                regrets.at(kind).at(i).push_back(regretOf(landscape, options));
            }
        }
    }
    for (std::size_t i = 0; i < budgets.size(); ++i) {
        std::printf("%2d runs: cold %.3f", budgets.at(i), mean(regrets[0].at(i)));
        for (const auto &[kind, name] : {std::pair(1, "related"), {2, "unrelated"}}) {
            std::vector<double> steps;
            std::ranges::transform(regrets.at(kind).at(i), regrets[0].at(i),
                                   std::back_inserter(steps), std::minus());
            std::printf(", %s %.3f (%+.3f, standard error %.3f)", name,
                        mean(regrets.at(kind).at(i)), mean(steps),
                        standardDeviation(steps) / std::sqrt(seeds.count));
        }
        std::puts("");
    }
}

void measureSpeed(const Seeds &seeds)
{
    for (const int runs : {50, 500, 5000}) {
        std::vector<double> milliseconds;
        for (const int seed : seeds.all()) {
            const Landscape landscape = syntheticLandscape(seed);
            Random random(seed);
            std::vector<Trial> trials;
            while (std::ssize(trials) < runs) {
                const Point point = landscape.space.draw(random, {}).value_or(Point());
                const std::optional<double> truth = landscape.truth(point);
                trials.push_back(
                    {.point = point,
                     .value = truth ? std::optional(*truth * (1 + 0.02 * random.normal()))
                                    : std::nullopt});
            }
            const SearchOptions options = searchOnly(seed, 2 * runs);
            QElapsedTimer clock;
            clock.start();
            if (propose({landscape.space, options, trials, {}, 2 * runs}))
                milliseconds.push_back(double(clock.nsecsElapsed()) / 1e6);
        }
        std::printf("%4d runs: median %.1f ms, longest %.1f ms\n", runs, median(milliseconds),
                    std::ranges::max(milliseconds));
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString mode = arguments.value(1);
    const Seeds seeds{arguments.value(2).toInt(), arguments.value(3).toInt()};
    if (seeds.count > 0 && mode == u"regret")
        return measureRegret(seeds, arguments.sliced(4));
    const QMap<QString, void (*)(const Seeds &)> others = {{u"honesty"_s, measureHonesty},
                                                           {u"warm-start"_s, measureWarmStart},
                                                           {u"speed"_s, measureSpeed}};
    if (seeds.count < 1 || !others.contains(mode)) {
        std::puts("Usage: search-benchmark regret|honesty|warm-start|speed FIRST_SEED SEEDS "
                  "[TABLE.csv.gz...]");
        return 2;
    }
    others[mode](seeds);
    return 0;
}
