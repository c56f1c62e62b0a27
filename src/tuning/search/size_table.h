#pragma once

#include "tuning/search/launch_luck.h"
#include "tuning/search/reliability.h"

// These functions choose which setting to use at each message size; see docs/sizes.md. All times
// are logarithms.
namespace ringside {

/// Holds what one setting measured at each size.
struct SettingCurve {
    Point point;
    /// There is a time for each of Sweep::sizes. It is NaN where the setting has none, or may not
    /// be chosen.
    std::vector<double> times;
    int runs = 0;
    int channels = 0; ///< Among equally fast settings, one with fewer channels is preferred.
};

/// Holds the curves of all eligible settings.
struct Sweep {
    std::vector<qint64> sizes;
    std::vector<SettingCurve> curves;
    std::vector<double> noise; ///< This is the noise of one run, at each size.
    int repeats = 0; ///< This many runs measured the noise. With none, the noise is assumed.
    std::optional<std::size_t> defaults;
    LaunchLuck luck; ///< The curves and the noise are without it.

    static Sweep of(Trials trials);
    /// Drops the settings that may not be recommended, and adds their stalls to the others' times.
    void weigh(const Reliability &reliability);
    /// Returns the least time at each size.
    std::vector<double> envelope() const;
};

/// Holds the index of a curve for each size.
using SizeTable = std::vector<std::size_t>;

/// Chooses a curve for each size. The table is empty if some size has no curve.
SizeTable chooseTable(const Sweep &sweep);
std::vector<double> timesOf(const Sweep &sweep, const SizeTable &table);
/// Returns the table's mean time over all sizes, raised a little where few runs leave room for
/// luck.
double cautiousTime(const Sweep &sweep, const SizeTable &table);

/// Says whether some range of the table beats the defaults by more than noise and the luck of
/// choosing among all settings and sizes explain. On pure noise, less than 1 % of the tables pass.
bool beatsDefaults(const Sweep &sweep, const SizeTable &table);

/// Describes neighbouring sizes that have the same choice. Its members are indexes.
struct SizeRange {
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t curve = 0;
};
std::vector<SizeRange> rangesOf(const SizeTable &table);

/// Describes a size whose bandwidth is a tenth or more below that of a smaller and of a larger
/// size.
struct Dip {
    std::size_t size = 0;
    double percent = 0;
};
std::vector<Dip> findDips(const Sweep &sweep, const std::vector<double> &times);

} // namespace ringside
