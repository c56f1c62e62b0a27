#pragma once

#include "trace/collection.h"

namespace ringside::io {

/// ReadOptions limit the threads and the memory that reading a trace may use.
struct ReadOptions {
    int threads = 0; ///< With 0, all cores are used.
    /// Events may take this much memory, and the rest goes to disk. With -1,
    /// BlockStore::usualBudget() decides.
    qint64 memoryBytes = -1;

    int threadCount() const;
    qint64 budget() const { return memoryBytes < 0 ? BlockStore::usualBudget() : memoryBytes; }
};

/// Reads a trace. Each path is a file, a folder, a glob or a tar archive, and together they are one
/// trace.
Result<TracePtr> readTrace(const QStringList &paths, const ReadOptions &options = {},
                           const Progress &progress = noProgress);

/// These are the two steps that readTrace() takes before finish(). The first lists the files, and
/// the second reads them.
Result<QStringList> traceFiles(const QStringList &paths);
Result<void> collect(const QStringList &files, Collection &collection, int threads,
                     const Progress &progress);

/// Guesses quickly, from names and first bytes, whether a path holds a trace.
bool looksLikeTrace(const QString &path);
bool looksLikePyTorchTrace(const QString &path);
/// Joins the files of each folder that have this in their name into one pattern, because they are
/// the ranks of one job.
QStringList withRanksTogether(const QStringList &paths, QStringView suffix);

/// Returns the arguments of one event as JSON, read again from its file. The text is empty if the
/// format has no arguments, or the file is gone.
QString argumentsAt(const Trace &trace, qint64 source, qint64 place, const Progress &progress);

} // namespace ringside::io
