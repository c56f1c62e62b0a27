#include "tuning/search/trial.h"

#include "base/statistics.h"

#include <algorithm>
#include <cmath>

namespace ringside {

bool isDefaults(const Point &point)
{
    return std::ranges::all_of(point, [](double coordinate) { return coordinate == Unset; });
}

bool Tally::seemsToWork() const
{
    const auto successes = std::ssize(values);
    return isEligible() && failures < successes && (failures < 2 || 3L * failures < successes);
}

std::map<Point, Tally> tallyBySetting(Trials trials)
{
    std::map<Point, Tally> tallies;
    for (const Trial &trial : trials) {
        Tally &tally = tallies[trial.point];
        if (trial.value)
            tally.values.push_back(*trial.value);
        else
            ++tally.failures;
        tally.wrongResults = tally.wrongResults || trial.wrongResults;
        tally.breaksGuard = tally.breaksGuard || trial.breaksGuard;
    }
    return tallies;
}

std::vector<std::vector<std::size_t>> repeatedSettings(Trials trials)
{
    // Sorting by a hash first spares most comparisons of whole points.
    std::vector<std::pair<std::size_t, std::size_t>> hashes;
    for (const Trial &trial : trials)
        hashes.emplace_back(qHashRange(trial.point.begin(), trial.point.end()), hashes.size());
    std::ranges::sort(hashes);
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t first = 0, end = 0; first < hashes.size(); first = end) {
        while (end < hashes.size() && hashes[end].first == hashes[first].first)
            ++end;
        std::map<Point, std::vector<std::size_t>> byPoint;
        for (std::size_t i = first; end - first > 1 && i < end; ++i)
            byPoint[trials[hashes[i].second].point].push_back(hashes[i].second);
        for (std::vector<std::size_t> &group : byPoint | std::views::values) {
            if (group.size() > 1)
                groups.push_back(std::move(group));
        }
    }
    std::ranges::sort(groups);
    return groups;
}

std::map<Point, Tally> tallyRepeats(Trials trials,
                                    const std::function<bool(const Trial &)> &isWanted)
{
    std::vector<bool> repeats(trials.size());
    for (const std::vector<std::size_t> &group : repeatedSettings(trials)) {
        for (const std::size_t index : group)
            repeats[index] = true;
    }
    std::vector<Trial> kept;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        if (repeats[i] || (isWanted && isWanted(trials[i])))
            kept.push_back(trials[i]);
    }
    return tallyBySetting(kept);
}

MeritScale::MeritScale(Trials trials, Direction direction)
    : m_sign(direction == Direction::Maximise ? 1 : -1)
{
    double largest = 0;
    for (const Trial &trial : trials) {
        m_logarithmic = m_logarithmic && trial.value.value_or(1) > 0;
        largest = std::max(largest, std::abs(trial.value.value_or(0)));
    }
    m_unit = largest > 0 ? largest : 1;
}

double MeritScale::merit(double value) const
{
    return m_sign * (m_logarithmic ? std::log(value) : value / m_unit);
}

double MeritScale::value(double merit) const
{
    return m_logarithmic ? std::exp(m_sign * merit) : m_sign * merit * m_unit;
}

double MeritScale::totalMerit(std::span<const double> merits) const
{
    if (!m_logarithmic)
        return mean(merits);
    const double worst = std::ranges::min(merits);
    double time = 0;
    for (const double own : merits)
        time += std::exp(worst - own) / double(merits.size());
    return worst - std::log(time);
}

double MeritScale::percent(double step, double baselineValue) const
{
    if (m_logarithmic)
        return 100 * m_sign * std::expm1(std::min(m_sign * step, 100.0));
    return 100 * step * m_unit / std::abs(baselineValue);
}

double typicalMerit(const Tally &tally, const MeritScale &scale, double noise)
{
    std::vector<double> merits;
    for (const double value : tally.values)
        merits.push_back(scale.merit(value));
    std::ranges::sort(merits);
    const double middle = merits[(merits.size() - 1) / 2];
    std::erase_if(merits, [&](double merit) {
        return std::abs(merit - middle) > std::clamp(5 * noise, 0.05, 0.5);
    });
    return mean(merits);
}

Noise measureNoise(const std::map<Point, Tally> &tallies, const MeritScale &scale)
{
    std::vector<std::vector<double>> groups;
    std::vector<double> gaps;
    for (const auto &[point, tally] : tallies) {
        if (tally.values.size() < 2)
            continue;
        std::vector<double> &merits = groups.emplace_back();
        for (const double value : tally.values) {
            for (std::size_t back = 1; back <= std::min<std::size_t>(merits.size(), 8); ++back)
                gaps.push_back(std::abs(scale.merit(value) - merits[merits.size() - back]));
            merits.push_back(scale.merit(value));
        }
    }
    if (groups.empty())
        return {};
    // A third of the gaps between normal values are below 0.61 deviations, with or without
    // outliers.
    const double wild = std::max(8 * quantile(gaps, 1.0 / 3) / 0.61, 0.05);
    Noise noise;
    double squares = 0;
    for (std::vector<double> &merits : groups) {
        const double centre = median(merits);
        std::erase_if(merits, [&](double merit) { return std::abs(merit - centre) > wild; });
        if (merits.size() > 1) {
            squares += sumOfSquares(merits);
            noise.degreesOfFreedom += int(merits.size()) - 1;
        }
    }
    noise.deviation = std::sqrt(squares / std::max(1, noise.degreesOfFreedom));
    return noise;
}

} // namespace ringside
