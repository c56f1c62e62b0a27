#pragma once

#include "base/progress.h"
#include "io/layers/preset.h"

namespace ringside::io {

/// The part of a trace to look at. What is empty leaves nothing out.
struct Selection {
    std::optional<std::pair<qint64, qint64>> times; ///< From the trace's beginning.
    std::set<int> processes;
    QStringList files; ///< Patterns. Compute stays, so that stalls keep their meaning.

    bool isEverything() const { return !times && processes.empty() && files.isEmpty(); }
    bool operator==(const Selection &) const = default;
};

/// A trace under a preset. It never changes, so threads share it.
struct Layering {
    /// A layer, or a sub-metric of one.
    struct Group {
        QString name;
        int layer = 0;
        bool hasSizes = false;
    };
    /// All that an analysis needs to know of an event's call and file. The first is of ignored
    /// events.
    struct Class {
        std::vector<int> layers;
        std::vector<int> groups;
        CallKind kind = CallKind::Other;
        Role role = Role::None;
        Role roleInBackground = Role::None; ///< Without the async layers.

        auto operator<=>(const Class &) const = default;
    };
    struct Stretch {
        qint64 from = 0;
        qint64 to = 0;
    };
    struct Life {
        Stretch span{std::numeric_limits<qint64>::max(), std::numeric_limits<qint64>::min()};
        bool isRank = false; ///< It computes, or no process does.
        std::vector<Stretch> epochs;
        std::vector<Stretch> windows;
    };

    static std::shared_ptr<const Layering> of(const TracePtr &trace, const Preset &preset);

    int classOf(qint64 call, qint64 file) const
    {
        return classIds[classRows[call] + (fileMarks[file] & markMasks[call])];
    }

    TracePtr trace;
    Preset preset;
    int compute = -1;          ///< The layer, if it has events.
    std::vector<Group> groups; ///< The layers come first.
    std::vector<Class> classes;
    std::vector<Life> lives;            ///< By process.
    std::vector<quint8> isInForeground; ///< By thread: whether the rank waits for what it does.

    std::vector<quint8> fileMarks;
    std::vector<quint8> markMasks;
    std::vector<int> classRows;
    std::vector<int> classIds;
};
using LayeringPtr = std::shared_ptr<const Layering>;

/// Walks over the selected events in the order of their starts.
class Scan
{
public:
    enum Reach { Starting, Overlapping };

    Scan(const Layering &layering, const Selection &selection);

    qint64 from;
    qint64 to; ///< Events start before this.

    bool admits(qint64 thread, qint64 file, int type) const
    {
        return m_threads[thread] != 0
               && (m_files.empty() || m_files[file] != 0
                   || m_layering.classes[type].role == Role::Compute);
    }

    /// `visit` gets the rows, the row and its class. False if cancelled.
    template<typename Visit>
    bool run(unsigned columns, Reach reach, const Progress &progress, Visit visit) const
    {
        const Trace &trace = *m_layering.trace;
        const auto held = std::make_unique<Rows>();
        const Rows &rows = *held;
        for (std::size_t index = 0;
             index < trace.blocks.size() && trace.blocks[index].firstStart < to; ++index) {
            const Block &block = trace.blocks[index];
            if (index % 64 == 0 && !progress(double(index) / double(trace.blocks.size())))
                return false;
            if ((reach == Starting ? block.lastStart : block.lastEnd) < from)
                continue;
            trace.shelf->get(block, columns | columnSet(Start, Duration, CallId, ThreadId, FileId),
                             *held);
            held->block = index;
            const bool isAllIn = m_takesAll && block.firstStart >= from && block.lastStart < to;
            for (int row = 0; row < rows.count; ++row) {
                const int type = m_layering.classOf(rows[CallId][row], rows[FileId][row]);
                if (isAllIn
                    || (rows[Start][row] + (reach == Starting ? 0 : rows[Duration][row]) >= from
                        && rows[Start][row] < to
                        && admits(rows[ThreadId][row], rows[FileId][row], type)))
                    visit(rows, row, type);
            }
        }
        return true;
    }

private:
    const Layering &m_layering;
    std::vector<quint8> m_threads;
    std::vector<quint8> m_files;
    bool m_takesAll;
};

} // namespace ringside::io
