#pragma once

#include "tuning/analysis/answer.h"

// These helpers simulate whole sessions against made-up or tabulated benchmarks, without starting a
// process.
namespace ringside {

/// A Landscape is a search space whose true values are known.
struct Landscape {
    QString name;
    Space space;
    Direction direction = Direction::Maximise;
    /// This gives a setting's true value, or nothing where a run fails.
    std::function<std::optional<double>(const Point &)> truth;
    double noise = 0.02;
    double outlierRate = 0; ///< This share of the runs is far off, mostly for the worse.
    double drift = 0;       ///< With each run, the value changes by this share of itself.
    /// This share of the runs falls in slow spells, which last eight runs on average at 45 % of the
    /// speed.
    double spellShare = 0;
    double secondModeRate = 0; ///< This share of the runs, of any setting, is 15 % slower.
    double crashRate = 0;      ///< This share of the runs, of any setting, fails.
    /// These stalls and crashes hit only the settings that are better than the defaults. A stall
    /// takes ten times as long.
    double ownStallRate = 0;
    double ownCrashRate = 0;
    double excellent = 0; ///< Regret is 0 at the merit `excellent`, and 1 at the merit `ordinary`.
    double ordinary = 0;

    double regret(const Point &point) const;
    /// Finds `excellent` and `ordinary` from the merits of all settings, or of a large sample.
    void calibrate(std::vector<double> values, std::size_t excellentRank);
};

/// Reads a CSV file, gzipped or not, with one column for each knob and a last one named `score+` or
/// `score-`.
Result<Landscape> tabulatedLandscape(const QString &path);

/// Returns a landscape like NCCL's: a few of twelve knobs matter, with cliffs, interactions and a
/// region that fails. Landscapes of one `family` are alike, the more so the smaller their
/// `variation`.
Landscape syntheticLandscape(quint64 family, double variation = 0, quint64 member = 0);

/// Returns a landscape in which a setting is `percent` better than the defaults if its first knob
/// has its last value, and as good as the defaults if not.
Landscape stepLandscape(double percent);

Knob categoricalKnob(const QString &name, const QStringList &values, bool allowsUnset = false);

/// Runs a whole session, and returns it as it would be read back from its file.
WorkloadRuns simulate(const Landscape &landscape, const SearchOptions &options);

} // namespace ringside
