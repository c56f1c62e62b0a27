#include "tuning/search/gain.h"

#include "base/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ringside {
namespace {

/// Returns the risk that one answer may take: 4 % for the first, and 1/2, 1/6, 1/12... of the
/// remaining 1 % for the later ones.
double riskOfLook(int look)
{
    return look <= 1 ? 0.04 : 0.01 / (double(look) * (look - 1));
}

double criticalValue(double risk, int degreesOfFreedom)
{
    return studentQuantile(1 - risk / 2, degreesOfFreedom);
}

struct Pair {
    double winner = 0;
    double baseline = 0;
    bool isEven = true;   ///< It is true if both of the pair's runs were slow, or neither was.
    bool isStall = false; ///< It is true if the winner's run stalled.

    double step() const { return winner - baseline; }
};

template<typename Part>
std::vector<double> column(const std::vector<Pair> &pairs, Part part)
{
    std::vector<double> values;
    std::ranges::transform(pairs, std::back_inserter(values), part);
    return values;
}

/// Leaves out the pairs in which something disturbed one run and not the other. Where the cluster
/// has a slow mode, `modeReach` is how far a run must fall behind to count as being in that mode.
std::vector<Pair> withoutWild(std::vector<Pair> pairs, const Noise &earlier,
                              std::optional<double> modeReach)
{
    if (pairs.size() < 4)
        return pairs;
    std::vector<Pair> even = pairs;
    std::erase_if(even, [](const Pair &pair) { return !pair.isEven; });
    const bool knowsEven = even.size() >= 4;
    // A mode that is only a little slower would otherwise pass for noise, and hide a real gain.
    if (knowsEven && modeReach)
        pairs = even;
    const std::vector<double> steps = column(knowsEven ? even : pairs, &Pair::step);
    const double centre = median(steps);
    // The earlier noise may itself come from outliers, so its influence is limited.
    const double own = robustDeviation(steps);
    const double spread =
        std::clamp(std::numbers::sqrt2 * earlier.deviation, own, std::max(2 * own, 0.04));
    // A few pairs can agree by chance, and dropping an ordinary pair would narrow the interval. So
    // the limit has a minimum.
    const double wide = std::max(5 * spread, earlier.degreesOfFreedom >= 4 ? 0.02 : 0.12);
    const double reach = modeReach ? std::min(wide, 1.25 * *modeReach) : wide;
    std::vector<Pair> calm;
    std::ranges::copy_if(pairs, std::back_inserter(calm),
                         [&](const Pair &pair) { return std::abs(pair.step() - centre) <= reach; });
    return 2 * calm.size() > steps.size() ? calm : pairs;
}

/// Returns steps whose mean is the gain in total time, and whose spread is its uncertainty. This is
/// the delta method for the ratio of two sums.
std::vector<double> totalTimeSteps(const std::vector<Pair> &pairs, const MeritScale &scale)
{
    if (!scale.isLogarithmic())
        return column(pairs, &Pair::step);
    const double winner = scale.totalMerit(column(pairs, &Pair::winner));
    const double baseline = scale.totalMerit(column(pairs, &Pair::baseline));
    return column(pairs, [&](const Pair &pair) {
        return winner - baseline - std::exp(winner - pair.winner)
               + std::exp(baseline - pair.baseline);
    });
}

std::vector<Pair> wholePairs(Trials trials, const Validation &validation,
                             const Reliability &reliability, const MeritScale &scale)
{
    std::vector<Pair> pairs;
    for (std::size_t i = 0;
         i < std::min(validation.winnerRuns.size(), validation.baselineRuns.size()); ++i) {
        const std::size_t own = validation.winnerRuns[i];
        const std::size_t other = validation.baselineRuns[i];
        const std::optional<double> &winner = trials[own].value;
        const std::optional<double> &baseline = trials[other].value;
        if (winner && baseline)
            pairs.push_back({scale.merit(*winner), scale.merit(*baseline),
                             reliability.isSlow(own) == reliability.isSlow(other),
                             reliability.isStall(own)});
    }
    return pairs;
}

std::optional<int> runsToSettle(double step, double deviation, int pairs, int look)
{
    // The runs must give an 80 % chance to show a gain of the size that was seen.
    for (int total = pairs + 2; step > 0 && total <= 1000; total += 1 + total / 10) {
        const double needed = criticalValue(riskOfLook(look + 1), total - 1) + normalQuantile(0.8);
        if (needed * deviation / std::sqrt(total) < step)
            return 2 * (total - pairs);
    }
    return std::nullopt;
}

std::optional<Gain> describe(const MeritScale &scale, double baseline, double step,
                             std::optional<double> margin)
{
    Gain gain{.baselineValue = scale.value(baseline), .value = scale.value(baseline + step)};
    if (gain.baselineValue == 0)
        return std::nullopt;
    gain.percent = scale.percent(step, gain.baselineValue);
    if (margin) {
        gain.interval = {scale.percent(step - *margin, gain.baselineValue),
                         scale.percent(step + *margin, gain.baselineValue)};
    }
    return gain;
}

} // namespace

Validation currentValidation(Trials trials)
{
    Validation validation{.start = trials.size()};
    for (std::size_t i = trials.size(); i-- > 0;) {
        const Trial &trial = trials[i];
        if (trial.phase == Phase::Check
            || (trial.phase == Phase::Validation && isDefaults(trial.point)))
            continue;
        // The baseline comes first where the first pair was lost with its nodes.
        if (trial.phase != Phase::Validation && !validation.winner.empty())
            validation.start = i + 1;
        if (trial.phase != Phase::Validation
            || (!validation.winner.empty() && trial.point != validation.winner))
            break;
        validation.winner = trial.point;
        validation.start = i; // The winner usually runs first.
    }
    for (std::size_t i = validation.start; i < trials.size(); ++i) {
        if (trials[i].phase == Phase::Validation)
            (isDefaults(trials[i].point) ? validation.baselineRuns : validation.winnerRuns)
                .push_back(i);
    }
    return validation;
}

std::optional<Gain> validatedGain(Trials trials, const Reliability &reliability,
                                  Direction direction, int look, Stalls stalls)
{
    const Validation validation = currentValidation(trials);
    const MeritScale scale(trials, direction);
    const std::vector<Pair> all = wholePairs(trials, validation, reliability, scale);
    if (all.empty())
        return std::nullopt;
    const Incidents stalled = reliability.of(validation.winner).stalls;
    const bool countsStalls =
        std::ranges::any_of(all, &Pair::isStall)
        && (stalls == Stalls::AsJudged ? stalled.countAgainst : stalls == Stalls::Counted);

    const Noise earlier = measureNoise(tallyRepeats(trials.first(validation.start)), scale);
    std::vector<Pair> pairs = all;
    if (countsStalls)
        std::erase_if(pairs, std::mem_fn(&Pair::isStall));
    std::optional<double> modeReach;
    if (!countsStalls && stalled.defaultsCount > 1)
        modeReach = ShortTermNoise::of(trials, repeatedSettings(trials), scale).reach;
    pairs = withoutWild(pairs, earlier, modeReach);
    if (countsStalls)
        std::ranges::copy_if(all, std::back_inserter(pairs), &Pair::isStall);
    const std::vector<double> steps =
        countsStalls ? totalTimeSteps(pairs, scale) : column(pairs, &Pair::step);
    const int count = int(pairs.size());
    double squares = sumOfSquares(steps);
    int degreesOfFreedom = count - 1;
    // So few pairs cannot show their own noise, so the earlier noise is pooled with it.
    if (count < 4) {
        squares += 2 * earlier.deviation * earlier.deviation * earlier.degreesOfFreedom;
        degreesOfFreedom += earlier.degreesOfFreedom;
    }
    const double deviation = std::sqrt(squares / std::max(1, degreesOfFreedom));
    std::optional<double> margin;
    if (degreesOfFreedom > 0)
        margin = criticalValue(riskOfLook(look), degreesOfFreedom) * deviation / std::sqrt(count);

    std::optional<Gain> gain =
        describe(scale, mean(column(pairs, &Pair::baseline)), mean(steps), margin);
    if (!gain)
        return std::nullopt;
    gain->validated = true;
    gain->countsStalls = countsStalls;
    gain->runs = count;
    gain->wildPairs = int(all.size()) - count;
    if (margin && !gain->isShown())
        gain->runsToSettle = runsToSettle(mean(steps), deviation, count, look);
    return gain;
}

std::optional<Gain> searchedGain(Trials trials, const Point &point, Direction direction, int look,
                                 bool countsStalls)
{
    const MeritScale scale(trials, direction);
    std::vector<double> baseline;
    std::vector<double> winner;
    PointSet rivals;
    for (const Trial &trial : trials) {
        if (!trial.value)
            continue;
        if (isDefaults(trial.point))
            baseline.push_back(scale.merit(*trial.value));
        else
            rivals.insert(trial.point);
        if (trial.point == point)
            winner.push_back(scale.merit(*trial.value));
    }
    if (baseline.empty() || winner.empty() || rivals.empty())
        return std::nullopt;

    // Medians are used, because no fresh runs will expose an outlier. They are a little less exact
    // than means.
    const auto variance = [](std::size_t count) { return (count > 2 ? 1.4 : 1.0) / double(count); };
    const Noise noise = measureNoise(tallyRepeats(trials), scale);
    std::optional<double> margin;
    if (noise.degreesOfFreedom > 0) {
        // The risk is shared among all settings, since any of them might have been chosen.
        margin = criticalValue(riskOfLook(look) / double(rivals.size()), noise.degreesOfFreedom)
                 * noise.deviation * std::sqrt(variance(winner.size()) + variance(baseline.size()));
    }
    const double merit =
        countsStalls ? std::min(median(winner), scale.totalMerit(winner)) : median(winner);
    std::optional<Gain> gain = describe(scale, median(baseline), merit - median(baseline), margin);
    if (gain) {
        gain->runs = int(winner.size());
        gain->countsStalls = countsStalls;
    }
    return gain;
}

} // namespace ringside
