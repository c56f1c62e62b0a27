#include "tuning/history/level_shifts.h"

#include "base/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace ringside {
namespace {

/// One or two bad nights are no change.
constexpr int ShortestLevel = 3;
constexpr int LongestWindow = 30;
constexpr double StrayDeviations = 5;
constexpr int MostNestedExcursions = 8;
/// Benchmarks that print few digits repeat themselves exactly, which is no lack of noise.
constexpr double LeastDeviation = 0.001;

/// Returns how many values from `first` on all lie beyond `limit` on one side of those before.
std::size_t excursionAt(std::span<const double> merits, std::size_t first, double limit)
{
    const std::size_t known = std::min<std::size_t>(first, 9);
    const double side = merits[first] < merits[first - 1] ? -1 : 1;
    if (side * (merits[first] - merits[first - 1]) < limit / 2)
        return 0;
    const double usual = median(std::vector(merits.begin() + std::ptrdiff_t(first - known),
                                            merits.begin() + std::ptrdiff_t(first)));
    std::size_t end = first;
    while (end < merits.size() && side * (merits[end] - usual) > limit)
        ++end;
    return end - first;
}

std::vector<bool> straysIn(std::span<const double> merits, double least = LeastShift, int depth = 0)
{
    std::vector<bool> strays(merits.size());
    if (merits.size() < 5)
        return strays;
    std::vector<double> steps;
    for (std::size_t i = 1; i < merits.size(); ++i)
        steps.push_back(std::abs(merits[i] - merits[i - 1]));
    // The median step between normal values is 0.954 of their deviation.
    const double limit = std::max(StrayDeviations * median(steps) / 0.954, least);
    for (std::size_t i = 0; i < merits.size(); ++i) {
        std::array<double, 5> near{};
        std::ranges::copy(merits.subspan(std::clamp<std::size_t>(i, 2, merits.size() - 3) - 2, 5),
                          near.begin());
        std::ranges::nth_element(near, near.begin() + 2);
        strays[i] = std::abs(merits[i] - near[2]) > limit;
    }
    // A sick cluster is often erratic as well as slow. So a lasting excursion is held against its
    // own noise, or all its values would be strays.
    for (std::size_t i = ShortestLevel; i < merits.size() && depth < MostNestedExcursions; ++i) {
        if (const std::size_t length = excursionAt(merits, i, limit); length >= ShortestLevel) {
            const std::vector<bool> own = straysIn(merits.subspan(i, length), limit, depth + 1);
            std::copy(own.begin(), own.end(), strays.begin() + std::ptrdiff_t(i));
            i += length - 1;
        }
    }
    return strays;
}

/// Returns the t statistic that a shift must reach. Every night brings a new test, so the bar is
/// high. It is as high as still lets nine of ten drops of 2.5 deviations through within five
/// values, which gets easier as the noise becomes better known. Gains are less urgent.
double barFor(int degreesOfFreedom, int window, bool isDrop)
{
    const double extra = (isDrop ? 0 : 1) + (window > 6 ? 0.5 : 0);
    if (degreesOfFreedom < 21)
        return studentQuantile(1 - 5e-5, degreesOfFreedom) + extra;
    return 2.56 / std::sqrt(0.2 + 1.0 / (degreesOfFreedom - 3)) - 1.55 + extra;
}

/// Finds the starts of levels among values that have no strays.
class ShiftFinder
{
public:
    explicit ShiftFinder(std::vector<double> values) : m_values(std::move(values))
    {
        for (const double value : m_values) {
            const double offset = value - m_values.front();
            m_sums.push_back(m_sums.back() + offset);
            m_squares.push_back(m_squares.back() + offset * offset);
        }
    }

    /// Returns the start of each level, and last the number of values.
    std::vector<int> bounds() const
    {
        std::vector<int> found = {0};
        const int count = int(m_values.size());
        Noise earlier;
        for (int end = 2 * ShortestLevel; end <= count; ++end) {
            if (const std::optional<int> start = shiftBefore(end, found.back(), earlier)) {
                earlier.squares += squares(found.back(), *start);
                earlier.degreesOfFreedom += *start - found.back() - 1;
                found.push_back(*start);
            }
        }
        found.push_back(count);
        settle(found);
        return found;
    }

    double mean(int from, int to) const
    {
        return m_values.front() + (m_sums[to] - m_sums[from]) / (to - from);
    }

    double squares(int from, int to) const
    {
        const double sum = m_sums[to] - m_sums[from];
        return std::max(0.0, m_squares[to] - m_squares[from] - sum * sum / (to - from));
    }

private:
    struct Noise {
        double squares = 0;
        int degreesOfFreedom = 0;

        double deviation() const
        {
            return std::max(LeastDeviation, std::sqrt(squares / degreesOfFreedom));
        }
    };

    Noise noiseAround(int from, int at, int to, Noise earlier) const
    {
        // The noise of long ago may not be today's, so it counts for no more than a month.
        const int weight = std::min(earlier.degreesOfFreedom, LongestWindow);
        return {squares(from, at) + squares(at, to)
                    + (weight > 0 ? earlier.squares * weight / earlier.degreesOfFreedom : 0),
                to - from - 2 + weight};
    }

    /// Returns the shift at `at` in units of its standard error, if the noise were 1.
    double contrast(int from, int at, int to) const
    {
        return (mean(at, to) - mean(from, at)) / std::sqrt(1.0 / (at - from) + 1.0 / (to - at));
    }

    /// Says whether the last values differ from those before, and do so without their most
    /// extreme one too.
    bool isShift(int from, int at, int to, const Noise &earlier) const
    {
        const double shift = mean(at, to) - mean(from, at);
        if (std::abs(shift) < LeastShift)
            return false;
        const Noise noise = noiseAround(from, at, to, earlier);
        const double t = std::abs(contrast(from, at, to)) / noise.deviation();
        const int window = to - at;
        if (t < 3 || t < barFor(noise.degreesOfFreedom, window, shift < 0))
            return false;
        const auto [least, most] = std::ranges::minmax(std::span(m_values).subspan(at, window));
        const double rest = (mean(at, to) * window - (shift < 0 ? least : most)) / (window - 1);
        return std::abs(rest - mean(from, at))
               > 2.6 * noise.deviation() * std::sqrt(1.0 / (at - from) + 1.0 / (window - 1));
    }

    /// Says whether the first values from `at` on are all far below a calm level. A t-test can miss
    /// that, because their own spread counts as noise.
    bool isPlunge(int from, int at) const
    {
        if (at - from < 5)
            return false;
        const double deviation = Noise{squares(from, at), at - from - 1}.deviation();
        return std::ranges::max(std::span(m_values).subspan(at, ShortestLevel))
               < mean(from, at) - std::max(StrayDeviations * deviation, 2 * LeastShift);
    }

    int likeliestShift(int from, int to) const
    {
        int best = from + ShortestLevel;
        for (int at = best + 1; at <= to - ShortestLevel; ++at) {
            if (std::abs(contrast(from, at, to)) > std::abs(contrast(from, best, to)))
                best = at;
        }
        return best;
    }

    /// Looks at the values up to `end`, as somebody would have on that night.
    std::optional<int> shiftBefore(int end, int from, const Noise &earlier) const
    {
        // The first values of a plunge would pass for a shift that began before it.
        for (int at = end - ShortestLevel; at < end && at + ShortestLevel <= std::ssize(m_values);
             ++at) {
            if (isPlunge(from, at))
                return at;
        }
        for (int at = end - ShortestLevel;
             at >= std::max(from + ShortestLevel, end - LongestWindow); --at) {
            if (isShift(from, at, end, earlier))
                return likeliestShift(from, end);
        }
        return std::nullopt;
    }

    /// Moves each shift to where later values put it, and drops those that they do not bear out.
    void settle(std::vector<int> &found) const
    {
        for (std::size_t i = 1; i + 1 < found.size();) {
            const int from = found[i - 1];
            const int to = found[i + 1];
            const auto holds = [&](int at) {
                return std::abs(mean(at, to) - mean(from, at)) >= LeastShift
                       && std::abs(contrast(from, at, to))
                              >= 3 * noiseAround(from, at, to, {}).deviation();
            };
            if (isPlunge(from, found[i])
                && mean(from, found[i]) - mean(found[i], to) >= LeastShift) {
                ++i;
            } else if (holds(found[i])) {
                const int likeliest = likeliestShift(from, to);
                found[i] = holds(likeliest) ? likeliest : found[i];
                ++i;
            } else {
                found.erase(found.begin() + std::ptrdiff_t(i));
                i = std::max<std::size_t>(1, i - 1);
            }
        }
    }

    std::vector<double> m_values;
    std::vector<double> m_sums = {0};
    std::vector<double> m_squares = {0};
};

} // namespace

LevelShifts LevelShifts::of(std::span<const double> merits)
{
    LevelShifts shifts{.isStray = straysIn(merits)};
    std::vector<double> kept;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < merits.size(); ++i) {
        if (!shifts.isStray[i]) {
            kept.push_back(merits[i]);
            places.push_back(i);
        }
    }
    const ShiftFinder finder(kept);
    const std::vector<int> bounds = finder.bounds();
    double squares = 0;
    for (std::size_t i = 0; i + 1 < bounds.size(); ++i) {
        const auto [least, most] =
            std::ranges::minmax(std::span(kept).subspan(bounds[i], bounds[i + 1] - bounds[i]));
        shifts.levels.push_back({i == 0 ? 0 : places[bounds[i]],
                                 finder.mean(bounds[i], bounds[i + 1]), bounds[i + 1] - bounds[i],
                                 finder.squares(bounds[i], bounds[i + 1]), least, most});
        squares += shifts.levels.back().squares;
    }
    // Strays just before a level belong to it, if they lie on its side of the level before.
    for (std::size_t i = 1; i < shifts.levels.size(); ++i) {
        const double before = shifts.levels[i - 1].mean;
        Level &level = shifts.levels[i];
        while (shifts.isStray[level.first - 1]
               && (merits[level.first - 1] < before) == (level.mean < before))
            --level.first;
    }
    shifts.degreesOfFreedom = int(kept.size() - shifts.levels.size());
    shifts.deviation = std::sqrt(squares / std::max(1, shifts.degreesOfFreedom));
    return shifts;
}

std::pair<double, double> LevelShifts::rangeOf(const Level &level) const
{
    const double own = std::sqrt(level.squares / std::max(1, level.count - 1));
    const bool isWellKnown = level.count >= 15;
    // A few erratic values have no shape to go by.
    if (!isWellKnown && own > 1.5 * deviation)
        return {level.least, level.most};
    const double half =
        studentQuantile(0.975, std::max(1, isWellKnown ? level.count - 1 : degreesOfFreedom))
        * (isWellKnown ? own : deviation) * std::sqrt(1 + 1.0 / level.count);
    return {level.mean - half, level.mean + half};
}

double LevelShifts::marginOfShift(std::size_t level) const
{
    return studentQuantile(0.975, degreesOfFreedom) * deviation
           * std::sqrt(1.0 / levels[level - 1].count + 1.0 / levels[level].count);
}

} // namespace ringside
