#include "trace/darshan.h"

#include "base/format.h"
#include "trace/darshan_log.h"

namespace ringside::io {
namespace {

/// A CounterLayout says where the counters that we use lie in a record. A count may be the sum of
/// several counters.
struct CounterLayout {
    const char *module;
    int version;
    int integers;
    int floats;
    std::vector<int> opens, reads, writes, seeks, stats, syncs;
    int bytesRead, bytesWritten, readTime, writeTime, metaTime;

    qint64 bytes() const { return 16 + 8LL * (integers + floats); }
};

const CounterLayout *layoutOf(const DarshanLog::Module &module)
{
    static const std::vector<CounterLayout> layouts = {
        {"POSIX", 1, 68, 15, {0}, {1}, {2}, {3}, {4}, {10, 11}, 13, 14, 6, 7, 8},
        {"POSIX", 2, 64, 15, {0}, {1}, {2}, {3}, {4}, {6, 7}, 9, 10, 6, 7, 8},
        {"POSIX", 3, 64, 17, {0}, {1}, {2}, {3}, {4}, {6, 7}, 9, 10, 8, 9, 10},
        {"POSIX", 4, 69, 17, {0}, {3}, {4}, {5}, {6}, {8, 9}, 14, 15, 8, 9, 10},
        {"STDIO", 1, 13, 15, {0}, {1}, {2}, {3}, {}, {4}, 6, 5, 2, 1, 0},
        {"STDIO", 2, 14, 15, {0}, {2}, {3}, {4}, {}, {5}, 7, 6, 2, 1, 0},
        {"MPI-IO", 1, 51, 15, {0, 1}, {2, 4, 6, 8}, {3, 5, 7, 9}, {}, {}, {10}, 14, 15, 6, 7, 8},
        {"MPI-IO", 2, 51, 15, {0, 1}, {2, 4, 6, 8}, {3, 5, 7, 9}, {}, {}, {10}, 14, 15, 6, 7, 8},
        {"MPI-IO", 3, 51, 17, {0, 1}, {2, 4, 6, 8}, {3, 5, 7, 9}, {}, {}, {10}, 14, 15, 8, 9, 10}};
    const auto found = std::ranges::find_if(layouts, [&](const CounterLayout &own) {
        return module.name == QLatin1StringView(own.module) && module.version == own.version;
    });
    return found == layouts.end() ? nullptr : &*found;
}

/// Returns the size of one DXT segment. It is 0 for a module that has no segments, or whose version
/// is unknown.
qint64 segmentBytes(const DarshanLog::Module &module)
{
    const int latest = module.name == u"DXT_POSIX" ? 2 : (module.name == u"DXT_MPIIO" ? 3 : 0);
    return module.version < 1 || module.version > latest ? 0 : (module.version == latest ? 40 : 32);
}

/// Returns where each record starts, or nothing if they do not fill the region.
std::optional<std::vector<qint64>> dxtRecords(const LogBytes &region, qint64 segment)
{
    std::vector<qint64> starts;
    for (qint64 at = 0; at < region.size();) {
        const qint64 room = (region.size() - at - 104) / segment;
        if (region.size() - at < 104 || region.at<quint64>(at + 88) > quint64(room)
            || region.at<quint64>(at + 96) > quint64(room - region.at(at + 88)))
            return std::nullopt;
        starts.push_back(at);
        at += 104 + segment * (region.at(at + 88) + region.at(at + 96));
    }
    return starts;
}

double finiteOrZero(double seconds)
{
    return std::abs(seconds) < 1e9 ? seconds : 0;
}

class DarshanReader
{
public:
    DarshanReader(const DarshanLog &log, const Origin &origin, Collection &collection)
        : m_log(log), m_origin(origin), m_collection(collection), m_writer(collection)
    {
    }

    Result<void> read()
    {
        // Everything is checked first, so that a damaged log adds nothing to the collection.
        std::vector<std::pair<DarshanLog::Module, LogBytes>> regions;
        for (const DarshanLog::Module &module : m_log.modules) {
            const CounterLayout *layout = layoutOf(module);
            const qint64 segment = segmentBytes(module);
            const Result<LogBytes> region =
                m_log.region(module.offset, layout || segment > 0 ? module.length : 0);
            if (!region)
                return fail(region.error());
            if (layout ? region->size() % layout->bytes() != 0
                       : segment > 0 && !dxtRecords(*region, segment))
                return fail({},
                            Tr::tr("The records of %1 do not fit their region.").arg(module.name),
                            Tr::tr("Check the log with darshan-parser."));
            regions.emplace_back(module, *region);
        }
        if (!readNames())
            return fail({}, Tr::tr("The names of the files are cut off."),
                        Tr::tr("Check the log with darshan-parser."));
        readJob();
        for (const auto &[module, region] : regions)
            readModule(module, region);
        m_writer.flush();
        m_json.insert(u"files", qint64(m_files.size()));
        const auto held = m_collection.lock();
        m_collection.sources[m_source].darshan = m_json;
        m_collection.notices += m_notices;
        std::ranges::copy(m_aggregates, std::back_inserter(m_collection.aggregates));
        return {};
    }

private:
    bool readNames()
    {
        const LogBytes &names = m_log.names;
        const qint64 head = m_log.version == u"3.00" ? 12 : 8;
        for (qint64 at = 0; at < names.size();) {
            if (names.size() - at < head)
                return false;
            const qint64 length = head == 12 ? names.at<quint32>(at + 8)
                                             : names.text(at + 8, names.size()).size() + 1;
            if (length > names.size() - at - head)
                return false;
            if (QByteArray &name = m_names[names.at<quint64>(at)]; name.isEmpty())
                name = names.text(at + head, length);
            at += head + length;
        }
        return true;
    }

    void readJob()
    {
        const LogBytes &job = m_log.job;
        const qint64 shift = m_log.hasNanoseconds() ? 16 : 0;
        const auto timeAt = [&](qint64 offset) {
            return std::clamp<qint64>(job.at(offset), 0, 4'000'000'000) * 1'000'000'000
                   + (shift > 0 ? std::clamp<qint64>(job.at(offset + 8), 0, 1'000'000'000) : 0);
        };
        m_begin = timeAt(8);
        const qint64 end =
            std::max(m_begin, timeAt(16 + shift / 2) + (shift > 0 ? 0 : 1'000'000'000));
        const QStringList text = QString::fromUtf8(job.text(1064 + shift, job.size())).split(u'\n');
        m_source = m_collection.addSource({.origin = m_origin,
                                           .format = Format::Darshan,
                                           .nanosInTick = 1,
                                           .begin = m_begin,
                                           .end = end});
        m_json = {{u"file"_s, m_origin.title()},
                  {u"log_version"_s, m_log.version},
                  {u"darshan_release"_s, QString::fromLatin1(job.text(40 + shift, 1024))
                                             .section(u"lib_ver="_s, 1)
                                             .section(u'\n', 0, 0)},
                  {u"byte_order"_s, job.isBigEndian ? u"big"_s : u"little"_s},
                  {u"command"_s, text.first().trimmed()},
                  {u"processes"_s, job.at(24 + shift)},
                  {u"job_id"_s, job.at(32 + shift)},
                  {u"start_sec"_s, job.at(8)},
                  {u"end_sec"_s, job.at(16 + shift / 2)},
                  {u"run_time"_s, double(end - m_begin) / 1e9},
                  {u"mounts"_s,
                   qint64(std::ranges::count_if(
                       text.mid(1), [](const QString &line) { return line.contains(u'\t'); }))},
                  {u"modules"_s, QJsonObject()},
                  {u"partial"_s, QJsonArray()}};
        for (const QString &module :
             {u"posix"_s, u"stdio"_s, u"mpiio"_s, u"dxt_posix"_s, u"dxt_mpiio"_s})
            m_json.insert(module, {});
        if (m_log.version == u"3.20")
            notice(Tr::tr("Darshan 3.2.0 wrote it, which is known to corrupt some counters."));
    }

    void notice(const QString &text) { m_notices << u"%1: %2"_s.arg(m_origin.title(), text); }

    void readModule(const DarshanLog::Module &module, const LogBytes &region)
    {
        m_json[u"modules"] = [&] {
            QJsonObject modules = m_json[u"modules"].toObject();
            modules.insert(module.name, module.version);
            return modules;
        }();
        if (module.isPartial) {
            m_json[u"partial"] = m_json[u"partial"].toArray() + module.name;
            notice(
                Tr::tr("The log is partial: %1 ran out of memory, so its totals are lower bounds.")
                    .arg(module.name));
        }
        const QString key = module.name.toLower().remove(u'-');
        if (const CounterLayout *layout = layoutOf(module))
            m_json.insert(key, readCounters(region, *layout, key));
        else if (const qint64 segment = segmentBytes(module); segment > 0)
            m_json.insert(key, readSegments(region, segment, key == u"dxt_posix"));
        else if (m_json.contains(key) || key.startsWith(u"module"))
            notice(Tr::tr("Version %1 of %2 is unknown, and is left out.")
                       .arg(module.version)
                       .arg(module.name));
    }

    bool isStream(quint64 id) const
    {
        return m_names.value(id).startsWith('<') && m_names.value(id).endsWith('>');
    }

    int fileOf(quint64 id)
    {
        const QByteArray name = m_names.value(id);
        return m_collection.idOf(
            Collection::Files,
            Named + (name.isEmpty() ? QByteArray::number(id) : name).toStdString());
    }

    int callOf(const QString &category, const char *name)
    {
        return m_collection.idOf(Collection::Calls, category.toStdString() + KeySeparator + name);
    }

    /// Returns the id of a rank's thread. Each log of a job without MPI has a rank 0, so such a
    /// process is told apart by its log's name.
    int threadOf(qint64 rank, const QByteArray &host)
    {
        const bool isAlone = m_json[u"processes"].toInteger() == 1;
        const QString id =
            isAlone ? u"0.%1"_s.arg(qHash(m_origin.title().section(u'/', -1), 0) % 1'000'000)
                    : QString::number(rank);
        const std::string process = Named + host.toStdString() + KeySeparator + id.toStdString();
        const QString title =
            isAlone ? QString() : (rank < 0 ? Tr::tr("All ranks") : Tr::tr("Rank %1").arg(rank));
        m_collection.define('P' + process, {title.toStdString(), m_source});
        return m_collection.idOf(Collection::Threads, process + KeySeparator + '0');
    }

    QJsonObject readCounters(const LogBytes &region, const CounterLayout &layout,
                             const QString &category)
    {
        std::map<QString, double> sums;
        std::set<quint64> files;
        for (qint64 at = 0; at < region.size(); at += layout.bytes()) {
            const auto count = [&](const std::vector<int> &places) {
                double sum = 0;
                for (const int place : places)
                    sum += double(
                        std::clamp<qint64>(region.at(at + 16 + 8LL * place), 0, qint64(1) << 52));
                return sum;
            };
            const auto seconds = [&](int place) {
                return finiteOrZero(region.at<double>(at + 16 + 8LL * (layout.integers + place)));
            };
            const auto id = region.at<quint64>(at);
            for (const auto &[name, value] : std::initializer_list<std::pair<const char *, double>>{
                     {"records", 1},
                     {"shared_records", region.at(at + 8) < 0},
                     {"opens", count(layout.opens)},
                     {"reads", count(layout.reads)},
                     {"writes", count(layout.writes)},
                     {"bytes_read", count({layout.bytesRead})},
                     {"bytes_written", count({layout.bytesWritten})},
                     {"read_time", seconds(layout.readTime)},
                     {"write_time", seconds(layout.writeTime)},
                     {"meta_time", seconds(layout.metaTime)}})
                sums[QString::fromLatin1(name)] += value;
            files.insert(id);
            if (!isStream(id))
                m_files.insert(id);
            if (isStream(id) || category == u"mpiio") // POSIX counts MPI-IO's bytes too.
                continue;
            const int thread = threadOf(region.at(at + 8), "localhost");
            const int file = fileOf(id);
            const auto add = [&](const char *name, double calls, double time, double bytes) {
                if (calls > 0 || time > 0)
                    m_aggregates.push_back(
                        {m_begin, qint64(std::min(calls, 1e12)), 1e9 * std::max(time, 0.0), bytes,
                         callOf(category, name), thread, file, m_source, std::ssize(m_aggregates)});
            };
            add("read", count(layout.reads), seconds(layout.readTime), count({layout.bytesRead}));
            add("write", count(layout.writes), seconds(layout.writeTime),
                count({layout.bytesWritten}));
            add("open", count(layout.opens), 0, 0);
            add("seek", count(layout.seeks), 0, 0);
            add("stat", count(layout.stats), 0, 0);
            add("metadata", count(layout.syncs), seconds(layout.metaTime), 0);
        }
        QJsonObject json{{u"files"_s, qint64(files.size())}};
        for (const auto &[name, sum] : sums)
            json.insert(name, sum);
        return json;
    }

    QJsonObject readSegments(const LogBytes &region, qint64 segment, bool makesEvents)
    {
        const std::vector<qint64> records =
            dxtRecords(region, segment).value_or(std::vector<qint64>());
        std::set<quint64> files;
        std::set<qint64> ranks;
        std::array<double, 2> counts{}; // Index 0 is for writes, and 1 for reads.
        std::array<double, 2> bytes{};
        double first = std::numeric_limits<double>::infinity();
        double last = 0;
        for (const qint64 record : records) {
            const qint64 writes = region.at(record + 88);
            const qint64 all = writes + region.at(record + 96);
            if (all == 0)
                continue;
            files.insert(region.at<quint64>(record));
            ranks.insert(region.at(record + 8));
            const std::array ids =
                makesEvents
                    ? std::array{callOf(u"posix"_s, "write"), callOf(u"posix"_s, "read"),
                                 threadOf(region.at(record + 8), region.text(record + 24, 64)),
                                 fileOf(region.at<quint64>(record))}
                    : std::array<int, 4>();
            for (qint64 index = 0, at = record + 104; index < all; ++index, at += segment) {
                const std::size_t isRead = index >= writes ? 1 : 0;
                const double start = finiteOrZero(region.at<double>(at + 16));
                const double end = std::max(start, finiteOrZero(region.at<double>(at + 24)));
                const qint64 size = std::clamp<qint64>(region.at(at + 8), 0, qint64(1) << 52);
                counts.at(isRead) += 1;
                bytes.at(isRead) += double(size);
                std::tie(first, last) = std::pair(std::min(first, start), std::max(last, end));
                if (makesEvents)
                    m_writer.add({.start = m_begin + std::llround(1e9 * start),
                                  .duration = std::llround(1e9 * (end - start)),
                                  .size = size,
                                  .offset = std::clamp<qint64>(region.at(at), -1, qint64(1) << 61),
                                  .call = ids.at(isRead),
                                  .thread = ids[2],
                                  .file = ids[3],
                                  .place = at},
                                 m_source);
            }
        }
        return {{u"records"_s, qint64(records.size())},
                {u"files"_s, qint64(files.size())},
                {u"ranks"_s, qint64(ranks.size())},
                {u"segments"_s, counts[0] + counts[1]},
                {u"reads"_s, counts[1]},
                {u"writes"_s, counts[0]},
                {u"bytes_read"_s, bytes[1]},
                {u"bytes_written"_s, bytes[0]},
                {u"first_start"_s, std::min(first, last)},
                {u"last_end"_s, last}};
    }

    const DarshanLog &m_log;
    const Origin &m_origin;
    Collection &m_collection;
    EventWriter m_writer;
    int m_source = 0;
    qint64 m_begin = 0;
    QHash<quint64, QByteArray> m_names;
    std::set<quint64> m_files;
    std::vector<Aggregate> m_aggregates;
    QJsonObject m_json;
    QStringList m_notices;
};

} // namespace

bool isDarshanLog(const QByteArray &head)
{
    constexpr qint64 magic = 6567223;
    return head.size() >= 16
           && (qFromLittleEndian<qint64>(head.constData() + 8) == magic
               || qFromBigEndian<qint64>(head.constData() + 8) == magic);
}

Result<void> readDarshan(const Origin &origin, const Read &read, SharedReadState &intake)
{
    const bool isTooLarge =
        origin.member.isEmpty() && QFileInfo(origin.path).size() > MostDarshanBytes;
    QByteArray bytes;
    QByteArray piece(1 << 18, Qt::Uninitialized);
    for (qint64 count = 0; isTooLarge || (count = read(piece.data(), piece.size())) > 0;) {
        if (isTooLarge || bytes.append(piece.constData(), count).size() > MostDarshanBytes)
            return fail(origin.title(),
                        Tr::tr("The log is larger than %1.").arg(formatBytes(MostDarshanBytes)));
    }
    return DarshanLog::open(bytes, [&](qint64 count) { return intake.mayUnpack(count, origin); })
        .and_then([&](const DarshanLog &log) {
            return DarshanReader(log, origin, intake.collection).read();
        })
        .map_error([&](const Problem &problem) {
            return Problem{origin.title(), 0, problem.cause, problem.fix};
        });
}

} // namespace ringside::io
