#pragma once

#include <QString>

#include <optional>

// These functions read numbers as people type them in configs and flags, always in the C locale.
namespace ringside {

/// Reads a finite decimal number.
std::optional<double> parseNumber(QStringView text);

/// Reads a number, which may be in hexadecimal, have "_" between digits, or have a binary suffix as
/// in 4M or 64KiB.
std::optional<double> parseSize(QStringView text);

/// Returns the seconds in text such as "90", "45s", "2h", "1h30m" or "1:30:00".
std::optional<double> parseDuration(QStringView text);

} // namespace ringside
