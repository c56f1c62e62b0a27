#pragma once

#include "explain/explanation.h"

// These functions lay the facts of jobs out as tables. The first row is the header, and a table
// with nothing to show has no row at all.
namespace ringside::health {

using Jobs = std::vector<explain::ExplanationPtr>;
using Table = QList<QStringList>;

/// Has a row for each group of like hosts, the smallest first. A value that differs from the
/// others' is marked.
Table hostTable(const explain::JobLog &log);
Table variableTable(const explain::JobLog &log);
/// Has a row for each range of sizes with one algorithm.
Table algorithmTable(const explain::JobLog &log);
/// Has a column for each job. The rows in which they differ come first, and are marked.
Table comparisonTable(const Jobs &jobs);
/// Returns the number of rows in which the jobs differ.
qsizetype differencesIn(const Table &comparison);

/// Returns the names of the jobs, with as much of their paths as tells them apart.
QStringList namesOf(const Jobs &jobs);
/// Returns the ceiling's formula and what others have measured, in sentences.
QStringList ceilingNotes(const explain::Explanation &job);

} // namespace ringside::health
