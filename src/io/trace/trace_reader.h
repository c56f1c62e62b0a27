#pragma once

#include "io/trace/collection.h"

namespace ringside::io {

struct ReadOptions {
    int threads = 0;         ///< 0 for all cores.
    qint64 memoryBytes = -1; ///< For events; the rest goes to disk. -1 for Shelf::usualBudget().

    int threadCount() const;
    qint64 budget() const { return memoryBytes < 0 ? Shelf::usualBudget() : memoryBytes; }
};

/// Each path is a file, a folder, a glob or a tar archive, and together they are one trace.
Result<TracePtr> readTrace(const QStringList &paths, const ReadOptions &options = {},
                           const Progress &progress = noProgress);

/// Its two steps before finish().
Result<QStringList> traceFiles(const QStringList &paths);
Result<void> collect(const QStringList &files, Collection &collection, int threads,
                     const Progress &progress);

/// Quick.
bool looksLikeTrace(const QString &path);

/// The arguments of one event as JSON, read again from its file. Empty if the format has none, or
/// the file is gone.
QString argumentsAt(const Trace &trace, qint64 source, qint64 place, const Progress &progress);

} // namespace ringside::io
