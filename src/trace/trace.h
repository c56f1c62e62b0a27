#pragma once

#include "base/names.h"
#include "trace/columns.h"

#include <QJsonArray>

#include "trace/darshan_job.h"
#include <map>
#include <vector>

// This file describes a trace of any format. All times are in nanoseconds.
namespace ringside::io {

enum class Format { DfTracer, Chrome, Darshan, Recorder };
inline constexpr Names<Format, 4> formatNames{{{{Format::DfTracer, "DFTracer"},
                                                {Format::Chrome, "Chrome JSON"},
                                                {Format::Darshan, "Darshan"},
                                                {Format::Recorder, "Recorder"}}}};

enum class CallKind { Other, Read, Write, Metadata, Process, Ipc, Sync };

struct Call {
    QString category; ///< The category is in lower case.
    QString name;
    CallKind kind = CallKind::Other;
    bool isLibc = false;

    static Call of(const QString &category, const QString &name);
    bool movesData() const { return kind == CallKind::Read || kind == CallKind::Write; }
};

struct Process {
    QString host;
    QString id;
    QString title; ///< This reads like "Rank 3" where the trace names its ranks.
    int rank = -1; ///< PyTorch's traces have this.
};

struct Thread {
    int process = 0;
    QString id;
    QString title; ///< It is empty unless the trace names the thread or stream.
};

/// An Origin names a file, or a member of an archive.
struct Origin {
    QString path;
    QString member;

    QString title() const { return member.isEmpty() ? path : path + u'/' + member; }
};

/// An Aggregate stands for calls that the tracer only counted, without an event for each.
struct Aggregate {
    qint64 start = 0;
    qint64 count = 0;
    double time = 0;
    double size = 0;
    int call = 0;
    int thread = 0;
    int file = 0;
    int source = 0;
    qint64 place = 0;
};

enum class Gauge {
    CpuUser,
    CpuSystem,
    CpuIowait,
    CpuIdle,
    MemoryDirty,
    MemoryCached,
    MemoryAvailable,
    CoreIowait
};
struct GaugeReading {
    qint64 time = 0;
    double value = 0;
    Gauge gauge = Gauge::CpuUser;
    int source = 0;
};

/// Holds what the arguments of one of PyTorch's events say about a collective.
struct CollectiveNote {
    int source = 0;
    qint64 place = 0;
    /// It is empty if the event has only shapes. Then the two sizes are those of its first two
    /// tensors, and otherwise those of its input and output.
    QString name;
    qint64 firstBytes = 0;
    qint64 secondBytes = 0;
    int groupSize = 0;
    QString group;
    QString groupRanks;
};

/// Holds what PyTorch's profiler says about a job outside its events.
struct ProfileHeader {
    int worldSize = 0;
    QString backend;
    QString gpu;
    int visibleGpus = 0;
    bool isRocm = false;
    qint64 baseTime = 0; ///< The times in the file count from here.
};

/// A Trace holds the events in the order of their starts, with the calls, processes and files that
/// they refer to. It never changes once it is read, so threads share it.
struct Trace {
    QStringList paths; ///< These are the paths that the user opened.
    QString name;
    Format format = Format::DfTracer;
    std::vector<Origin> sources;
    std::vector<Call> calls;
    std::vector<Process> processes; ///< They are sorted by host, then by number.
    std::vector<Thread> threads;    ///< They are sorted by process.
    QStringList files;              ///< They are sorted, and the first stands for no file.

    std::shared_ptr<BlockStore> shelf;
    std::vector<Block> blocks;
    qint64 events = 0;
    std::vector<Aggregate> aggregates; ///< They are sorted by start.
    std::vector<GaugeReading> gauges;
    std::optional<ProfileHeader> pytorch; ///< Only PyTorch's traces have this.
    std::vector<CollectiveNote> notes;    ///< They are sorted by source, then by place.
    QJsonArray darshanLogs;
    std::vector<DarshanJob> darshanJobs;
    QStringList command; ///< This is the first process's command line, where the trace has it.

    qint64 begin = 0;
    qint64 end = 0;
    qint64 metadataRecords = 0;
    QStringList notices;
    std::map<QString, qint64> damage; ///< This counts the faults by kind, for scripts.

    double seconds() const { return double(end - begin) / 1e9; }
    qint64 aggregatedEvents() const;
    /// Returns a name of the form "app#host#pid#tid".
    QString threadName(int thread) const;
    /// Says whether there are only Darshan's counters, which say how much was done, but not when.
    bool isTimeless() const { return format == Format::Darshan && events == 0; }
};
using TracePtr = std::shared_ptr<const Trace>;

/// An event's item is its block's index times Rows::Capacity, plus its row.
std::array<qint64, ColumnCount> eventOf(const Trace &trace, quint32 item);

} // namespace ringside::io
