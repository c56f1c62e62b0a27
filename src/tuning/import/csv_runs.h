#pragma once

#include "tuning/import/found_runs.h"

namespace ringside {

/// Spreadsheets and people may put a few lines above a table, so its header is looked for in this
/// many.
inline constexpr qsizetype MostLinesToHeader = 30;
inline constexpr qsizetype LongestRunTable = qsizetype(64) << 20;

/// Says whether one of a file's first lines is the header of a table of runs.
bool looksLikeRunTable(const QStringList &firstLines);

/// Holds the runs of a CSV file, and a sentence for each thing that was left out of them.
struct CsvRuns {
    std::vector<NewRun> runs;
    QStringList notes;
};
/// Reads a CSV file, which is one of the legacy tool's two kinds, Ringside's own, or a sweep.
Result<CsvRuns> runsInCsv(const QString &path, const QString &text);

} // namespace ringside
