#pragma once

#include "tuning/search/reliability.h"

// Which setting to use at each message size; see docs/sizes.md. All times are logarithms.
namespace ringside {

/// What one setting measured.
struct SettingCurve {
    Point point;
    std::vector<double> times; ///< By Sweep::sizes. NaN where it has none, or may not be chosen.
    int runs = 0;
    int channels = 0; ///< Among equals, fewer are preferred.
};

/// The curves of all eligible settings.
struct Sweep {
    std::vector<qint64> sizes;
    std::vector<SettingCurve> curves;
    std::vector<double> noise; ///< Of one run, at each size.
    int repeats = 0;           ///< The runs that measured the noise. With none, it is assumed.
    std::optional<std::size_t> defaults;

    static Sweep of(Trials trials);
    /// Drops the settings that may not be recommended, and adds their stalls to the others' times.
    void weigh(const Reliability &reliability);
    /// The least time at each size.
    std::vector<double> envelope() const;
};

/// For each size, the index of a curve.
using SizeTable = std::vector<std::size_t>;

/// Empty if some size has no curve.
SizeTable chooseTable(const Sweep &sweep);
std::vector<double> timesOf(const Sweep &sweep, const SizeTable &table);
/// The mean over all sizes, raised a little where few runs leave room for luck.
double cautiousTime(const Sweep &sweep, const SizeTable &table);

/// Whether some range of the table beats the defaults by more than noise and the luck of choosing
/// among all settings and sizes explain. On pure noise it does so for less than 1 % of the tables.
bool beatsDefaults(const Sweep &sweep, const SizeTable &table);

/// Neighbouring sizes with one choice, by their indexes.
struct SizeRange {
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t curve = 0;
};
std::vector<SizeRange> rangesOf(const SizeTable &table);

/// A size whose bandwidth is a tenth or more below that of a smaller and of a larger one.
struct Dip {
    std::size_t size = 0;
    double percent = 0;
};
std::vector<Dip> findDips(const Sweep &sweep, const std::vector<double> &times);

} // namespace ringside
