#pragma once

#include "base/names.h"
#include "base/problem.h"
#include "benchlog/row.h"

namespace ringside {

/// From best to worst. A log has the worst status of its runs.
enum class LogStatus { Ok, Partial, WrongResults, Failed };
inline constexpr Names<LogStatus, 4> logStatusNames{{{{LogStatus::Ok, "ok"},
                                                      {LogStatus::Partial, "partial"},
                                                      {LogStatus::WrongResults, "wrong-results"},
                                                      {LogStatus::Failed, "failed"}}}};

/// One table, with what was printed around it.
struct LogRun {
    LogStatus status = LogStatus::Partial;
    QString reason;     ///< Why the status is not Ok.
    QString collective; ///< "all_reduce", where nccl-tests printed it.
    QString benchmark;  ///< "osu_bw", "PingPong"
    std::optional<int> ranks;
    QStringList hosts;
    QString device;
    QString library; ///< "NCCL 2.28.7"
    std::vector<Row> rows;
    std::optional<double> outOfBounds;
    std::optional<double> avgBusbw;
    /// Rows that were begun and could not be read, or that the benchmark gave up on.
    int lostRows = 0;
    /// Jobs wrote to one stream at once, so a row may belong to another of them.
    bool interleaved = false;
    qsizetype lastLine = 0; ///< Counted from 0.

    /// The printed name or, for older tables, what their columns and bus bandwidth imply.
    QString likelyCollective() const;
};

struct BenchLog {
    QString family; ///< "nccl-tests", "rccl-tests", "ringside-bench", "osu" or "imb"
    std::vector<LogRun> runs;
    /// What a launcher or the system said went wrong, where there is no run to blame.
    QString failure;

    LogStatus status() const;
};

inline constexpr qint64 MaxLogBytes = qint64(256) << 20;

/// Never fails: text that is no benchmark's output has no runs.
BenchLog parseBenchLog(const QString &text);

/// Fails where the file holds neither benchmark output nor a known failure.
Result<BenchLog> readBenchLog(const QString &path);

} // namespace ringside
