#include "tuning/search/table_search.h"

#include "base/statistics.h"
#include "tuning/search/size_table.h"
#include "tuning/search/surrogate.h"

namespace ringside {
namespace {

/// Neighbouring sizes form a band that shares a model, which halves their noise and the time to fit
/// them.
constexpr std::size_t MostBands = 12;
constexpr std::size_t MostCandidates = 600;
constexpr double DipWeight = 3;
/// A repeat must be expected to save at least this share of the mean time over all sizes.
constexpr double LeastWorth = 1e-4;

/// Returns the trials, with their mean time from size `from` to size `to` as their value.
std::vector<Trial> trialsOfBand(Trials trials, qint64 from, qint64 to)
{
    std::vector<Trial> band;
    for (const Trial &trial : trials) {
        std::vector<double> times;
        for (const auto &[size, time] : trial.curve) {
            if (size >= from && size <= to)
                times.push_back(time);
        }
        band.push_back({.point = trial.point,
                        .value = trial.value && !times.empty()
                                     ? std::optional(std::exp(mean(times)))
                                     : std::nullopt,
                        .wrongResults = trial.wrongResults});
    }
    return band;
}

/// Returns all untried settings. If there are many, it returns some at random and the neighbours of
/// those in the table.
std::vector<Point> untriedSettings(const Space &space, const Sweep &sweep, PointSet seen,
                                   Random &random)
{
    std::vector<Point> found;
    const auto offer = [&](const Point &point) {
        if (space.isLegal(point) && seen.insert(point).second)
            found.push_back(point);
    };
    const Geometry geometry(space);
    for (const SizeRange &range : rangesOf(chooseTable(sweep))) {
        const Point &centre = sweep.curves[range.curve].point;
        for (std::size_t knob = 0; knob < centre.size(); ++knob) {
            for (const double coordinate : geometry.alternatives(knob, centre[knob], random)) {
                Point point = centre;
                point[knob] = coordinate;
                space.settle(point, random);
                offer(point);
            }
        }
    }
    for (std::size_t i = 0; i < MostCandidates; ++i) {
        const std::optional<Point> point = space.draw(random, seen);
        if (!point)
            break;
        offer(*point);
    }
    return found;
}

/// Returns what a run of each point is expected to save in one band. The first `tried` points have
/// been run, and only those can be in the table.
std::vector<double> worthsInBand(const Surrogate &model, std::span<const Point> points,
                                 std::size_t tried)
{
    std::vector<double> worths(points.size());
    for (std::size_t index = 0; index < model.modelCount(); ++index) {
        const std::vector<Prediction> expected = model.predict(points, index);
        std::vector<double> means;
        std::ranges::transform(std::span(expected).first(tried), std::back_inserter(means),
                               &Prediction::mean);
        std::ranges::sort(means, std::greater());
        const double slope = (model.merit(means[0] + 0.1) - model.merit(means[0])) / 0.1;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const bool leads = i < tried && expected[i].mean == means[0];
            const double lead =
                expected[i].mean - means[leads ? std::min<std::size_t>(1, tried - 1) : 0];
            const double shift =
                std::max(1e-9, expected[i].variance
                                   / std::sqrt(expected[i].variance + model.noiseVariance()));
            const double z = (leads ? -lead : lead) / shift;
            worths[i] +=
                slope * shift * (z * normalCdf(z) + normalDensity(z)) / double(model.modelCount());
        }
    }
    return worths;
}

} // namespace

std::optional<Point> mostTellingForTable(const Request &request, const PointSet &taken,
                                         Random &random)
{
    Sweep sweep = Sweep::of(request.trials);
    sweep.weigh(Reliability(request.trials, request.options.direction));
    if (sweep.curves.empty())
        return request.space.draw(random, taken);
    std::vector<Point> points;
    std::ranges::transform(sweep.curves, std::back_inserter(points), &SettingCurve::point);
    std::ranges::move(untriedSettings(request.space, sweep, taken, random),
                      std::back_inserter(points));

    const std::size_t sizes = sweep.sizes.size();
    std::vector<double> weights(sizes, 1 / double(sizes));
    for (const Dip &dip : findDips(sweep, sweep.envelope()))
        weights[dip.size] *= DipWeight;

    const Geometry geometry(request.space);
    const std::size_t bands = std::min(sizes, MostBands);
    std::vector<double> totals(points.size());
    for (std::size_t band = 0; band < bands; ++band) {
        const std::size_t first = band * sizes / bands;
        const std::size_t end = (band + 1) * sizes / bands;
        const std::vector<Trial> trials =
            trialsOfBand(request.trials, sweep.sizes[first], sweep.sizes[end - 1]);
        Surrogate model(geometry, trials, MeritScale(trials, Direction::Minimise),
                        {.alternatives = 2});
        model.expect(request.running);
        const std::vector<double> worths = worthsInBand(model, points, sweep.curves.size());
        const std::vector<double> chances = model.chancesOfSuccess(points);
        const double weight =
            mean(std::span(weights).subspan(first, end - first)) * double(end - first);
        for (std::size_t i = 0; i < points.size(); ++i)
            totals[i] += weight * worths[i] * chances[i];
    }
    for (std::size_t i = 0; i < sweep.curves.size(); ++i) {
        if (std::ranges::count(request.trials, points[i], &Trial::point) >= MostRunsOfASetting
            || std::ranges::count(request.running, points[i]) > 0)
            totals[i] = 0;
    }
    const auto best = std::ranges::max_element(totals);
    if (*best >= LeastWorth)
        return points[best - totals.begin()];
    // The model sees nothing to gain, but it may be wrong about what it has never seen.
    const std::span untried = std::span(totals).subspan(sweep.curves.size());
    if (untried.empty())
        return std::nullopt;
    return points[sweep.curves.size()
                  + std::size_t(std::ranges::max_element(untried) - untried.begin())];
}

} // namespace ringside
