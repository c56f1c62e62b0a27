#include "trace/json_records.h"

#include "trace/json_fields.h"
#include "trace/pytorch_fields.h"
#include "trace/wide_vectors.h"

namespace ringside::io {
namespace {

using namespace std::string_view_literals;

/// A KeyCache remembers the ids of the latest keys, so that most events need neither a lock nor a
/// copy.
class KeyCache
{
public:
    struct Entry {
        std::array<Fingerprint, 3> prints;
        std::array<std::string, 3> longTokens;
        int id = -1;
        int note = 0;
    };

    /// Returns the entry for these three tokens. Its id is -1 if they were not in the cache.
    [[gnu::always_inline]] Entry &find(Token first, Token second, Token third)
    {
        const std::array tokens = {first, second, third};
        const std::array prints = {Fingerprint(first), Fingerprint(second), Fingerprint(third)};
        Entry &entry =
            m_entries[(((prints[0].hash() * Mixer + prints[1].hash()) * Mixer + prints[2].hash())
                       * Mixer)
                      >> 52U];
        const bool areShort =
            std::max({first.size(), second.size(), third.size()}) <= Fingerprint::Whole;
        if (!(entry.prints[0].matches(prints[0]) && entry.prints[1].matches(prints[1])
              && entry.prints[2].matches(prints[2]))
            || !(areShort || std::ranges::equal(entry.longTokens, tokens))) {
            entry.prints = prints;
            entry.id = -1;
            std::ranges::copy(tokens, entry.longTokens.begin());
        }
        return entry;
    }

private:
    static constexpr quint64 Mixer = 0x9E3779B97F4A7C15U;

    std::vector<Entry> m_entries{4096};
};

std::string keyOf(Token hash, Token name)
{
    if (!name.empty())
        return Named + unescaped(name);
    return hash.empty() ? std::string() : Hashed + std::string(hash);
}

QString textOf(Token token)
{
    return QString::fromStdString(unescaped(token));
}

} // namespace

class RecordReader::Worker
{
public:
    explicit Worker(Collection &collection) : m_collection(collection), m_writer(collection) {}

    void read(const Piece &piece)
    {
        m_piece = piece;
        m_found = {};
        m_ownHost = (Hashed + ('@' + std::to_string(piece.source))).append(Piece::Padding, ' ');
        qint64 lines = 0;
        for (Token rest = piece.text; !rest.empty();) {
            if (lines == 1) // The first line may be only a "[", so the fast path starts after it.
                lines += readSoundLines(rest);
            const std::size_t blanks = std::min(rest.find_first_not_of('\n'), rest.size());
            lines += qint64(blanks);
            rest.remove_prefix(blanks);
            if (rest.empty())
                break;
            const std::size_t end = std::min(rest.find('\n'), rest.size());
            const qint64 place = piece.place + (rest.data() - piece.text.data());
            ++lines;
            if (!readLine(rest.substr(0, end), place) && !mendLine(rest.substr(0, end), place))
                noteBadLine(lines, end == rest.size());
            rest.remove_prefix(std::min(end + 1, rest.size()));
        }
        m_writer.flush();
        commit(lines);
    }

private:
    enum Note { Plain, MovesData, Seeks, Starts, Ends, IsCollective };
    using Arguments = std::map<Token, Token>;

    /// Indexes many lines at once, which is far quicker than one by one. It takes them off `rest`
    /// up to the first that is not one whole record, and returns how many it took.
    RINGSIDE_WIDE_VECTORS qint64 readSoundLines(Token &rest)
    {
        qint64 lines = 0;
        for (const bool isIndexed = m_lines.index(rest); isIndexed; ++lines) {
            Fields fields = m_noFields;
            if (!m_lines.read(fields))
                break;
            const Token line(rest.data(), m_lines.recordEnd());
            if (line.size() == rest.size() || rest[line.size()] != '\n' || line.front() == '\n'
                || !take(fields, line, m_piece.place + (line.data() - m_piece.text.data())))
                break;
            rest.remove_prefix(line.size() + 1);
        }
        return lines;
    }

    bool readLine(Token line, qint64 place)
    {
        Fields fields;
        return line.size() > 2 && m_line.index(line) && m_line.read(fields) && m_line.isAtEnd()
               && take(fields, line, place);
    }

    bool take(const Fields &fields, Token line, qint64 place)
    {
        if (fields.phase.size() != 1)
            return false;
        switch (fields.phase.front()) {
        case 'X':
        case '1':
            return addEvent(fields, line, place);
        case 'M':
        case '4':
            addMetadata(fields, argumentsOf(line), place);
            return true;
        case 'C':
        case '2':
        case 'A':
        case '3':
            return m_piece.isChrome || addCounted(fields, argumentsOf(line), place);
        case 'B':
        case 'E':
            return addHalf(fields, place);
        default:
            return true;
        }
    }

    /// Reads a line that an older tracer, an editor or a crash has left malformed. It returns false
    /// if any of it is lost.
    bool mendLine(Token line, qint64 place)
    {
        const Token framing = " \t\r[],\0"sv;
        const std::size_t first = line.find_first_not_of(framing);
        if (first == Token::npos)
            return line.find('\0') == Token::npos;
        line = line.substr(first, line.find_last_not_of(framing) + 1 - first);
        if (readMended(line, place + qint64(first)))
            return true;
        bool isWhole = true;
        for (std::size_t from = 0, to = 0; from < line.size(); from = to) {
            to = nextRecord(line, from);
            isWhole = to - from < line.size()
                      && readMended(line.substr(from, to - from), place + qint64(first + from))
                      && isWhole;
        }
        return isWhole;
    }

    static std::size_t nextRecord(Token line, std::size_t from)
    {
        for (std::size_t at = line.find('{', from + 1); at != Token::npos;
             at = line.find('{', at + 1)) {
            const Token rest = line.substr(at);
            if (line[at - 1] == '}' || rest.starts_with("{\"id\":")
                || (line[at - 1] != ':' && rest.starts_with("{\"name\":")))
                return at;
        }
        return line.size();
    }

    bool readMended(Token text, qint64 place)
    {
        if (!text.starts_with('{') || !text.ends_with('}'))
            return false;
        // simdjson refuses a raw tab and a byte that is not UTF-8, which becomes U+FFFD here.
        QByteArray mended = QString::fromUtf8(text.data(), qsizetype(text.size())).toUtf8();
        const qsizetype size = mended.replace('\t', ' ').size();
        return readLine({mended.append(Piece::Padding, ' ').constData(), std::size_t(size)}, place);
    }

    void noteBadLine(qint64 line, bool isLast)
    {
        if (isLast) {
            m_found.endsInMidRecord = true;
        } else if (m_found.badLines++ == 0) {
            m_found.firstBadPlace = m_piece.place;
            m_found.firstBadLine = line;
        }
    }

    Arguments argumentsOf(Token line)
    {
        return m_line.index(line) ? m_line.arguments() : Arguments();
    }

    const KeyCache::Entry &callOf(const Fields &fields)
    {
        KeyCache::Entry &entry = m_calls.find(fields.name, fields.category, {});
        if (entry.id >= 0)
            return entry;
        const Call call = Call::of(textOf(fields.category), textOf(fields.name));
        entry.id = m_collection.idOf(Collection::Calls, call.category.toStdString() + KeySeparator
                                                            + call.name.toStdString());
        entry.note = call.movesData()
                         ? MovesData
                         : (call.isLibc && call.name.startsWith(u"lseek") ? Seeks : Plain);
        if (call.category == u"dftracer")
            entry.note = call.name == u"start" ? Starts : (call.name == u"end" ? Ends : Plain);
        if (hasCollectiveShapes(call.name) && call.category != u"gpu_user_annotation")
            entry.note = IsCollective;
        return entry;
    }

    int threadOf(const Fields &fields)
    {
        const Token host = m_piece.isOneProcess
                               ? Token(m_ownHost).substr(0, m_ownHost.size() - Piece::Padding)
                               : (fields.hostName.empty() ? fields.hostHash : fields.hostName);
        KeyCache::Entry &entry = m_threads.find(fields.tid, fields.pid, host);
        if (entry.id < 0)
            entry.id = m_collection.idOf(
                Collection::Threads,
                (m_piece.isOneProcess ? std::string(host) : keyOf(fields.hostHash, fields.hostName))
                    + KeySeparator + unescaped(fields.pid) + KeySeparator + unescaped(fields.tid));
        return entry.id;
    }

    int fileOf(const Fields &fields)
    {
        if (fields.fileHash.empty() && fields.fileName.empty())
            return 0;
        KeyCache::Entry &entry = m_files.find(fields.fileHash, fields.fileName, {});
        if (entry.id < 0)
            entry.id =
                m_collection.idOf(Collection::Files, keyOf(fields.fileHash, fields.fileName));
        return entry.id;
    }

    static qint64 wholeOr(Token token, qint64 otherwise)
    {
        const std::optional<Number> number = token.empty() ? std::nullopt : Number::of(token);
        return number && number->whole >= 0 ? number->whole : otherwise;
    }

    bool addEvent(const Fields &fields, Token line, qint64 place)
    {
        const std::optional<Number> start = Number::of(fields.start);
        const std::optional<Number> duration = Number::of(fields.duration);
        if (!start || !duration || duration->whole < 0 || fields.name.data() == nullptr)
            return false;
        const KeyCache::Entry &call = callOf(fields);
        const int note = call.note;
        m_writer.add({.start = start->whole,
                      .duration = duration->whole,
                      .size = note == MovesData ? wholeOr(fields.returned, 0) : 0,
                      .offset = note == MovesData || note == Seeks
                                    ? wholeOr(note == Seeks ? fields.returned : fields.offset, -1)
                                    : wholeOr(fields.correlation, -1),
                      .step = wholeOr(fields.step, -1),
                      .call = call.id,
                      .thread = threadOf(fields),
                      .file = fileOf(fields),
                      .place = place,
                      .startFraction = start->billionths,
                      .durationFraction = duration->billionths},
                     m_piece.source);
        m_found.starts += note == Starts ? 1 : 0;
        m_found.ends += note == Ends ? 1 : 0;
        if (note == Ends)
            setUnit(argumentsOf(line)["time_metric"]);
        else if (const Token command = note == Starts ? argumentsOf(line)["cmd_hash"] : Token();
                 !command.empty())
            m_collection.define("C", {std::string(command), m_piece.source, place});
        else if (note == IsCollective || !fields.collective.empty())
            m_found.notes.push_back(noteOf(QJsonDocument::fromJson(QByteArray::fromRawData(
                                               line.data(), qsizetype(line.size())))[u"args"],
                                           place));
        return true;
    }

    /// A thread can be named twice. The first name by the alphabet is the telling one, such as
    /// pt_autograd_0 beside pt_main_thread.
    static void keepTitle(Source &source, const QString &thread, const QString &title)
    {
        QString &kept = source.threadTitles.try_emplace(thread, title).first->second;
        kept = std::min(kept, title);
    }

    void setUnit(Token unit)
    {
        for (const auto &[name, nanos] :
             {std::pair("NS"sv, 1), {"US", 1000}, {"MS", 1'000'000}, {"SEC", 1'000'000'000}})
            m_found.nanosInTick = unit == name ? nanos : m_found.nanosInTick;
    }

    void addMetadata(const Fields &fields, Arguments arguments, qint64 place)
    {
        ++m_found.metadataRecords;
        const Token name = arguments["name"];
        const Token value = arguments["value"];
        const auto entitle = [&](const std::string &title) {
            m_collection.define('P' + keyOf(fields.hostHash, fields.hostName) + KeySeparator
                                    + unescaped(fields.pid),
                                {title, m_piece.source, place});
        };
        if (fields.name == "FH" || fields.name == "HH" || fields.name == "SH")
            m_collection.define(fields.name.front() + std::string(value),
                                {unescaped(name), m_piece.source, place});
        else if (fields.name == "CM" && name == "time_metric")
            setUnit(value);
        else if (fields.name == "PR" && name == "rank")
            entitle("Rank " + std::string(value));
        else if (fields.name == "thread_name" && m_piece.isOneProcess)
            keepTitle(m_found, textOf(fields.pid) + u'.' + textOf(fields.tid),
                      textOf(name).trimmed());
        else if (fields.name == "process_name" && !m_piece.isOneProcess
                 && (m_piece.isChrome || name.starts_with("Rank ")))
            entitle(unescaped(name));
    }

    bool addCounted(const Fields &fields, const Arguments &arguments, qint64 place)
    {
        const std::optional<Number> start = Number::of(fields.start);
        if (!start)
            return false;
        const auto numberAt = [&](std::initializer_list<Token> keys) -> std::optional<double> {
            for (const Token key : keys) {
                if (const auto number =
                        arguments.contains(key) ? Number::of(arguments.at(key)) : std::nullopt)
                    return double(number->whole) + double(number->billionths) / 1e9;
            }
            return std::nullopt;
        };
        if (const std::optional<double> count = numberAt({"dft_cnt"})) {
            const KeyCache::Entry &call = callOf(fields);
            m_aggregates.push_back(
                {start->whole, qint64(std::clamp(*count, 0.0, 1e12)),
                 std::max(0.0, numberAt({"dur_sum", "dur"}).value_or(0)),
                 call.note == MovesData ? std::max(0.0, numberAt({"ret_sum", "ret"}).value_or(0))
                                        : 0,
                 call.id, threadOf(fields), fileOf(fields), m_piece.source, place});
            return true;
        }
        const bool isCore = fields.name.starts_with("cpu") && fields.name != "cpu";
        for (int index = 0; const Token key : {"user_pct", "system_pct", "iowait_pct", "idle_pct",
                                               "Dirty", "Cached", "MemAvailable"}) {
            const auto gauge = Gauge(index++);
            if (const std::optional<double> value = numberAt({key});
                value && (!isCore || gauge == Gauge::CpuIowait))
                m_gauges.push_back(
                    {start->whole, *value, isCore ? Gauge::CoreIowait : gauge, m_piece.source});
        }
        return true;
    }

    bool addHalf(const Fields &fields, qint64 place)
    {
        const std::optional<Number> time = Number::of(fields.start);
        if (time)
            m_halves.push_back({time->whole, time->billionths, place,
                                fields.phase == "B" ? callOf(fields).id : -1, threadOf(fields),
                                m_piece.source});
        return time.has_value();
    }

    void commit(qint64 lines)
    {
        const auto held = m_collection.lock();
        Source &source = m_collection.sources[m_piece.source];
        source.linesByPiece[m_piece.place] = lines;
        source.nanosInTick = std::max(source.nanosInTick, m_found.nanosInTick);
        source.starts += m_found.starts;
        source.ends += m_found.ends;
        source.metadataRecords += m_found.metadataRecords;
        source.endsInMidRecord = source.endsInMidRecord || m_found.endsInMidRecord;
        if (m_found.badLines > 0
            && (source.badLines == 0 || m_found.firstBadPlace < source.firstBadPlace))
            std::tie(source.firstBadPlace, source.firstBadLine) =
                std::pair(m_found.firstBadPlace, m_found.firstBadLine);
        source.badLines += m_found.badLines;
        std::ranges::move(m_found.notes, std::back_inserter(source.notes));
        for (const auto &[thread, title] : m_found.threadTitles)
            keepTitle(source, thread, title);
        std::ranges::copy(std::exchange(m_aggregates, {}),
                          std::back_inserter(m_collection.aggregates));
        std::ranges::copy(std::exchange(m_gauges, {}), std::back_inserter(m_collection.gauges));
        std::ranges::copy(std::exchange(m_halves, {}), std::back_inserter(m_collection.halves));
    }

    Collection &m_collection;
    EventWriter m_writer;
    RecordWalker m_lines;
    RecordWalker m_line;
    KeyCache m_calls;
    KeyCache m_threads;
    KeyCache m_files;
    Piece m_piece;
    Fields m_noFields; ///< Copying this is quicker than the compiler's code for clearing a Fields.
    std::string m_ownHost;
    Source m_found; ///< This holds what the current piece adds to its source.
    std::vector<Aggregate> m_aggregates;
    std::vector<GaugeReading> m_gauges;
    std::vector<Half> m_halves;
};

RecordReader::RecordReader(Collection &collection) : m_worker(std::make_unique<Worker>(collection))
{
}

RecordReader::~RecordReader() = default;

void RecordReader::read(const Piece &piece)
{
    m_worker->read(piece);
}

} // namespace ringside::io
