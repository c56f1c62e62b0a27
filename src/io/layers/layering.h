#pragma once

#include "base/progress.h"
#include "io/layers/preset.h"
#include "steps/step_answer.h"

namespace ringside::io {

/// A Selection is the part of a trace to look at. A member that is empty leaves nothing out.
struct Selection {
    /// These are nanoseconds from the trace's beginning.
    std::optional<std::pair<qint64, qint64>> times;
    std::set<int> processes;
    /// These are patterns of paths. Compute events are kept whatever their file, so that stalls
    /// keep their meaning.
    QStringList files;

    bool isEverything() const { return !times && processes.empty() && files.isEmpty(); }
    bool operator==(const Selection &) const = default;
};

/// A Layering is a trace whose events have been assigned to the layers of a preset. It never
/// changes, so threads share it.
struct Layering {
    /// A Group is a layer or a part of one, such as its reads, that has its own columns in a view.
    struct Group {
        QString name;
        int layer = 0;
        bool hasSizes = false;
    };
    /// A Class holds all that an analysis needs to know about an event's call and file. The first
    /// class is that of ignored events.
    struct Class {
        std::vector<int> layers;
        std::vector<int> groups;
        CallKind kind = CallKind::Other;
        bool isAboveFiles = false; ///< Its bytes are counted again by the file calls that it makes.
        Role role = Role::None;
        Role roleInBackground = Role::None; ///< This is the role with the async layers left out.

        auto operator<=>(const Class &) const = default;
    };
    struct Stretch {
        qint64 from = 0;
        qint64 to = 0;
    };
    struct Lifetime {
        Stretch span{std::numeric_limits<qint64>::max(), std::numeric_limits<qint64>::min()};
        /// A process is a rank if it computes. Where no process computes, any that has an event
        /// with a role is one.
        bool isRank = false;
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
    steps::StepAnswerPtr training; ///< It is null unless the trace is PyTorch's.
    /// This is the index of the compute layer, or -1 if there are no compute events.
    int compute = -1;
    std::vector<Group> groups; ///< The layers come first.
    std::vector<Class> classes;
    std::vector<Lifetime> lives; ///< There is one for each process.
    /// This says for each thread whether its rank waits for what it does.
    std::vector<quint8> isInForeground;

    std::vector<quint8> fileMarks;
    std::vector<quint8> markMasks;
    std::vector<int> classRows;
    std::vector<int> classIds;
};
using LayeringPtr = std::shared_ptr<const Layering>;

/// A Scan walks over the selected events in the order of their starts.
class Scan
{
public:
    enum Reach { Starting, Overlapping };

    Scan(const Layering &layering, const Selection &selection);

    qint64 from;
    qint64 to; ///< Selected events start before this time.

    bool admits(qint64 thread, qint64 file, int type) const
    {
        return m_threads[thread] != 0
               && (m_files.empty() || m_files[file] != 0
                   || m_layering.classes[type].role == Role::Compute);
    }

    /// Calls `visit` for each event with its block's rows, its row number and its class. It returns
    /// false if it is cancelled.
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
