#pragma once

#include "benchlog/bench_log.h"
#include "benchlog/log_line.h"

namespace ringside {

/// Reads the tables of the OSU micro-benchmarks, the Intel MPI Benchmarks and oneCCL, line by line.
/// Each has a title, one line of column names, and rows of numbers, but no footer.
class ColumnReader
{
public:
    explicit ColumnReader(RunVisitor visit) : m_visit(std::move(visit)) {}

    static bool isTitle(const LogLine &line);
    void read(const LogLine &line);
    /// Hands over the run that is still open.
    void finish();

private:
    bool readHeader(LogRun &run, const QString &line);
    void startTable(const LogRun &run, const QStringList &titles);
    bool readCells(LogRun &run, const LogLine &line);
    bool continuesSizes(const LogRun &run, const QString &word) const;
    void addRow(LogRun &run);

    RunVisitor m_visit;
    std::optional<LogRun> m_run;
    QString m_dataType; ///< This is the type that was announced for the next table.
    QStringList m_columns;
    QStringList m_pending;
    bool m_wasInterrupted = false; ///< It is true if other text has followed the last row.
    /// These are the lines after the last row, until the program is known to have ended.
    TextEnds m_after;
    bool m_hasEnded = false;
};

} // namespace ringside
