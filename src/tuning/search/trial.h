#pragma once

#include "benchlog/direction.h"
#include "store/phases.h"
#include "tuning/search/space.h"

#include <map>
#include <span>

namespace ringside {

/// Holds a run in the form that the search uses.
struct Trial {
    Point point;
    Phase phase = Phase::Search;
    std::optional<double> value; ///< It is empty if the run failed.
    bool wrongResults = false;
    bool launchError = false;
    double seconds = 0;
    /// It is true if the setting loses more than max_slowdown at some size.
    bool breaksGuard = false;
    /// This holds each size, in rising order, with the logarithm of the run's time there. It is
    /// filled only for a table by size or for max_slowdown.
    std::vector<std::pair<qint64, double>> curve;
    /// Trials of one launch have the same number here. It is 0 in sessions that share no launches.
    qint64 launch = 0;
};
using Trials = std::span<const Trial>;

bool isDefaults(const Point &point);

/// Sums up all runs of one setting.
struct Tally {
    std::vector<double> values;
    int failures = 0;
    bool wrongResults = false;
    bool breaksGuard = false;

    /// Says whether the setting has a value, was never wrong and stays within max_slowdown.
    /// Reliability judges its failures and stalls.
    bool isEligible() const { return !values.empty() && !wrongResults && !breaksGuard; }
    /// Says whether the search should look for more settings like this one.
    bool seemsToWork() const;
};
std::map<Point, Tally> tallyBySetting(Trials trials);
/// Works like tallyBySetting(), but leaves out the settings that were run once, unless `isWanted`
/// accepts their trial. That is far quicker in a large session.
std::map<Point, Tally> tallyRepeats(Trials trials,
                                    const std::function<bool(const Trial &)> &isWanted = {});

/// Returns the indexes of the trials of each setting that was run more than once, in rising order.
std::vector<std::vector<std::size_t>> repeatedSettings(Trials trials);

/// Turns values into merits, of which higher is always better. Where all values are positive, equal
/// steps are equal ratios, because the noise of a benchmark grows with its value.
class MeritScale
{
public:
    MeritScale(Trials trials, Direction direction);

    double merit(double value) const;
    double value(double merit) const;
    bool isLogarithmic() const { return m_logarithmic; }
    /// Returns the merit of one run that takes the mean time of these runs, so that a stall counts
    /// in full.
    double totalMerit(std::span<const double> merits) const;
    /// Returns how much better a setting with `step` more merit is, in percent of the baseline's
    /// value.
    double percent(double step, double baselineValue) const;

private:
    double m_sign;
    bool m_logarithmic = true;
    double m_unit = 1;
};

/// Returns the mean merit of a setting's runs, without outliers. Of two runs that differ widely, it
/// keeps the worse.
double typicalMerit(const Tally &tally, const MeritScale &scale, double noise);

/// Holds the run-to-run spread of merit, from the settings that were run more than once.
struct Noise {
    double deviation = 0;
    int degreesOfFreedom = 0; ///< It is 0 if nothing was run twice.
};
/// Measures the noise, and leaves out any run that is far from its setting's other runs.
Noise measureNoise(const std::map<Point, Tally> &tallies, const MeritScale &scale);

} // namespace ringside
