#pragma once

#include <QString>

#include <optional>

// Numbers as people type them in configs and flags, always in the C locale.
namespace ringside {

/// A finite decimal number.
std::optional<double> parseNumber(QStringView text);

/// A number, also in hexadecimal, with "_" between digits, or with a binary suffix: 4M, 64KiB.
std::optional<double> parseSize(QStringView text);

/// Seconds, from "90", "45s", "2h", "1h30m" or "1:30:00".
std::optional<double> parseDuration(QStringView text);

} // namespace ringside
