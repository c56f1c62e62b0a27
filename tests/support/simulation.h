#pragma once

#include "tuning/analysis/answer.h"

// Whole sessions against made-up or tabulated benchmarks, without starting a process.
namespace ringside {

/// A space whose true values are known.
struct Landscape {
    QString name;
    Space space;
    Direction direction = Direction::Maximise;
    std::function<std::optional<double>(const Point &)> truth; ///< Empty where a run fails.
    double noise = 0.02;
    double outlierRate = 0; ///< The share of runs that are far off, mostly for the worse.
    double drift = 0;       ///< By how much of itself the value changes with each run.
    /// The share of runs in slow spells, which last eight runs on average at 45 % of the speed.
    double spellShare = 0;
    double secondModeRate = 0; ///< The share of runs, of any setting, that are 15 % slower.
    double crashRate = 0;      ///< The share of runs, of any setting, that fail.
    /// These hit only the settings that are better than the defaults. A stall takes ten times as
    /// long.
    double ownStallRate = 0;
    double ownCrashRate = 0;
    double excellent = 0; ///< The merits at which regret is 0 and 1.
    double ordinary = 0;

    double regret(const Point &point) const;
    /// Finds `excellent` and `ordinary` from the merits of all settings, or of a large sample.
    void calibrate(std::vector<double> values, std::size_t excellentRank);
};

/// A CSV of one column for each knob and a last one, `score+` or `score-`, gzipped or not.
Result<Landscape> tabulatedLandscape(const QString &path);

/// Like NCCL's: a few of twelve knobs matter, with cliffs, interactions and a region that fails.
/// Landscapes of one `family` are alike, the more so the smaller their `variation`.
Landscape syntheticLandscape(quint64 family, double variation = 0, quint64 member = 0);

/// Every setting is `percent` better than the defaults if its first knob has its last value,
/// and as good as the defaults if not.
Landscape stepLandscape(double percent);

Knob categoricalKnob(const QString &name, const QStringList &values, bool allowsUnset = false);

/// The finished session, as it would be read back from its file.
WorkloadRuns simulate(const Landscape &landscape, const SearchOptions &options);

} // namespace ringside
