// This program measures how near a table search comes to an exhaustive sweep, with a quarter of its
// runs; see docs/benchmarks.md.
#include "base/statistics.h"
#include "support/size_simulation.h"
#include "tuning/analysis/by_size.h"
#include "tuning/analysis/review.h"

#include <cstdio>

using namespace ringside;

namespace {

/// Makes a landscape from recorded sweeps. The first half of them is replayed as runs, and the
/// second half serves as the truth.
SizeLandscape recordedCurves(const QStringList &paths)
{
    SizeLandscape landscape;
    std::map<Point, std::vector<Curve>> replayed;
    std::vector<Trial> fresh;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const auto sessions = reviewFile(paths[i]);
        if (!sessions)
            qFatal("%s", qPrintable(sessions.error().text()));
        const WorkloadRuns &history = sessions->back().back()->history;
        landscape.space = history.space;
        for (const Trial &trial :
             trialsWithCurves(history, readCurves(history.session, history.trialRunIds).value())) {
            if (!trial.value)
                qFatal("A run of %s failed.", qPrintable(paths[i]));
            if (2 * i < paths.size())
                replayed[trial.point].push_back(trial.curve);
            else
                fresh.push_back(trial);
        }
    }
    landscape.run = [replayed](const Point &point, Random &random) {
        return replayed.at(point)[random.below(replayed.at(point).size())];
    };
    landscape.truth = [sweep = Sweep::of(fresh)](const Point &point) {
        Curve curve;
        for (const double time :
             std::ranges::find(sweep.curves, point, &SettingCurve::point)->times)
            curve.emplace_back(sweep.sizes[curve.size()], time);
        return curve;
    };
    std::printf("noise of one run: %.1f %%\n", 100 * median(Sweep::of(fresh).noise));
    return landscape;
}

void measure(const QString &name, int firstSeed, int seeds,
             const std::function<SizeLandscape(quint64)> &make)
{
    QMap<QString, std::vector<double>> times;
    std::size_t runs = 0;
    for (int seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        const SizeLandscape landscape = make(seed);
        const std::vector<Trial> all = landscape.sweep(seed);
        const Sweep sweep = Sweep::of(all);
        runs = all.size();
        times["sweep"].push_back(landscape.judge(sweep, chooseTable(sweep)));
        times["fastest"].push_back(landscape.judge(sweep, fastestAtEachSize(sweep)));
        times["defaults"].push_back(
            landscape.judge(sweep, SizeTable(sweep.sizes.size(), sweep.defaults.value())));
        for (const Method method : {Method::Bayesian, Method::Random}) {
            const Sweep found = Sweep::of(landscape.search(
                {.method = method, .seed = quint64(seed), .maxRuns = int(runs / 4)}));
            times[methodNames.name(method)].push_back(landscape.judge(found, chooseTable(found)));
        }
    }
    // The reference is whichever way of reading the sweep turned out better.
    const double reference = std::min(mean(times["sweep"]), mean(times["fastest"]));
    const auto slower = [&](const char *key) {
        return 100 * std::expm1(mean(times[key]) - reference);
    };
    std::printf("%s, %zu of %zu runs, time above the sweep's table: search %+.1f %%, random %+.1f "
                "%%, defaults %+.1f %% "
                "(the sweep by our rule %+.1f %%, by its fastest runs %+.1f %%)\n",
                qPrintable(name), runs / 4, runs, slower("bayesian"), slower("random"),
                slower("defaults"), slower("sweep"), slower("fastest"));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int firstSeed = arguments.value(1).toInt();
    const int seeds = arguments.value(2).toInt();
    if (seeds < 1 || arguments.size() == 4) {
        std::puts("Usage: table-benchmark FIRST_SEED SEEDS [SWEEP.db SWEEP.db...]");
        return 2;
    }
    if (arguments.size() > 4) {
        measure("recorded", firstSeed, seeds,
                [landscape = recordedCurves(arguments.sliced(3))](quint64) { return landscape; });
        return 0;
    }
    for (const double noise : {0.01, 0.03, 0.06})
        measure(QString("%1 % noise").arg(100 * noise), firstSeed, seeds,
                [noise](quint64 seed) { return crossingCurves(seed, noise); });
    std::printf("On pure noise, %d of %d tables show a gain\n",
                falseTables(firstSeed, seeds, Method::Bayesian), seeds);
    return 0;
}
