#pragma once

#include "base/progress.h"
#include "explain/line_rules.h"

// These functions read the files of a job: logs and dumps, alone or in folders and archives.
namespace ringside::explain {

/// Reads all these paths as one job. It fails if they hold nothing that can be explained.
Result<JobLog> readJobLog(const QStringList &paths, const LineRules &rules,
                          const Progress &progress = noProgress);
/// Reads a log that is in memory, and gives it this name.
JobLog parseJobLog(const QString &text, const LineRules &rules, const QString &name = {});

enum class Content { Other, Benchmark, DebugLog };
/// Says what a path holds, by the beginnings of its first files. A debug log with a benchmark's
/// table in it is a Benchmark.
Content contentOf(const QString &path);

/// Holds some lines of a log.
struct Excerpt {
    qint64 firstLine = 1;
    qint64 foundLine = 0; ///< This is the line that was asked for, or 0 if the search found none.
    QStringList lines;
    bool hasMore = false;
};
inline constexpr qint64 ExcerptLines = 2000;
/// Returns the lines around `line` or, with a `search`, around the first from there that has it.
Result<Excerpt> readExcerpt(const LogSource &source, qint64 line, const QString &search = {},
                            const Progress &progress = noProgress);

} // namespace ringside::explain
