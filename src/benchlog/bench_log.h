#pragma once

#include "base/names.h"
#include "base/problem.h"
#include "benchlog/row.h"

namespace ringside {

/// The statuses are ordered from best to worst. A log has the worst status of its runs.
enum class LogStatus { Ok, Partial, WrongResults, Failed };
inline constexpr Names<LogStatus, 4> logStatusNames{{{{LogStatus::Ok, "ok"},
                                                      {LogStatus::Partial, "partial"},
                                                      {LogStatus::WrongResults, "wrong-results"},
                                                      {LogStatus::Failed, "failed"}}}};

/// A LogRun holds one table of a log, with what was printed around it.
struct LogRun {
    LogStatus status = LogStatus::Partial;
    QString reason;     ///< This says why the status is not Ok.
    QString collective; ///< This is a name such as "all_reduce", where nccl-tests printed it.
    /// This is the name of an OSU or IMB benchmark, such as "osu_bw" or "PingPong".
    QString benchmark;
    std::optional<int> ranks;
    QStringList hosts;
    QString device;
    QString library; ///< This is the library with its version, such as "NCCL 2.28.7".
    std::vector<Row> rows;
    std::optional<double> outOfBounds;
    std::optional<double> avgBusbw;
    /// This counts the rows that were begun and could not be read, or that the benchmark gave up
    /// on.
    int lostRows = 0;
    /// It is true where several jobs wrote to one stream at once, so that a row may belong to
    /// another of them.
    bool interleaved = false;
    qsizetype lastLine = 0; ///< This is the number of the run's last line, counted from 0.

    /// Returns the printed name of the collective or benchmark. For older tables, it returns the
    /// collective that their columns and bus bandwidth imply, or an empty string.
    QString likelyCollective() const;
};

/// A BenchLog holds all that was read from a benchmark's output, with one run for each table.
struct BenchLog {
    QString family; ///< This is "nccl-tests", "rccl-tests", "ringside-bench", "osu" or "imb".
    std::vector<LogRun> runs;
    /// This is the failure that a launcher or the system reported, where the log has no run.
    QString failure;

    LogStatus status() const;
};

inline constexpr qint64 MaxLogBytes = qint64(256) << 20;

/// Reads the runs in a benchmark's output. It never fails: any other text gives a log without runs.
BenchLog parseBenchLog(const QString &text);

/// Reads a log from a file. It fails where the file holds neither benchmark output nor a known
/// failure.
Result<BenchLog> readBenchLog(const QString &path);

} // namespace ringside
