#pragma once

#include "benchlog/log_reader.h"
#include "explain/host_messages.h"

#include <memory>

namespace ringside::explain {

/// Reads the lines of a log that are not NCCL's own: a benchmark's table, PyTorch's watchdog and
/// the program's report of a failure.
class ProgramLines
{
public:
    explicit ProgramLines(JobLog &log) : m_log(log) {}

    void read(const CurrentLine &line);
    /// Takes a debug line that has a piece of a table's row before it.
    void readRowPiece(const CurrentLine &line);
    void endFile();

private:
    void readWatchdog(const CurrentLine &line);
    void readBenchmark(const CurrentLine &line);

    JobLog &m_log;
    /// This reader is far slower than the rest, so it exists only while a benchmark is printing.
    std::unique_ptr<LogReader> m_tables;
    qint64 m_linesSinceTable = 0;
    Evidence m_start; ///< This is the line with which `m_tables` began.
};

} // namespace ringside::explain
