#pragma once

#include "base/progress.h"
#include "trace/trace.h"

#include <deque>
#include <string>
#include <unordered_map>

// The readers fill a Collection with events as they come, in each source's own ticks and with
// hashes unresolved.
namespace ringside::io {

/// This character separates the parts of a key.
inline constexpr char KeySeparator = '\x1f';
/// A host or a file is known by its name or by its hash. Its key starts with one of these to say
/// which.
inline constexpr char Named = '=';
inline constexpr char Hashed = '#';

/// A Source describes one file, or one member of an archive.
struct Source {
    Origin origin;
    Format format = Format::DfTracer;
    /// It is true for PyTorch's files, which are one process although each GPU has a pid of its
    /// own.
    bool isOneProcess = false;
    qint64 nanosInTick = 0; ///< It is 0 until the trace names its time unit.
    qint64 timeOffset = 0;
    qint64 rank = -1;
    QString host;
    /// These count the tracer's own start and end records, which enclose a process.
    qint64 starts = 0;
    qint64 ends = 0;
    qint64 metadataRecords = 0;
    qint64 badLines = 0;
    qint64 firstBadPlace = -1;
    qint64 firstBadLine = 0; ///< This line is counted from 1 within its piece.
    std::map<qint64, qint64> linesByPiece;
    bool isCut = false;
    bool endsInMidRecord = false;
    ProfileHeader header;
    std::vector<CollectiveNote> notes;
    std::map<QString, QString> threadTitles; ///< Their keys have the form "pid.tid".
    QJsonObject darshan;
    DarshanJob darshanJob;
    /// These are the job's begin and end where the format has them, and otherwise both are 0.
    qint64 begin = 0;
    qint64 end = 0;
};

/// A Half is the beginning or the end of a Chrome event that comes in two records.
struct Half {
    qint64 time = 0;
    qint64 fraction = 0;
    qint64 place = 0;
    int call = -1; ///< It is -1 for an end.
    int thread = 0;
    int source = 0;
};

/// A Collection holds all that has been read of a trace, until finish() turns it into a Trace. All
/// reading threads fill it at once.
struct Collection {
    /// Each table gives ids to keys. A call's key is "category, name" or "category, name, kind",
    /// and a thread's is "host, pid, tid". A file's key is its name or hash, and the first stands
    /// for no file.
    enum Table { Calls, Threads, Files, TableCount };
    struct Definition {
        std::string text;
        int source = 0;
        qint64 place = 0;
    };

    explicit Collection(qint64 memoryBudget);

    // Several threads may call these functions at once.
    int idOf(Table table, const std::string &key);
    /// Records what a hash stands for, or a process's title. Of several definitions, the earliest
    /// in the earliest source is kept.
    void define(const std::string &key, Definition definition);
    int addSource(const Source &source);
    /// Stores the rows as a page, and empties them.
    void addEvents(Rows &rows, int source);
    /// A caller must hold this lock while it changes any member directly.
    std::unique_lock<std::mutex> lock() { return std::unique_lock(m_mutex); }

    std::array<std::deque<std::string>, TableCount> keys;
    /// A key is "F", "H" or "S" and the hash of a file, host or string, or "P" and "host, pid" for
    /// a process's title. The key "C" holds the hash of the command.
    std::unordered_map<std::string, Definition> definitions;
    /// These are the keys that were defined with different texts, each with a text that was not
    /// kept.
    std::set<std::pair<std::string, std::string>> collisions;
    std::deque<Source> sources;
    std::shared_ptr<BlockStore> shelf;
    std::vector<Block> pages;
    std::vector<Aggregate> aggregates;
    std::vector<GaugeReading> gauges;
    std::vector<Half> halves;
    QStringList notices;

private:
    std::array<std::unordered_map<std::string_view, int>, TableCount> m_ids;
    std::mutex m_mutex;
};

/// An EventWriter gathers events into pages, each from one source. Each reading thread has its own.
class EventWriter
{
public:
    struct Event {
        qint64 start = 0;
        qint64 duration = 0;
        qint64 size = 0;
        qint64 offset = -1;
        qint64 step = -1;
        int call = 0;
        int thread = 0;
        int file = 0;
        qint64 place = 0;
        qint64 startFraction = 0;
        qint64 durationFraction = 0;
    };

    explicit EventWriter(Collection &collection) : m_collection(collection) {}

    void add(const Event &event, int source)
    {
        if (source != m_source || m_rows->count == Rows::Capacity)
            flush();
        m_source = source;
        const std::array<qint64, ColumnCount> values = {
            event.start, event.duration, event.size,          event.offset,
            event.step,  event.call,     event.thread,        event.file,
            0,           event.place,    event.startFraction, event.durationFraction};
        const int row = m_rows->count++;
#pragma GCC unroll 16
        for (std::size_t column = 0; column < ColumnCount; ++column)
            m_rows->columns[column][row] = values[column];
    }
    void flush() { m_collection.addEvents(*m_rows, m_source); }

private:
    Collection &m_collection;
    std::unique_ptr<Rows> m_rows = std::make_unique<Rows>();
    int m_source = 0;
};

/// Makes a Trace by resolving, ordering and naming all that was collected, which uses the
/// collection up. It fails if there are no events.
Result<TracePtr> finish(Collection &collection, const QStringList &paths, int threads,
                        const Progress &progress);

/// These save a collection as a file and load it again, so that several machines can read one
/// trace. Only the same build of Ringside can load the file.
Result<void> savePart(const Collection &collection, const QString &path);
Result<void> loadPart(const QString &path, Collection &collection);

} // namespace ringside::io
