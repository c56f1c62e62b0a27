#include "trace/darshan.h"

#include "base/format.h"
#include "trace/darshan_records.h"

namespace ringside::io {
namespace {

/// Damage in these modules makes a log useless. In any other, it loses only that module.
bool isEssential(const DarshanLog::Module &module)
{
    return module.name == u"POSIX" || module.name == u"STDIO" || module.name == u"MPI-IO";
}

bool isLayoutOrHeat(const DarshanLog::Module &module)
{
    return (module.name == u"LUSTRE" && (module.version == 1 || module.version == 2))
           || (module.name == u"HEATMAP" && module.version == 1);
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
            const bool hasCounters = hasKnownCounters(module);
            const qint64 segment = segmentBytes(module);
            const Result<LogBytes> region = m_log.region(
                module.offset,
                hasCounters || segment > 0 || isLayoutOrHeat(module) ? module.length : 0);
            if (!region)
                return fail(region.error());
            if (hasCounters ? isEssential(module) && !counterRecords(module, *region)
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
        finishJob();
        m_json.insert(u"files", qint64(m_files.size()));
        const auto held = m_collection.lock();
        m_collection.sources[m_source].darshan = m_json;
        m_collection.sources[m_source].darshanJob = std::move(m_job);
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
        m_job = {std::clamp<qint64>(job.at(24 + shift), 1, 1 << 30), m_begin,
                 double(end - m_begin) / 1e9, text.first().trimmed()};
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
        if (auto records = counterRecords(module, region)) {
            m_json.insert(key, sumsOf(*records));
            takeCounters(module.name, std::move(*records));
        } else if (const qint64 segment = segmentBytes(module); segment > 0) {
            m_json.insert(key, readSegments(region, segment, key == u"dxt_posix"));
        } else if (!isLayoutOrHeat(module) || !takeLayoutOrHeat(module, region)) {
            m_job.unread << module.name;
            // These describe the machine or MPI's messages, and no I/O is missed without them.
            if (!module.name.startsWith(u"AP") && module.name != u"BG/Q")
                notice(Tr::tr("Version %1 of %2 is unknown, and is left out.")
                           .arg(module.version)
                           .arg(module.name));
        }
    }

    bool takeLayoutOrHeat(const DarshanLog::Module &module, const LogBytes &region)
    {
        if (module.name == u"LUSTRE") {
            const auto files = lustreRecords(module.version, region);
            m_job.stripings = files.value_or(m_job.stripings);
            return files.has_value();
        }
        const auto rows = heatRecords(region);
        for (const auto &[id, row] : rows.value_or(std::vector<std::pair<quint64, HeatRow>>())) {
            // MPI-IO's bytes are POSIX's too, and DAOS's are those of its file system.
            if (!m_names.value(id).endsWith("MPIIO") && !m_names.value(id).endsWith(":DAOS"))
                m_job.heat.push_back(row);
        }
        return rows.has_value();
    }

    void finishJob()
    {
        m_json.insert(u"unread"_s, QJsonArray::fromStringList(m_job.unread));
        if (m_impossible > 0)
            notice(Tr::tr(
                "%n time(s) are impossible, such as below zero. That is damage, and counts as 0.",
                nullptr, m_impossible));
        // A job whose only I/O is on its standard streams still has a rank and an answer.
        if (m_aggregates.empty() && !m_job.modules.empty())
            m_aggregates.push_back({m_begin, 0, 0, 0, callOf(u"stdio"_s, "write"),
                                    threadOf(0, "localhost"), 0, m_source});
        const double calls = m_job.total(u"POSIX"_s).allCalls();
        const QJsonValue segments = m_json.value(u"dxt_posix")[u"segments"];
        m_json.insert(u"dxt_is_whole"_s, segments.toDouble() >= 0.9 * calls);
        if (segments.isDouble() && segments.toDouble() < 0.9 * calls)
            notice(Tr::tr("DXT holds only %1 of %2 calls, so the counters are used in its place.")
                       .arg(formatCount(segments.toInteger()),
                            formatCount(qint64(std::min(calls, 1e18)))));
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

    /// Returns the plain sums that darshan-parser's output gives, with any impossible times.
    static QJsonObject sumsOf(const std::vector<CounterRecord> &records)
    {
        CounterRecord sum;
        std::set<quint64> files;
        for (CounterRecord record : records) {
            record.seconds = {finiteOrZero(record.seconds[0]), finiteOrZero(record.seconds[1])};
            record.metaSeconds = finiteOrZero(record.metaSeconds);
            sum.add(record);
            files.insert(record.id);
        }
        return {
            {u"files"_s, qint64(files.size())},
            {u"records"_s, qint64(records.size())},
            {u"shared_records"_s, qint64(std::ranges::count_if(records, &CounterRecord::isShared))},
            {u"opens"_s, sum.opens},
            {u"reads"_s, sum.calls[0]},
            {u"writes"_s, sum.calls[1]},
            {u"bytes_read"_s, sum.bytes[0]},
            {u"bytes_written"_s, sum.bytes[1]},
            {u"read_time"_s, sum.seconds[0]},
            {u"write_time"_s, sum.seconds[1]},
            {u"meta_time"_s, sum.metaSeconds}};
    }

    void dropImpossibleTimes(CounterRecord &record)
    {
        // The threads of a process can together take longer than the job, but not without bound.
        const double most =
            1000 * (m_job.seconds + 1) * double(record.isShared() ? m_job.processes : 1);
        for (double *time : {record.seconds.data(), &record.seconds[1], &record.metaSeconds,
                             &record.fastestSeconds, &record.slowestSeconds}) {
            if (!(*time >= 0 && *time <= most)) {
                *time = 0;
                ++m_impossible;
            }
        }
    }

    void takeCounters(const QString &module, std::vector<CounterRecord> records)
    {
        // The other modules count the same bytes again, at a higher or a lower layer.
        const bool isOfFiles = module == u"POSIX" || module == u"STDIO" || module == u"DFS";
        for (CounterRecord &record : records) {
            dropImpossibleTimes(record);
            m_job.names.try_emplace(record.id, QString::fromUtf8(m_names.value(
                                                   record.id, QByteArray::number(record.id))));
            if (isStream(record.id) || (!isOfFiles && module != u"MPI-IO"))
                continue;
            m_files.insert(record.id);
            const auto add = [&](const char *name, double calls, double time, double bytes) {
                if (isOfFiles && (calls > 0 || time > 0))
                    m_aggregates.push_back({m_begin, qint64(std::min(calls, 1e12)), 1e9 * time,
                                            bytes, callOf(module.toLower(), name),
                                            threadOf(record.rank, "localhost"), fileOf(record.id),
                                            m_source, std::ssize(m_aggregates)});
            };
            add("read", record.calls[0], record.seconds[0], record.bytes[0]);
            add("write", record.calls[1], record.seconds[1], record.bytes[1]);
            add("open", record.opens, 0, 0);
            add("seek", record.seeks, 0, 0);
            add("stat", record.stats, 0, 0);
            add("metadata", record.syncs, record.metaSeconds, 0);
        }
        m_job.modules[module] = std::move(records);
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
    DarshanJob m_job;
    qint64 m_impossible = 0;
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
