#pragma once

#include "base/progress.h"
#include "io/trace/trace.h"

#include <deque>
#include <string>
#include <unordered_map>

// What the readers fill: events as they come, in their own ticks, with hashes unresolved.
namespace ringside::io {

/// Between the parts of a key.
inline constexpr char KeySeparator = '\x1f';
/// A host or a file is known by its name or by its hash. One of these comes first.
inline constexpr char Named = '=';
inline constexpr char Hashed = '#';

/// One file, or one member of an archive.
struct Source {
    Origin origin;
    Format format = Format::DfTracer;
    bool isOneProcess = false; ///< PyTorch gives each GPU a pid of its own.
    qint64 nanosInTick = 0;    ///< 0 until the trace tells.
    qint64 timeOffset = 0;
    qint64 rank = -1;
    QString host;
    qint64 starts = 0; ///< The tracer's own records, which bracket a process.
    qint64 ends = 0;
    qint64 metadataRecords = 0;
    qint64 badLines = 0;
    qint64 firstBadPlace = -1;
    qint64 firstBadLine = 0; ///< Counted from 1 within its piece.
    std::map<qint64, qint64> linesByPiece;
    bool isCut = false;
    bool endsInMidRecord = false;
    /// PyTorch can list a collective in three ways, the best first.
    std::array<Collectives, 3> collectives;
    QJsonObject darshan;
    qint64 begin = 0; ///< Of the job, where the format tells; otherwise both are 0.
    qint64 end = 0;
};

/// The beginning or the end of a Chrome event that comes in two records.
struct Half {
    qint64 time = 0;
    qint64 fraction = 0;
    qint64 place = 0;
    int call = -1; ///< -1 for an end.
    int thread = 0;
    int source = 0;
};

struct Collection {
    /// Keys: "category, name" or "category, name, kind"; "host, pid, tid"; a file, of which the
    /// first is none.
    enum Table { Calls, Threads, Files, TableCount };
    struct Definition {
        std::string text;
        int source = 0;
        qint64 place = 0;
    };

    explicit Collection(qint64 memoryBudget);

    // Threads may call these at once.
    int idOf(Table table, const std::string &key);
    /// Of a hash or a process's title. The earliest in the earliest source holds.
    void define(const std::string &key, Definition definition);
    int addSource(const Source &source);
    /// Empties the rows.
    void addEvents(Rows &rows, int source);
    /// Everything else is changed under this.
    std::unique_lock<std::mutex> lock() { return std::unique_lock(m_mutex); }

    std::array<std::deque<std::string>, TableCount> keys;
    /// By "F", "H" or "S" and a hash, by "P" and "host, pid", or "C" for the hash of the command.
    std::unordered_map<std::string, Definition> definitions;
    std::set<std::pair<std::string, std::string>> collisions; ///< Keys, with the texts that lost.
    std::deque<Source> sources;
    std::shared_ptr<Shelf> shelf;
    std::vector<Block> pages;
    std::vector<Aggregate> aggregates;
    std::vector<GaugeReading> gauges;
    std::vector<Half> halves;
    QStringList notices;

private:
    std::array<std::unordered_map<std::string_view, int>, TableCount> m_ids;
    std::mutex m_mutex;
};

/// Gathers the events of one source into pages.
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

/// Resolves, orders and names all that was collected, and uses it up. No events is an error.
Result<TracePtr> finish(Collection &collection, const QStringList &paths, int threads,
                        const Progress &progress);

/// A collection as a file, so that several machines can read one trace. Private to one build.
Result<void> savePart(const Collection &collection, const QString &path);
Result<void> loadPart(const QString &path, Collection &collection);

} // namespace ringside::io
