#pragma once

#include "io/layers/analysis.h"

// These functions make and read the files that pass between the analysis, the diagnoser and the
// optimizer.
namespace ringside::io {

inline constexpr qint64 MostJsonLinesBytes = qint64(1) << 30;

/// Returns the content of raw_stats.json. Under "job" it also has what a tuning config needs.
QJsonObject rawStatistics(const Analysis &analysis);

QByteArray jsonLines(const QJsonArray &objects);
/// Parses JSON as Python writes it. Its NaN and Infinity become null.
QJsonDocument parsePythonJson(const QByteArray &bytes);
/// Reads a file that has one JSON object on each line, or one array of them. Lines that are not
/// objects are skipped, and `warnings` names the first.
Result<QJsonArray> readJsonLines(const QString &path, std::vector<Problem> &warnings);

} // namespace ringside::io
