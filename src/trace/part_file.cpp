#include "trace/collection.h"

#include <QDataStream>
#include <QSaveFile>

namespace ringside::io {
namespace {

constexpr quint32 PartMark = 0x52535032; // These bytes spell "RSP2".

/// A PartStream either writes or reads, so that one list of the fields serves both directions.
class PartStream
{
public:
    explicit PartStream(QIODevice &device) : m_stream(&device), m_isWriting(device.isWritable()) {}

    bool isWell() const { return m_stream.status() == QDataStream::Ok; }

    template<typename... Values>
    void operator()(Values &...values)
    {
        (one(values), ...);
    }

private:
    template<typename Value>
    void one(Value &value)
    {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            auto *bytes = reinterpret_cast<char *>(&value);
            if ((m_isWriting ? m_stream.writeRawData(bytes, sizeof value)
                             : m_stream.readRawData(bytes, sizeof value))
                != sizeof value)
                m_stream.setStatus(QDataStream::ReadPastEnd);
        } else {
            m_isWriting ? void(m_stream << value) : void(m_stream >> value);
        }
    }
    void one(std::string &text)
    {
        QByteArray bytes = QByteArray::fromStdString(text);
        one(bytes);
        text = bytes.toStdString();
    }
    template<typename First, typename Second>
    void one(std::pair<First, Second> &pair)
    {
        (*this)(pair.first, pair.second);
    }
    template<typename Item>
    void one(std::vector<Item> &items)
    {
        std::size_t count = items.size();
        one(count);
        for (std::size_t index = 0; index < count && isWell(); ++index)
            one(m_isWriting ? items[index] : items.emplace_back());
    }
    template<typename Key, typename Value>
    void one(std::map<Key, Value> &map)
    {
        std::vector<std::pair<Key, Value>> items(map.begin(), map.end());
        one(items);
        map.insert(items.begin(), items.end());
    }
    void one(Collection::Definition &own) { (*this)(own.text, own.source, own.place); }
    void one(Striping &own) { (*this)(own.size, own.targets, own.allTargets); }
    void one(HeatRow &own) { (*this)(own.rank, own.binSeconds, own.read, own.written); }
    void one(DarshanJob &own)
    {
        (*this)(own.processes, own.begin, own.seconds, own.command, own.modules, own.names,
                own.stripings, own.heat, own.unread);
    }
    void one(ProfileHeader &own)
    {
        (*this)(own.worldSize, own.backend, own.gpu, own.visibleGpus, own.isRocm, own.baseTime);
    }
    void one(CollectiveNote &own)
    {
        (*this)(own.place, own.name, own.firstBytes, own.secondBytes, own.groupSize, own.group,
                own.groupRanks);
    }
    void one(Source &own)
    {
        (*this)(own.origin.path, own.origin.member, own.format, own.isOneProcess, own.nanosInTick,
                own.timeOffset, own.rank, own.host, own.starts, own.ends, own.metadataRecords,
                own.badLines, own.firstBadPlace, own.firstBadLine, own.linesByPiece, own.isCut,
                own.endsInMidRecord, own.header, own.notes, own.threadTitles, own.darshan,
                own.darshanJob, own.begin, own.end);
    }

    QDataStream m_stream;
    bool m_isWriting;
};

struct PartHead {
    quint32 mark = PartMark;
    std::array<std::vector<std::string>, Collection::TableCount> keys;
    std::vector<Source> sources;
    std::vector<std::pair<std::string, Collection::Definition>> definitions;
    std::vector<std::pair<std::string, std::string>> collisions;
    std::vector<Aggregate> aggregates;
    std::vector<GaugeReading> gauges;
    std::vector<Half> halves;
    QStringList notices;
    std::size_t pages = 0;

    void pass(PartStream &stream)
    {
        stream(mark);
        if (mark == PartMark)
            stream(keys[0], keys[1], keys[2], sources, definitions, collisions, aggregates, gauges,
                   halves, notices, pages);
    }
};

/// A Renumbering maps the ids of a part file to those of the collection.
class Renumbering
{
public:
    Renumbering(const PartHead &head, Collection &collection)
    {
        for (const Source &source : head.sources)
            m_sources.push_back(collection.addSource(source));
        for (std::size_t table = 0; table < Collection::TableCount; ++table) {
            for (std::string key : head.keys.at(table)) {
                if (int own = 0;
                    table == Collection::Threads && std::sscanf(key.c_str(), "#@%d", &own) == 1)
                    key = "#@" + std::to_string(source(own))
                          + key.substr(std::min(key.size(), key.find(KeySeparator)));
                m_ids.at(table).push_back(collection.idOf(Collection::Table(table), key));
            }
        }
    }

    int source(qint64 id) { return pick(m_sources, id); }
    int id(Collection::Table table, qint64 own) { return pick(m_ids[table], own); }
    bool isSound = true;

private:
    int pick(const std::vector<int> &ids, qint64 id)
    {
        isSound = isSound && id >= 0 && id < std::ssize(ids);
        return isSound ? ids[id] : 0;
    }

    std::vector<int> m_sources;
    std::array<std::vector<int>, Collection::TableCount> m_ids;
};

void adoptHead(PartHead &head, Renumbering &ids, Collection &collection)
{
    for (auto &[key, definition] : head.definitions) {
        definition.source = ids.source(definition.source);
        if (ids.isSound && !key.empty())
            collection.define(key, definition);
    }
    const auto held = collection.lock();
    collection.collisions.insert(head.collisions.begin(), head.collisions.end());
    collection.notices += head.notices;
    for (const Aggregate &own : head.aggregates)
        collection.aggregates.push_back(
            {own.start, own.count, own.time, own.size, ids.id(Collection::Calls, own.call),
             ids.id(Collection::Threads, own.thread), ids.id(Collection::Files, own.file),
             ids.source(own.source), own.place});
    for (const GaugeReading &own : head.gauges)
        collection.gauges.push_back({own.time, own.value, own.gauge, ids.source(own.source)});
    for (const Half &own : head.halves)
        collection.halves.push_back({own.time, own.fraction, own.place,
                                     own.call < 0 ? -1 : ids.id(Collection::Calls, own.call),
                                     ids.id(Collection::Threads, own.thread),
                                     ids.source(own.source)});
}

} // namespace

Result<void> savePart(const Collection &collection, const QString &path)
{
    QSaveFile file(path);
    PartHead head{.sources = {collection.sources.begin(), collection.sources.end()},
                  .definitions = {collection.definitions.begin(), collection.definitions.end()},
                  .collisions = {collection.collisions.begin(), collection.collisions.end()},
                  .aggregates = collection.aggregates,
                  .gauges = collection.gauges,
                  .halves = collection.halves,
                  .notices = collection.notices,
                  .pages = collection.pages.size()};
    for (std::size_t table = 0; table < Collection::TableCount; ++table)
        head.keys.at(table).assign(collection.keys.at(table).begin(),
                                   collection.keys.at(table).end());
    if (file.open(QIODevice::WriteOnly)) {
        PartStream stream(file);
        head.pass(stream);
        for (const Block &page : collection.pages) {
            std::pair counts(page.count, page.source);
            QByteArray bytes = collection.shelf->bytesOf(page);
            stream(counts, bytes);
        }
    }
    if (const Result<void> state = collection.shelf->state(); !state)
        return state;
    if (!file.commit())
        return fail(path, Tr::tr("It cannot be written: %1.").arg(file.errorString()),
                    Tr::tr("Free some space, or choose another folder."));
    return {};
}

Result<void> loadPart(const QString &path, Collection &collection)
{
    const auto damaged = [&] {
        return fail(path, Tr::tr("This part of an earlier analysis is damaged."),
                    Tr::tr("Delete it, and its files will be read again."));
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return damaged();
    PartStream stream(file);
    PartHead head;
    head.pass(stream);
    if (!stream.isWell() || head.mark != PartMark)
        return damaged();
    Renumbering ids(head, collection);
    adoptHead(head, ids, collection);
    const auto rows = std::make_unique<Rows>();
    for (std::size_t page = 0; page < head.pages && ids.isSound; ++page) {
        std::pair counts(0, 0);
        QByteArray bytes;
        stream(counts, bytes);
        if (!stream.isWell() || !BlockStore::unpack(bytes, counts.first, AllColumns, *rows))
            return damaged();
        for (const auto &[column, table] : {std::pair(CallId, Collection::Calls),
                                            {ThreadId, Collection::Threads},
                                            {FileId, Collection::Files}}) {
            for (qint64 &id : std::span((*rows)[column], std::size_t(rows->count)))
                id = ids.id(table, id);
        }
        collection.addEvents(*rows, ids.source(counts.second));
    }
    return ids.isSound ? Result<void>() : damaged();
}

} // namespace ringside::io
