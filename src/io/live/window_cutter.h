#pragma once

#include "trace/trace.h"

#include <QElapsedTimer>

namespace ringside::io {

/// Cuts a stream of DFTracer's lines into windows, at each process's epoch.start and epoch.block.
class WindowCutter
{
public:
    struct Options {
        /// A window waits for this many ranks. With 0, it waits for those that have been seen.
        int ranks = 0;
        /// A silent rank is waited for this long, once another rank has closed the window.
        qint64 patienceMilliseconds = 10'000;
        qint64 mostBytes = 256 << 20;
    };
    struct Window {
        qint64 number = 0; ///< It is 0 for the whole of a stream that has no markers.
        QByteArray lines;  ///< The lines include the records that define the hashes.
        int missingRanks = 0;
    };
    struct Counts {
        qint64 badLines = 0;
        qint64 lateLines = 0;
        qint64 droppedLines = 0; ///< These lines were dropped for lack of memory.
    };

    explicit WindowCutter(const Options &options) : m_options(options) {}

    void take(const QByteArray &lines);
    /// Returns the oldest window, once it is complete or cannot be waited for any longer. With
    /// `atEnd`, it returns the window as it is.
    std::optional<Window> next(bool atEnd = false);
    bool isOverfull() const { return m_bytes > m_options.mostBytes; }
    /// Says whether every process that has started has written its end record.
    bool hasEnded() const { return m_starts > 0 && m_ends >= m_starts; }
    const Counts &counts() const { return m_counts; }

private:
    struct Rank {
        qint64 window = 0;
        qint64 open = 0;
        bool hasEnded = false;
        QElapsedTimer silence;

        bool isPast(qint64 number) const
        {
            return hasEnded || window > number || (window == number && open == 0);
        }
    };

    void takeLine(const QByteArray &line);
    void keep(QByteArray &store, const QByteArray &line, qint64 limit);

    Options m_options;
    Counts m_counts;
    QHash<QByteArray, Rank> m_ranks; ///< These are the processes that have opened a window.
    std::map<qint64, QByteArray> m_windows;
    QByteArray m_definitions;
    QSet<std::size_t> m_definitionHashes;
    qint64 m_bytes = 0;
    qint64 m_published = 0;
    qint64 m_starts = 0;
    qint64 m_ends = 0;
    QElapsedTimer m_sinceNewRank;
};

Result<TracePtr> traceOfLines(QByteArray lines, const QString &name);

} // namespace ringside::io
