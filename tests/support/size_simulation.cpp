#include "support/size_simulation.h"

#include "support/simulation.h"
#include "tuning/search/gain.h"

namespace ringside {
namespace {

Trial trialOf(const SizeLandscape &landscape, const PlannedRun &planned, Random &random)
{
    Trial trial{.point = planned.point,
                .phase = planned.phase,
                .curve = landscape.run(planned.point, random)};
    double sum = 0;
    for (const double time : trial.curve | std::views::values)
        sum += time;
    trial.value = std::exp(-sum / double(trial.curve.size()));
    return trial;
}

} // namespace

std::vector<Trial> SizeLandscape::sweep(quint64 seed) const
{
    Random random(seed, 1);
    std::vector<Trial> trials;
    while (trials.size() < 3)
        trials.push_back(trialOf(*this, {space.defaults(), Phase::Baseline}, random));
    for (const Point &point : space.grid(MostGridPoints)) {
        if (!isDefaults(point))
            trials.push_back(trialOf(*this, {point}, random));
    }
    return trials;
}

std::vector<Trial> SizeLandscape::search(SearchOptions options) const
{
    Random random(options.seed, 2);
    options.perSize = true;
    std::vector<Trial> trials;
    for (;;) {
        const Step step = Planner(space, options, trials).next();
        if (std::holds_alternative<Finish>(step))
            return trials;
        trials.push_back(trialOf(*this, std::get<PlannedRun>(step), random));
    }
}

double SizeLandscape::judge(const Sweep &sweep, const SizeTable &table) const
{
    double sum = 0;
    for (std::size_t size = 0; size < table.size(); ++size)
        sum += truth(sweep.curves[table[size]].point)[size].second;
    return sum / double(table.size());
}

SizeLandscape crossingCurves(quint64 seed, double noise)
{
    static constexpr std::array channels = {1, 2, 3, 4, 6, 8, 12, 16, 20, 24, 28, 32};
    QStringList counts;
    for (const int count : channels)
        counts << QString::number(count);
    std::vector<Knob> knobs = {categoricalKnob("ALGO", {"Ring", "Tree", "Direct"}),
                               categoricalKnob("PROTO", {"LL", "LL128", "Simple"}),
                               categoricalKnob("CHANNELS", counts)};
    knobs.back().ordered = true;

    struct Path {
        double latency = 0;
        double bandwidth = 0; ///< This is in bytes per microsecond, with enough channels.
        double enough = 0;
        int dip = 0;
    };
    Random random(seed);
    const auto about = [&](double value) { return value * std::exp(0.2 * random.normal()); };
    std::vector<Path> paths;
    for (const auto &[latency, bandwidth] :
         {std::pair(30.0, 3e5), std::pair(14.0, 2e5), std::pair(9.0, 0.8e5)}) {
        for (const auto &[delay, share] :
             {std::pair(1.0, 0.35), std::pair(1.6, 0.85), std::pair(3.0, 1.0)})
            paths.push_back({about(latency * delay), about(bandwidth * share), about(14),
                             14 + int(random.below(24))});
    }
    const double upkeep = about(0.012); // Each channel adds this share to the latency.
    const auto truth = [=](const Point &point) {
        Curve curve;
        for (int power = 10; power <= 30; ++power) {
            const Point used =
                isDefaults(point)
                    ? Point{power < 22 ? 1.0 : 0.0, power < 17 ? 0.0 : 2.0, power < 20 ? 3.0 : 7.0}
                    : point;
            const Path &path = paths[std::size_t(3 * used[0] + used[1])];
            const double count = channels.at(std::size_t(used[2]));
            const double rate =
                path.bandwidth * std::tanh(1.5 * count / path.enough) * (1 - 0.004 * count);
            const double time = path.latency * (1 + upkeep * count) + std::ldexp(1, power) / rate;
            curve.emplace_back(qint64(1) << power, std::log(time * (power == path.dip ? 1.6 : 1)));
        }
        return curve;
    };
    const auto run = [=](const Point &point, Random &own) {
        Curve curve = truth(point);
        const double common = 0.5 * noise * own.normal();
        for (double &time : curve | std::views::values)
            time += common + 0.87 * noise * own.normal() + (own.uniform() < 0.01 ? 0.4 : 0);
        return curve;
    };
    return {Space::create(knobs).value(), run, truth};
}

int falseTables(int firstSeed, int seeds, Method method)
{
    int count = 0;
    for (int seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        SizeLandscape flat = crossingCurves(seed, 0.03);
        flat.run = [run = flat.run, defaults = flat.space.defaults()](
                       const Point &, Random &random) { return run(defaults, random); };
        const Sweep sweep =
            Sweep::of(flat.search({.method = method, .seed = quint64(seed), .maxRuns = 30}));
        count += beatsDefaults(sweep, chooseTable(sweep)) ? 1 : 0;
    }
    return count;
}

SizeTable fastestAtEachSize(const Sweep &sweep)
{
    SizeTable table;
    for (std::size_t size = 0; size < sweep.sizes.size(); ++size)
        table.push_back(std::size_t(
            std::ranges::min_element(sweep.curves, {},
                                     [&](const SettingCurve &curve) { return curve.times[size]; })
            - sweep.curves.begin()));
    return table;
}

} // namespace ringside
