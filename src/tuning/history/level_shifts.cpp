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
/// Benchmarks that print few digits repeat themselves exactly, which is no lack of noise.
constexpr double LeastDeviation = 0.001;

std::vector<bool> straysIn(std::span<const double> merits)
{
    std::vector<bool> strays(merits.size());
    if (merits.size() < 5)
        return strays;
    std::vector<double> steps;
    for (std::size_t i = 1; i < merits.size(); ++i)
        steps.push_back(std::abs(merits[i] - merits[i - 1]));
    // The median step between normal values is 0.954 of their deviation.
    const double limit = std::max(StrayDeviations * median(steps) / 0.954, LeastShift);
    for (std::size_t i = 0; i < merits.size(); ++i) {
        std::array<double, 5> near{};
        std::ranges::copy(merits.subspan(std::clamp<std::size_t>(i, 2, merits.size() - 3) - 2, 5),
                          near.begin());
        std::ranges::nth_element(near, near.begin() + 2);
        strays[i] = std::abs(merits[i] - near[2]) > limit;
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
            if (holds(found[i])) {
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
        shifts.levels.push_back({i == 0 ? 0 : places[bounds[i]],
                                 finder.mean(bounds[i], bounds[i + 1]), bounds[i + 1] - bounds[i]});
        squares += finder.squares(bounds[i], bounds[i + 1]);
    }
    shifts.degreesOfFreedom = int(kept.size() - shifts.levels.size());
    shifts.deviation = std::sqrt(squares / std::max(1, shifts.degreesOfFreedom));
    return shifts;
}

double LevelShifts::marginOfShift(std::size_t level) const
{
    return studentQuantile(0.975, degreesOfFreedom) * deviation
           * std::sqrt(1.0 / levels[level - 1].count + 1.0 / levels[level].count);
}

} // namespace ringside
