#include "tuning/search/spells.h"

#include "base/statistics.h"

#include <numbers>

namespace ringside {
namespace {

/// A smaller loss of merit than this counts as noise.
constexpr double LeastDepth = 0.15;
/// Costs are negative logarithms of chances. This one is that of a spell's start or end.
constexpr double SwitchCost = 2;
/// A run's cost is capped at this, so that no single run outweighs all its neighbours.
constexpr double MostCost = 6;

/// Returns the median of the best merits that agree with each other, so that one lucky run sets no
/// level.
double undisturbedMerit(std::vector<double> merits, double reach)
{
    std::ranges::sort(merits, std::greater());
    const auto agreeing = std::ranges::adjacent_find(
        merits, [&](double better, double worse) { return better - worse <= reach; });
    const double top = agreeing == merits.end() ? merits.front() : *agreeing;
    std::erase_if(merits, [&](double merit) { return merit > top || merit < top - reach; });
    return median(merits);
}

/// Returns the cost of a setting that is better than the defaults by `effect`. A loss costs less,
/// because it is more common than a gain.
double costOfEffect(double effect)
{
    return effect > 0 ? effect / 0.25 : -effect / 0.4;
}

/// Holds what one run says about the cluster's state.
struct Sign {
    /// This is how far the run fell behind its setting's level, if that level is known to be
    /// undisturbed.
    std::optional<double> depth;
    /// The runs of one setting share one unknown effect, so their weights add up to 1.
    double weight = 1;
};

std::vector<double> meritsAt(Trials trials, const std::vector<std::size_t> &indexes,
                             const MeritScale &scale)
{
    std::vector<double> merits;
    for (const std::size_t index : indexes) {
        if (const std::optional<double> &value = trials[index].value)
            merits.push_back(scale.merit(*value));
    }
    return merits;
}

/// Returns for each run whether the cluster was slow. Viterbi's algorithm finds the cheapest
/// sequence of the two states. `slowCosts` says for each run how much more the slow state costs
/// than the usual one.
std::vector<bool> slowStates(const std::vector<double> &slowCosts)
{
    // With two states, only the difference between their totals matters.
    std::vector<double> differences;
    double difference = SwitchCost / 2;
    for (const double cost : slowCosts) {
        difference = std::clamp(difference, -SwitchCost, SwitchCost) + cost;
        differences.push_back(difference);
    }
    std::vector<bool> states(slowCosts.size());
    bool isSlow = difference < 0;
    for (std::size_t i = states.size(); i-- > 0;) {
        if (std::abs(differences[i]) > SwitchCost)
            isSlow = differences[i] < 0;
        states[i] = isSlow;
    }
    return states;
}

std::vector<Spells::Spell> spellsIn(Trials trials, const std::vector<bool> &states,
                                    const std::vector<Sign> &signs, double usualDepth)
{
    std::vector<Spells::Spell> spells;
    bool isWitnessed = false;
    for (std::size_t first = 0, end = 0; first < states.size(); first = end) {
        std::vector<double> depths;
        bool hitsDefaults = false;
        bool hitsSeveral = false;
        for (; end < states.size() && states[end] == states[first]; ++end) {
            if (signs[end].depth)
                depths.push_back(*signs[end].depth);
            hitsDefaults = hitsDefaults || (signs[end].depth && isDefaults(trials[end].point));
            hitsSeveral = hitsSeveral
                          || (trials[end].value && trials[first].value
                              && trials[end].point != trials[first].point);
        }
        const bool isProven = hitsDefaults && depths.size() > 1;
        // The runs of one setting alone may be slow through that setting's own fault.
        if (!states[first] || !(hitsSeveral || isProven))
            continue;
        spells.push_back({first, end - 1, depths.empty() ? usualDepth : median(depths), isProven});
        isWitnessed = isWitnessed || hitsDefaults;
    }
    return isWitnessed ? spells : std::vector<Spells::Spell>();
}

/// Returns the noise within the modes, if the runs fall into a fast and a slow mode. The gaps
/// between runs then fall into two groups as well, and only the small gaps are noise.
std::optional<ShortTermNoise> noiseWithinModes(std::vector<double> gaps)
{
    constexpr std::size_t leastOfAGroup = 12;
    if (gaps.size() < 3 * leastOfAGroup)
        return std::nullopt;
    std::ranges::sort(gaps);
    std::span<const double> small;
    std::span<const double> large;
    double border = quantile(gaps, 0.9) / 2;
    for (int round = 0; round < 10; ++round) {
        small = std::span(gaps).first(
            std::size_t(std::ranges::lower_bound(gaps, border) - gaps.begin()));
        large = std::span(gaps).subspan(small.size());
        if (small.size() < std::max(leastOfAGroup, 2 * gaps.size() / 5)
            || large.size() < leastOfAGroup)
            return std::nullopt;
        border = (small[small.size() / 2] + large[large.size() / 2]) / 2;
    }
    const double spread = std::sqrt(
        std::inner_product(small.begin(), small.end(), small.begin(), 0.0) / double(small.size()));
    // Split in the same way, the gaps of normal noise give a ratio of about two.
    if (large[large.size() / 8] < 3.3 * spread || border < 0.03)
        return std::nullopt;
    return ShortTermNoise{spread / std::numbers::sqrt2, border};
}

} // namespace

ShortTermNoise ShortTermNoise::of(Trials trials,
                                  const std::vector<std::vector<std::size_t>> &groups,
                                  const MeritScale &scale)
{
    std::vector<double> gaps;
    for (const std::vector<std::size_t> &group : groups) {
        const std::vector<double> merits = meritsAt(trials, group, scale);
        for (std::size_t i = 1; i < merits.size(); ++i) {
            for (std::size_t back = 1; back <= std::min<std::size_t>(i, 3); ++back)
                gaps.push_back(std::abs(merits[i] - merits[i - back]));
        }
    }
    // A quarter of the gaps between normal values are below 0.45 deviations, with or without
    // outliers.
    const double deviation = gaps.empty() ? 0 : quantile(gaps, 0.25) / 0.45;
    // A few runs can agree by chance and make an ordinary one look disturbed, so the reach has a
    // minimum.
    const ShortTermNoise plain{deviation, std::max(6 * deviation, gaps.size() < 12 ? 0.15 : 0.03)};
    const std::optional<ShortTermNoise> ofModes = noiseWithinModes(std::move(gaps));
    return ofModes && ofModes->reach < plain.reach ? *ofModes : plain;
}

Spells Spells::of(Trials trials, const MeritScale &scale)
{
    const std::vector<std::vector<std::size_t>> groups = repeatedSettings(trials);
    const ShortTermNoise noise = ShortTermNoise::of(trials, groups, scale);
    const double least = std::max(LeastDepth, noise.reach);
    Spells spells;
    std::vector<Sign> signs(trials.size());
    std::vector<double> defaultsDepths;
    for (const std::vector<std::size_t> &group : groups) {
        const std::vector<double> merits = meritsAt(trials, group, scale);
        if (merits.empty())
            continue;
        const double level = undisturbedMerit(merits, std::max(noise.reach, LeastDepth / 2));
        const bool areDefaults = isDefaults(trials[group.front()].point);
        const bool hasBothStates = std::ranges::min(merits) < level - least;
        spells.usualMerit = areDefaults ? level : spells.usualMerit;
        for (const std::size_t index : group) {
            signs[index].weight = 1 / double(group.size());
            if (trials[index].value && (areDefaults || hasBothStates))
                signs[index].depth = level - scale.merit(*trials[index].value);
            if (areDefaults && signs[index].depth > least)
                defaultsDepths.push_back(signs[index].depth.value_or(0));
        }
    }
    if (defaultsDepths.empty() || !scale.isLogarithmic())
        return spells;

    const double depth = median(defaultsDepths);
    const double spread = std::max(noise.deviation, depth / 5);
    std::vector<double> slowCosts;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        double cost = 0;
        if (const std::optional<double> own = signs[i].depth) {
            cost = depth * (depth / 2 - *own) / (spread * spread);
        } else if (trials[i].value) {
            const double effect = scale.merit(*trials[i].value) - spells.usualMerit;
            cost = signs[i].weight * (costOfEffect(effect + depth) - costOfEffect(effect));
        }
        slowCosts.push_back(std::clamp(cost, -MostCost, MostCost));
    }
    spells.all = spellsIn(trials, slowStates(slowCosts), signs, depth);
    return spells;
}

const Spells::Spell *Spells::at(std::size_t trial) const
{
    const auto found = std::ranges::lower_bound(all, trial, {}, &Spell::last);
    return found != all.end() && found->first <= trial ? &*found : nullptr;
}

std::vector<Trial> withoutSpells(Trials trials, Direction direction)
{
    const MeritScale scale(trials, direction);
    std::vector<Trial> corrected(trials.begin(), trials.end());
    for (const Spells::Spell &spell : Spells::of(trials, scale).all) {
        for (Trial &trial :
             std::span(corrected).subspan(spell.first, spell.last - spell.first + 1)) {
            if (trial.value)
                trial.value = scale.value(scale.merit(*trial.value) + spell.depth);
            for (double &time : trial.curve | std::views::values)
                time -= spell.depth;
        }
    }
    return corrected;
}

} // namespace ringside
