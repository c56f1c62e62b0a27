#pragma once

#include "base/progress.h"
#include "benchlog/column_reader.h"
#include "benchlog/nccl_reader.h"

namespace ringside {

/// Reads the runs of every benchmark in a log of any length, line by line.
class LogReader
{
public:
    explicit LogReader(const RunVisitor &visit);

    /// Takes the next line, as a LogUnwrapper gives it.
    void add(const QString &text);
    /// Hands over the last runs. If there was no run at all, it returns the failure that the log
    /// reports, or else an empty string.
    QString finish();

private:
    bool m_hasRuns = false;
    RunVisitor m_visit;
    LogLineCleaner m_cleaner;
    NcclReader m_nccl;
    ColumnReader m_columns;
    TextEnds m_text;
};

/// Reads the runs in a benchmark's output. It never fails: any other text gives a log without runs.
BenchLog parseBenchLog(const QString &text);

/// Hands the runs in a file to `visit`, and returns what LogReader::finish() does. It fails where
/// the file holds neither benchmark output nor a known failure.
Result<QString> readBenchLog(const QString &path, const RunVisitor &visit,
                             const Progress &progress = noProgress);

} // namespace ringside
