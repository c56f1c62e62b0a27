#pragma once

#include "io/trace/trace.h"

#include <QElapsedTimer>

namespace ringside::io {

/// Cuts a stream of DFTracer's lines into windows, at each process's epoch.start and epoch.block.
class WindowCutter
{
public:
    struct Options {
        int ranks = 0; ///< That a window waits for. 0 for those that have been heard of.
        qint64 patienceMilliseconds =
            10'000; ///< With a silent rank, once another has closed the window.
        qint64 mostBytes = 256 << 20;
    };
    struct Window {
        qint64 number = 0; ///< 0 for all of a stream that has no markers.
        QByteArray lines;  ///< With the definitions of the hashes.
        int missingRanks = 0;
    };
    struct Counts {
        qint64 badLines = 0;
        qint64 lateLines = 0;
        qint64 droppedLines = 0; ///< For want of memory.
    };

    explicit WindowCutter(const Options &options) : m_options(options) {}

    void take(const QByteArray &lines);
    /// The oldest window, once it is complete or cannot be waited for. `atEnd` gives what there is.
    std::optional<Window> next(bool atEnd = false);
    bool isOverfull() const { return m_bytes > m_options.mostBytes; }
    /// Every process that has started has written its end.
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
    QHash<QByteArray, Rank> m_ranks; ///< Those that have marked a window.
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
