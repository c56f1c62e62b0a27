#pragma once

#include "base/names.h"
#include "io/trace/columns.h"

#include <QJsonArray>

#include <map>
#include <vector>

// A trace of any format, with its events in the order of their starts. Times are nanoseconds.
namespace ringside::io {

enum class Format { DfTracer, Chrome, Darshan, Recorder };
inline constexpr Names<Format, 4> formatNames{{{{Format::DfTracer, "DFTracer"},
                                                {Format::Chrome, "Chrome JSON"},
                                                {Format::Darshan, "Darshan"},
                                                {Format::Recorder, "Recorder"}}}};

enum class CallKind { Other, Read, Write, Metadata, Process, Ipc, Sync };

struct Call {
    QString category; ///< In lower case.
    QString name;
    CallKind kind = CallKind::Other;
    bool isLibc = false;

    static Call of(const QString &category, const QString &name);
    bool movesData() const { return kind == CallKind::Read || kind == CallKind::Write; }
};

struct Process {
    QString host;
    QString id;
    QString title; ///< "Rank 3" where the trace tells.
};

struct Thread {
    int process = 0;
    QString id;
};

/// A file, or a member of an archive.
struct Origin {
    QString path;
    QString member;

    QString title() const { return member.isEmpty() ? path : path + u'/' + member; }
};

/// Calls that the tracer only counted.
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

/// How often, by collective and bytes.
using Collectives = std::map<std::pair<QString, qint64>, qint64>;

struct Trace {
    QStringList paths; ///< What was opened.
    QString name;
    Format format = Format::DfTracer;
    std::vector<Origin> sources;
    std::vector<Call> calls;
    std::vector<Process> processes; ///< By host, then by number.
    std::vector<Thread> threads;    ///< By process.
    QStringList files;              ///< In order. The first stands for none.

    std::shared_ptr<Shelf> shelf;
    std::vector<Block> blocks;
    qint64 events = 0;
    std::vector<Aggregate> aggregates; ///< By start.
    std::vector<GaugeReading> gauges;
    Collectives collectives; ///< Of the busiest rank.
    QJsonArray darshanLogs;
    QStringList command; ///< Of the first process, where the trace has it.

    qint64 begin = 0;
    qint64 end = 0;
    qint64 metadataRecords = 0;
    QStringList notices;
    std::map<QString, qint64> damage; ///< By kind, for scripts.

    double seconds() const { return double(end - begin) / 1e9; }
    qint64 aggregatedEvents() const;
    /// "app#host#pid#tid"
    QString threadName(int thread) const;
    /// Darshan's counters, which say how much, but not when.
    bool isTimeless() const { return format == Format::Darshan && events == 0; }
};
using TracePtr = std::shared_ptr<const Trace>;

} // namespace ringside::io
