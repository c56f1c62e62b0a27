#pragma once

#include "benchlog/direction.h"
#include "store/phases.h"
#include "tuning/search/space.h"

#include <map>
#include <span>

namespace ringside {

/// A run as the search sees it.
struct Trial {
    Point point;
    Phase phase = Phase::Search;
    std::optional<double> value; ///< Empty if the run failed.
    bool wrongResults = false;
    bool launchError = false;
    double seconds = 0;
    bool breaksGuard = false; ///< Its setting is too slow at some size.
    /// The logarithm of its time, by rising size. Only where a table is being made.
    std::vector<std::pair<qint64, double>> curve;
};
using Trials = std::span<const Trial>;

bool isDefaults(const Point &point);

/// All runs of one setting.
struct Tally {
    std::vector<double> values;
    int failures = 0;
    bool wrongResults = false;
    bool breaksGuard = false;

    /// Whether it has a value, was never wrong and stays within the guard. What its failures and
    /// stalls mean is for Reliability to say.
    bool isEligible() const { return !values.empty() && !wrongResults && !breaksGuard; }
    /// Whether the search should look for more settings like it.
    bool seemsToWork() const;
};
std::map<Point, Tally> tallyBySetting(Trials trials);
/// Far quicker in a large session: leaves out settings that were run once, unless `isWanted`.
std::map<Point, Tally> tallyRepeats(Trials trials,
                                    const std::function<bool(const Trial &)> &isWanted = {});

/// The indexes of the trials of each setting that was run more than once, in rising order.
std::vector<std::vector<std::size_t>> repeatedSettings(Trials trials);

/// Turns values into merits: higher is better, and where all values are positive, equal steps are
/// equal ratios, because the noise of a benchmark grows with its value.
class MeritScale
{
public:
    MeritScale(Trials trials, Direction direction);

    double merit(double value) const;
    double value(double merit) const;
    bool isLogarithmic() const { return m_logarithmic; }
    /// The merit of one run that takes the mean time of these, so that a stall counts in full.
    double totalMerit(std::span<const double> merits) const;
    /// By how many percent of the baseline's value a setting is better, with `step` more merit.
    double percent(double step, double baselineValue) const;

private:
    double m_sign;
    bool m_logarithmic = true;
    double m_unit = 1;
};

/// The mean merit of a setting's runs, without wild ones. Of two that disagree wildly, the worse.
double typicalMerit(const Tally &tally, const MeritScale &scale, double noise);

/// The run-to-run spread of merit, from the settings that were run more than once.
struct Noise {
    double deviation = 0;
    int degreesOfFreedom = 0; ///< 0: nothing was run twice.
};
/// Leaves out a run that is far from its setting's other runs.
Noise measureNoise(const std::map<Point, Tally> &tallies, const MeritScale &scale);

} // namespace ringside
