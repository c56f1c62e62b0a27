#include "tuning/search/size_table.h"

#include "base/statistics.h"

#include <numbers>

namespace ringside {
namespace {

constexpr double AssumedNoise = 0.02;
constexpr double LeastNoise = 0.002;
/// This is the share of a run's noise that all its sizes have in common, and that no range averages
/// away.
constexpr double CommonNoise = 0.3;
constexpr double Never = std::numeric_limits<double>::infinity();

/// Returns the mean time without outliers. Of two runs that differ widely it keeps the faster,
/// since a disturbance never speeds a run up.
double typicalTime(std::vector<double> times, double noise)
{
    std::ranges::sort(times);
    const double middle = times[(times.size() - 1) / 2];
    std::erase_if(times,
                  [&](double time) { return std::abs(time - middle) > std::max(5 * noise, 0.05); });
    return mean(times);
}

/// Estimates the noise at each size from the gaps between repeats. The gaps at that size and its
/// neighbours count as much as those at all sizes.
std::vector<double> noiseBySize(const std::vector<std::vector<double>> &gaps)
{
    const auto deviation = [&](std::size_t from, std::size_t to) {
        std::vector<double> near;
        for (std::size_t size = from; size < std::min(to, gaps.size()); ++size)
            near.insert(near.end(), gaps[size].begin(), gaps[size].end());
        return near.empty() ? AssumedNoise
                            : median(near) / (normalQuantile(0.75) * std::numbers::sqrt2);
    };
    const double overall = deviation(0, gaps.size());
    std::vector<double> noise;
    for (std::size_t size = 0; size < gaps.size(); ++size)
        noise.push_back(
            std::max(LeastNoise,
                     std::hypot(deviation(size - std::min<std::size_t>(size, 2), size + 3), overall)
                         / std::numbers::sqrt2));
    return noise;
}

double cautious(const Sweep &sweep, std::size_t curve, std::size_t size)
{
    const SettingCurve &own = sweep.curves[curve];
    return std::isnan(own.times[size])
               ? Never
               : own.times[size] + 0.5 * sweep.noise[size] / std::sqrt(own.runs);
}

/// Returns the fastest choice of curves over all sizes, where each change of setting costs as much
/// as noise could gain.
SizeTable cheapestPath(const Sweep &sweep)
{
    const std::size_t count = sweep.curves.size();
    std::vector<double> totals(count);
    std::vector<SizeTable> cameFrom(sweep.sizes.size(), SizeTable(count));
    const auto leader = [&] {
        return std::size_t(std::ranges::min_element(totals) - totals.begin());
    };
    for (std::size_t size = 0; size < sweep.sizes.size(); ++size) {
        const std::size_t best = leader();
        const double changed =
            totals[best] + 2 * sweep.noise[size] / std::sqrt(sweep.curves[best].runs);
        for (std::size_t curve = 0; curve < count; ++curve) {
            cameFrom[size][curve] = totals[curve] <= changed ? curve : best;
            totals[curve] = std::min(totals[curve], changed) + cautious(sweep, curve, size);
        }
    }
    std::size_t curve = leader();
    if (std::isinf(totals[curve]))
        return {};
    SizeTable table(sweep.sizes.size());
    for (std::size_t size = table.size(); size-- > 0; curve = cameFrom[size][curve])
        table[size] = curve;
    return table;
}

/// Says whether `curve` is no slower in the range than noise explains, as a whole and at each size.
bool isAsGood(const Sweep &sweep, std::size_t curve, const SizeRange &range)
{
    const SettingCurve &own = sweep.curves[curve];
    const SettingCurve &chosen = sweep.curves[range.curve];
    const double runs = std::sqrt(1.0 / own.runs + 1.0 / chosen.runs);
    const auto width = double(range.last - range.first + 1);
    double loss = 0;
    double error = 0;
    for (std::size_t size = range.first; size <= range.last; ++size) {
        const double step = own.times[size] - chosen.times[size];
        if (!(step <= 3 * runs * sweep.noise[size]))
            return false;
        loss += step;
        error +=
            runs
            * std::hypot(sweep.noise[size] * std::sqrt(CommonNoise + (1 - CommonNoise) / width),
                         curve == sweep.defaults ? sweep.luck.deviation / 2 : 0);
    }
    // The leader of many settings owes a part of its lead to luck, so the defaults get a wider
    // margin.
    return loss <= (curve == sweep.defaults ? 1.5 : 0.5) * error;
}

} // namespace

Sweep Sweep::of(Trials trials)
{
    Sweep sweep{.luck = LaunchLuck::of(trials)};
    const std::map<Point, Tally> tallies = tallyBySetting(trials);
    std::map<Point, std::map<qint64, std::vector<double>>> measured;
    std::map<qint64, std::vector<double>> gaps;
    for (const Trial &trial : trials) {
        for (const auto &[size, measuredTime] :
             trial.curve
                 | std::views::take(trial.value && tallies.at(trial.point).isEligible()
                                        ? trial.curve.size()
                                        : 0)) {
            const double time = measuredTime - sweep.luck.offsetOf(trial);
            std::vector<double> &earlier = measured[trial.point][size];
            std::vector<double> &own = gaps[size];
            for (const double other : earlier | std::views::reverse | std::views::take(4))
                own.push_back(std::abs(time - other));
            earlier.push_back(time);
        }
    }
    std::vector<std::vector<double>> gapsBySize;
    for (auto &[size, own] : gaps) {
        sweep.sizes.push_back(size);
        gapsBySize.push_back(std::move(own));
    }
    sweep.noise = noiseBySize(gapsBySize);
    // A few repeats may have been disturbed, so the noise is capped at the spread among all
    // settings.
    for (std::size_t size = 0; size < sweep.sizes.size(); ++size) {
        std::vector<double> firstRuns;
        for (const auto &bySize : measured | std::views::values) {
            if (const auto found = bySize.find(sweep.sizes[size]); found != bySize.end())
                firstRuns.push_back(found->second.front());
        }
        if (firstRuns.size() >= 12)
            sweep.noise[size] =
                std::min(sweep.noise[size], std::max(AssumedNoise, robustDeviation(firstRuns)));
    }
    for (const auto &[point, bySize] : measured) {
        if (isDefaults(point))
            sweep.defaults = sweep.curves.size();
        SettingCurve &curve =
            sweep.curves.emplace_back(SettingCurve{point, {}, int(bySize.begin()->second.size())});
        sweep.repeats += curve.runs - 1;
        for (std::size_t size = 0; size < sweep.sizes.size(); ++size) {
            const auto found = bySize.find(sweep.sizes[size]);
            curve.times.push_back(found == bySize.end()
                                      ? std::nan("")
                                      : typicalTime(found->second, sweep.noise[size]));
        }
    }
    return sweep;
}

void Sweep::weigh(const Reliability &reliability)
{
    std::erase_if(curves, [&](const SettingCurve &curve) {
        return !reliability.of(curve.point).mayBeRecommended();
    });
    for (std::size_t index = 0; index < curves.size(); ++index) {
        if (isDefaults(curves[index].point))
            defaults = index;
        const double cost = reliability.of(curves[index].point).stallCost;
        for (double &time : curves[index].times)
            time += cost;
    }
}

std::vector<double> Sweep::envelope() const
{
    std::vector<double> least(sizes.size(), std::nan(""));
    for (const SettingCurve &curve : curves) {
        for (std::size_t size = 0; size < sizes.size(); ++size)
            least[size] = std::fmin(least[size], curve.times[size]);
    }
    return least;
}

SizeTable chooseTable(const Sweep &sweep)
{
    SizeTable table = sweep.curves.empty() ? SizeTable() : cheapestPath(sweep);
    const auto rank = [&](std::size_t curve) {
        return std::pair(curve != sweep.defaults, sweep.curves[curve].channels);
    };
    for (const SizeRange &range : rangesOf(table)) {
        std::size_t preferred = range.curve;
        for (std::size_t curve = 0; curve < sweep.curves.size(); ++curve) {
            if (rank(curve) < rank(preferred) && isAsGood(sweep, curve, range))
                preferred = curve;
        }
        std::ranges::fill(std::span(table).subspan(range.first, range.last - range.first + 1),
                          preferred);
    }
    return table;
}

std::vector<double> timesOf(const Sweep &sweep, const SizeTable &table)
{
    std::vector<double> times;
    for (const std::size_t curve : table)
        times.push_back(sweep.curves[curve].times[times.size()]);
    return times;
}

double cautiousTime(const Sweep &sweep, const SizeTable &table)
{
    double total = table.empty() ? Never : 0;
    for (std::size_t size = 0; size < table.size(); ++size)
        total += cautious(sweep, table[size], size) / double(table.size());
    return total;
}

bool beatsDefaults(const Sweep &sweep, const SizeTable &table)
{
    if (!sweep.defaults || sweep.repeats == 0)
        return false;
    const SettingCurve &defaults = sweep.curves[*sweep.defaults];
    // The noise is pooled over neighbouring sizes, so each repeat tells more than one value would.
    const double degreesOfFreedom = sweep.repeats * std::min(2.0, double(sweep.sizes.size()));
    const double critical = studentQuantile(
        1 - 0.01 / double(sweep.curves.size() * sweep.sizes.size()), degreesOfFreedom);
    const double luck =
        sweep.luck.degreesOfFreedom == 0
            ? 0
            : sweep.luck.deviation * studentQuantile(0.997, sweep.luck.degreesOfFreedom);
    return std::ranges::any_of(rangesOf(table), [&](const SizeRange &range) {
        const SettingCurve &chosen = sweep.curves[range.curve];
        const double runs = std::sqrt(1.0 / chosen.runs + 1.0 / defaults.runs);
        return std::ranges::any_of(
            std::views::iota(range.first, range.last + 1), [&](std::size_t size) {
                return defaults.times[size] - chosen.times[size]
                       > runs * std::hypot(critical * sweep.noise[size], luck);
            });
    });
}

std::vector<SizeRange> rangesOf(const SizeTable &table)
{
    std::vector<SizeRange> ranges;
    for (std::size_t size = 0; size < table.size(); ++size) {
        if (ranges.empty() || ranges.back().curve != table[size])
            ranges.push_back({size, size, table[size]});
        ranges.back().last = size;
    }
    return ranges;
}

std::vector<Dip> findDips(const Sweep &sweep, const std::vector<double> &times)
{
    std::vector<double> bandwidths;
    for (const double time : times)
        bandwidths.push_back(
            std::isnan(time) ? -Never : std::log(double(sweep.sizes[bandwidths.size()])) - time);
    std::vector<Dip> dips;
    for (std::size_t size = 1; size + 1 < times.size(); ++size) {
        const std::span all(bandwidths);
        const double depth =
            std::min(std::ranges::max(all.first(size)), std::ranges::max(all.subspan(size + 1)))
            - all[size];
        if (std::isfinite(depth) && depth > std::max(-std::log(0.9), 3 * sweep.noise[size]))
            dips.push_back({size, -100 * std::expm1(-depth)});
    }
    return dips;
}

} // namespace ringside
