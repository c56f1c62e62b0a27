#pragma once

#include "tuning/import/csv_runs.h"

namespace ringside {

/// Says whether these are the titles of a table with a row for each setting and message size.
bool isSweepHeader(const QStringList &titles);

/// Joins the rows of such a table into runs. Its first row is the header. A problem has the index
/// of its row in place of a line.
Result<CsvRuns> runsInSweep(const QString &path, const QList<QStringList> &table, QChar separator);

} // namespace ringside
