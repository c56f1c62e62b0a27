#pragma once

#include <QString>

#include <optional>

// How numbers are shown to people. These follow shownLocale(); files use exactNumber().
namespace ringside {

/// Three significant digits, and "—" for none.
QString formatNumber(std::optional<double> value);
/// "187 GB/s". A time given in "µs" moves to the unit that suits it.
QString formatValue(std::optional<double> value, const QString &unit);
/// "64 KiB"
QString formatBytes(qint64 bytes);
/// "412 ms", "2 min 05 s"
QString formatDuration(double seconds);
/// "22 s", for an estimate.
QString formatWholeDuration(double seconds);
/// "+12.4 %"
QString formatSignedPercent(double percent);
QString formatCount(qint64 count);

/// The shortest plain text that reads back as the same number, in the C locale.
QString exactNumber(double value);

/// Exact, as a config may write it: "64K", or "65537".
QString shortSize(qint64 bytes);

} // namespace ringside
