#pragma once

#include <QString>

#include <optional>

// These functions format numbers for people, and follow shownLocale(). Files use exactNumber().
namespace ringside {

/// Returns the number with three significant digits, or "—" if there is none.
QString formatNumber(std::optional<double> value);
/// Returns text such as "187 GB/s". A time given in "µs" is shown in the unit that suits it.
QString formatValue(std::optional<double> value, const QString &unit);
/// Returns text such as "64 KiB".
QString formatBytes(qint64 bytes);
/// Returns text such as "412 ms" or "2 min 05 s".
QString formatDuration(double seconds);
/// Rounds up to whole seconds, as in "22 s". It is for estimates.
QString formatWholeDuration(double seconds);
/// Returns text such as "+12.4 %".
QString formatSignedPercent(double percent);
QString formatCount(qint64 count);

/// Returns the shortest text without an exponent that reads back as the same number, in the C
/// locale.
QString exactNumber(double value);

/// Returns the exact size as a config may write it, such as "64K" or "65537".
QString shortSize(qint64 bytes);

} // namespace ringside
