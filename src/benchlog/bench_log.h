#pragma once

#include "base/names.h"
#include "base/problem.h"
#include "benchlog/row.h"
#include <functional>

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
    QString family;     ///< See BenchLog::family.
    QString collective; ///< This is a name such as "all_reduce", where nccl-tests printed it.
    /// This is the name of an OSU or IMB benchmark, such as "osu_bw" or "PingPong".
    QString benchmark;
    std::optional<int> ranks;
    QStringList hosts;
    int nodes = 0; ///< This is 0 where the log does not tell.
    /// These are the ranks and nodes of each communicator, where the job was split into several.
    int groupRanks = 0;
    int groupNodes = 0;
    QString device; ///< Several models are joined with " + ".
    /// This holds the options that change what is timed, such as "-g 8 -G 1" or "CUDA D D".
    QString mode;
    QString library; ///< This is the library with its version, such as "NCCL 2.28.7".
    QString plugin;  ///< This is the network plugin, such as "aws-ofi-nccl 1.13.0".
    std::vector<Row> rows;
    std::optional<double> outOfBounds;
    std::optional<double> avgBusbw;
    /// This counts the rows that were begun and could not be read, or that the benchmark gave up
    /// on.
    int lostRows = 0;
    /// It is true where several jobs wrote to one stream at once, so that a row may belong to
    /// another of them.
    bool interleaved = false;
    /// These are the numbers of the run's first and last lines, counted from 0.
    qsizetype firstLine = -1;
    qsizetype lastLine = 0;

    /// Returns the printed name of the collective or benchmark. For older tables, it returns the
    /// collective that their columns and bus bandwidth imply, or an empty string.
    QString likelyCollective() const;
    /// Returns the number of ranks in a communicator that the rows imply, or 0 if they do not tell.
    int impliedRanks() const;
};

/// A BenchLog holds all that was read from a benchmark's output, with one run for each table.
struct BenchLog {
    /// This is "nccl-tests", "rccl-tests", "ringside-bench", "osu", "imb" or "oneccl".
    QString family;
    std::vector<LogRun> runs;
    /// This is the failure that a launcher or the system reported, where the log has no run.
    QString failure;

    LogStatus status() const;
};

inline constexpr qint64 MaxLogBytes = qint64(256) << 20;

/// Gets each run of a log as soon as it is complete, in the log's order.
using RunVisitor = std::function<void(LogRun)>;

} // namespace ringside
