#pragma once

#include "io/layers/analysis.h"

// The files that pass between the stages of the chain.
namespace ringside::io {

inline constexpr qint64 MostJsonLinesBytes = qint64(1) << 30;

/// raw_stats.json. Under "job" it also has what a tuning config needs.
QJsonObject rawStatistics(const Analysis &analysis);

QByteArray jsonLines(const QJsonArray &objects);
/// Python's NaN and Infinity become null.
QJsonDocument parsePythonJson(const QByteArray &bytes);
/// Objects, one a line or as one array. A line that is none is skipped, and named in `warnings`.
Result<QJsonArray> readJsonLines(const QString &path, std::vector<Problem> &warnings);

} // namespace ringside::io
