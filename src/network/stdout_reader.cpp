#include "network/stdout_reader.h"

#include "base/files.h"
#include "network/output_files.h"
#include "network/stdout_records.h"

#include <cstring>
#include <deque>

namespace ringside::network {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t Nowhere = std::string_view::npos;
/// A record is torn when another rank's output lands in the middle of it. No record is longer than
/// this, so a tear is never further from the record's end.
constexpr std::size_t LongestRecord = 240;
constexpr std::size_t MostTornHeads = 8;

/// Returns the position of the next capital letter or "[". Every record has one at its start and
/// near its end, and the payload dumps that fill most of a stream have none, so those are skipped
/// eight bytes at a time.
std::size_t nextCapital(std::string_view line, std::size_t from)
{
    for (quint64 word = 0; from + sizeof word <= line.size(); from += sizeof word) {
        std::memcpy(&word, line.data() + from, sizeof word);
        if ((word & ~(word << 1U) & 0x4040404040404040U) != 0)
            break;
    }
    while (from < line.size() && (line[from] < 'A' || line[from] > '['))
        ++from;
    return from;
}

QByteArray tagName(int number)
{
    static const QStringList names = bundledText(u"ray-tags.txt"_s)
                                         .remove(QRegularExpression(u"#.*"_s))
                                         .simplified()
                                         .split(u' ');
    if (number >= names.size())
        return "TAG_" + QByteArray::number(number);
    return (names[number].startsWith(u"RAY") ? "" : "RAY_MPI_TAG_") + names[number].toLatin1();
}

/// A Stream reads the lines of one rank, or of all ranks as they were merged.
class Stream
{
public:
    /// `seesSteps` is false for the file of a rank other than 0. That file does not list the steps,
    /// so its samples cannot be placed among them.
    Stream(Printed &printed, int rank, bool seesSteps)
        : m_printed(printed), m_rank(rank), m_seesSteps(seesSteps)
    {
    }

    /// In a tagged stream, this is the start of a line that continues after other ranks' output.
    std::string unfinished;

    void read(std::string_view line)
    {
        if (readWholeLine(line))
            return;
        std::array<bool, Printed::RecordCount> hasTail{};
        std::size_t unclaimed = 0;
        for (std::size_t place = nextCapital(line, 0); place < line.size();
             place = nextCapital(line, place)) {
            if (const std::size_t length = readHead(line.substr(place), place == 0); length > 0) {
                unclaimed = place += length;
                continue;
            }
            if (const auto kind = tailAt(line, place))
                readTail(*kind, line.substr(unclaimed), place - unclaimed, hasTail.at(*kind));
            ++place;
        }
    }

    void finish()
    {
        if (!unfinished.empty())
            read(std::exchange(unfinished, {}));
        endSlowTick();
        for (std::size_t kind = 0; kind < Printed::RecordCount; ++kind)
            m_printed.tallies.at(kind).lost += std::max(m_headless.at(kind), m_tailless.at(kind));
    }

private:
    struct Head {
        Printed::Record kind;
        std::string text;
    };

    /// Reads the record that starts `text`, if any, and returns how many bytes it has consumed.
    std::size_t readHead(std::string_view text, bool startsLine)
    {
        Cursor cursor(text);
        if (text.starts_with("[Communication]")) {
            m_printed.eventsAtLineStart += startsLine ? 1 : 0;
            return readOrKeep(Printed::Event, text);
        }
        if (cursor.take("[/dev/actor/rank/")) {
            m_announced = {readRank(cursor), 0};
        } else if (cursor.take("VmRSS:")) {
            const qint64 kib = cursor.blanks().number();
            m_announced.second = cursor.expect(" kB") ? kib : 0;
        } else if (cursor.take("Warning, SlaveMode= ")) {
            readSlowTick(cursor);
        } else if (cursor.take("Rank ")) {
            const int rank = readRank(cursor);
            if (cursor
                && (cursor.rest().starts_with(": ass") || cursor.rest().starts_with(": RAY")))
                return readOrKeep(cursor.rest().starts_with(": ass") ? Printed::Memory
                                                                     : Printed::EpochLine,
                                  text);
            readOfRank(rank, cursor);
        }
        return cursor.position();
    }

    std::size_t readOrKeep(Printed::Record kind, std::string_view text)
    {
        Cursor cursor(text);
        if (const std::optional<Record> record = readRecord(kind, cursor)) {
            ++m_printed.tallies.at(kind).whole;
            std::visit([this](const auto &own) { add(own); }, *record);
        } else {
            ++m_tailless.at(kind);
            if (m_heads.size() >= MostTornHeads)
                m_heads.pop_front();
            m_heads.push_back({kind, std::string(text.substr(0, cursor.position()))});
            // The interrupting record may begin with the same bytes that were expected next, so
            // reading goes on from its start.
            return std::min(cursor.position(), nextStart(text));
        }
        return cursor.position();
    }

    static std::size_t nextStart(std::string_view text)
    {
        const std::string_view near = text.substr(0, LongestRecord + 20);
        return std::min(near.find("[Communication]", 1), near.find("Rank ", 1));
    }

    static std::optional<Printed::Record> tailAt(std::string_view line, std::size_t place)
    {
        const std::string_view text = line.substr(place);
        const bool startsWord = place > 0 && line[place - 1] == ' ';
        if (text.starts_with("RoutingDestination: ") || (startsWord && text.starts_with("Count: ")))
            return Printed::Event;
        if (text.starts_with("Balance= "))
            return Printed::EpochLine;
        if (text.starts_with("KiB") && !text.starts_with("KiB freed")
            && line.substr(0, place).find("markers=") == Nowhere)
            return Printed::Memory;
        return std::nullopt;
    }

    /// Joins the end of a record to a torn beginning, if they fit together in just one way.
    void readTail(Printed::Record kind, std::string_view text, std::size_t place, bool &isCounted)
    {
        if (std::exchange(isCounted, true))
            return;
        std::optional<Record> found;
        auto owner = m_heads.end();
        // The limit keeps a file of nothing but fragments from taking too long.
        bool isClear = m_failedJoins < 2000;
        for (auto head = m_heads.begin(); head != m_heads.end() && isClear; ++head) {
            for (const Record &record :
                 head->kind == kind ? joinings(*head, text, place) : std::vector<Record>()) {
                isClear = isClear && (!found || *found == record);
                found = record;
                owner = head;
            }
        }
        if (!found || !isClear) {
            ++m_headless.at(kind);
            ++m_failedJoins;
            return;
        }
        m_failedJoins = 0;
        m_heads.erase(owner);
        --m_tailless.at(kind);
        ++m_printed.tallies.at(kind).recovered;
        std::visit([this](const auto &own) { add(own); }, *found);
    }

    /// Returns the records that this head and tail can form. It tries several cuts, since either
    /// side of a tear may have gained a few bytes from the output between them.
    static std::vector<Record> joinings(const Head &head, std::string_view text, std::size_t place)
    {
        std::vector<Record> records;
        for (std::size_t drop = 0; drop < std::min<std::size_t>(4, head.text.size()); ++drop) {
            for (std::size_t start = place - std::min(place, LongestRecord); start <= place;
                 ++start) {
                const std::string joined = head.text.substr(0, head.text.size() - drop)
                                               .append(text.substr(start, LongestRecord));
                Cursor cursor(joined);
                if (const std::optional<Record> record = readRecord(head.kind, cursor))
                    records.push_back(*record);
            }
        }
        return records;
    }

    void add(const EventRecord &event)
    {
        Events &events = m_printed.events;
        if (event.tagNumber >= 0 && !m_tagIds.contains(event.tagNumber)) {
            const bool isKnown = m_printed.version.isEmpty() || m_printed.version == u"2.3.1";
            m_tagIds.insert(
                event.tagNumber,
                m_printed.names.idOf(isKnown ? tagName(event.tagNumber)
                                             : "TAG_" + QByteArray::number(event.tagNumber)));
        }
        const int tag = event.tagNumber >= 0 ? m_tagIds.value(event.tagNumber)
                                             : m_printed.names.idOf(event.tagName);
        (event.isSend ? events.sends : events.receives)
            .add({event.source, event.destination, tag}, 1);
        (event.isSend ? events.sentBytes : events.receivedBytes) += event.bytes;
        (event.isSend ? events.sendTimes : events.receiveTimes)
            .add(event.isSend ? event.source : event.destination, event.microseconds);
        events.relayedSends += event.isSend && event.isRelayed ? 1 : 0;
    }

    void add(const MemoryRecord &record)
    {
        m_printed.memory[record.rank].push_back(
            {m_seesSteps ? int(m_printed.steps.size()) : -1, record.kib});
    }

    void add(const EpochRecord &record)
    {
        m_printed.profiler.epochs[record.rank].push_back(
            {m_printed.names.idOf(record.mode), float(record.seconds), record.ticks, record.sent,
             record.received, m_announced.first == record.rank ? m_announced.second : 0});
        m_announced = {-1, 0};
    }

    void count(bool isWhole)
    {
        ++(isWhole ? m_printed.tallies[Printed::Detail].whole : m_tailless[Printed::Detail]);
    }

    void readOfRank(int rank, Cursor &cursor)
    {
        const bool isMode = cursor.take(": mode round trip");
        if (isMode || cursor.take(": average round trip")) {
            cursor.expect(" latency when requesting a reply for a message of ").number();
            const qint64 latency = cursor.expect(" bytes is ").number();
            if (cursor.expect(" microseconds"))
                (isMode ? m_printed.tests[rank].mode : m_printed.tests[rank].average) = latency;
        } else if (cursor.take(": Rank= ")) {
            cursor.number();
            if (const int size = readRank(cursor.expect(" Size= "));
                cursor.expect(" ProcessIdentifier"))
                m_printed.ranks = size;
        } else if (cursor.take(" granularity of processData calls")) {
            m_histogramRank = rank;
        } else if (cursor.take(" END of granularity")) {
            m_histogramRank = -1;
        } else if (cursor.take(" received in receiveMessages")) {
            m_listsReceived.insert(rank);
        } else if (cursor.take(" sent in process")) {
            m_listsReceived.remove(rank);
        } else if (cursor && cursor.rest().starts_with("        RAY")) {
            const QByteArrayView tag = cursor.blanks().name();
            const qint64 messages = cursor.expect("\t").number(10);
            count(cursor.isDone());
            if (const Epoch *epoch = lastEpoch(rank);
                epoch && cursor.isDone() && m_listsReceived.contains(rank))
                m_printed.profiler.tagsOverTime[m_printed.names.idOf(tag)]
                                               [int(std::ceil(epoch->seconds - 0.05))] += messages;
        }
    }

    const Epoch *lastEpoch(int rank) const
    {
        const auto found = m_printed.profiler.epochs.find(rank);
        return found == m_printed.profiler.epochs.end() ? nullptr : &found->second.back();
    }

    void readSlowTick(Cursor &cursor)
    {
        endSlowTick();
        const QByteArrayView mode = cursor.name();
        const qint64 microseconds = cursor.expect(" GranularityInMicroseconds= ").number(12);
        count(cursor.isDone());
        if (!cursor.isDone())
            return;
        m_slowTick = {m_printed.names.idOf(mode), microseconds, m_rank};
        ++m_printed.profiler.slowTicks;
        m_printed.profiler.slowMicroseconds[m_slowTick->mode] += microseconds;
    }

    void endSlowTick()
    {
        std::vector<SlowTick> &slowest = m_printed.profiler.slowest;
        if (!m_slowTick)
            return;
        const auto place = std::ranges::upper_bound(slowest, m_slowTick->microseconds,
                                                    std::greater(), &SlowTick::microseconds);
        slowest.insert(place, std::move(*m_slowTick));
        slowest.resize(std::min(slowest.size(), Profiler::MostSlowTicks));
        m_slowTick.reset();
    }

    /// Reads the lines that name no rank, and are recognised by their beginning. It returns true if
    /// the line needs no further search.
    bool readWholeLine(std::string_view line)
    {
        if (m_commandGoesOn && line.starts_with(" ")) {
            m_commandGoesOn = line.ends_with('\\') && m_printed.arguments.size() < 100'000;
            m_printed.arguments =
                (m_printed.arguments + u' '
                 + textOf(line.substr(0, line.size() - (m_commandGoesOn ? 1 : 0))))
                    .trimmed();
            return true;
        }
        m_commandGoesOn = line.starts_with("mpiexec -n ") && m_printed.arguments.isEmpty();
        Cursor cursor(line);
        if (cursor.take("Ray version")) {
            m_printed.version = textOf(line).section(u' ', -1);
        } else if (cursor.take("ringside-latency ")) {
            readLatencyTest(cursor);
        } else if (cursor.take("Number of calls in the stack: ")) {
            ++m_printed.profiler.stacks;
        } else if (line.starts_with("Step: ") || line.starts_with("Elapsed time: ")
                   || line.starts_with("Since beginning: ")) {
            count(readStepLine(line, m_openStep, m_printed.steps));
        } else if (line.size() < 400 && !line.empty() && line.front() <= '9') {
            return readNumberedLine(line);
        }
        return false;
    }

    bool readNumberedLine(std::string_view line)
    {
        Cursor cursor(line);
        if (line.find(") Load: ") != Nowhere) {
            cursor.until(" (");
            const int from = readRank(cursor);
            cursor.expect(") -> ").until(" (");
            const int to = readRank(cursor);
            const qint64 load = cursor.expect(") Load: ").number();
            ++(cursor.isDone() ? m_printed.tallies[Printed::LinkLoad].whole
                               : m_tailless[Printed::LinkLoad]);
            if (cursor.isDone())
                m_printed.linkLoads[{from, to}] = load;
        } else if (line.find(" from previous (") != Nowhere) {
            readCheckpoint(cursor);
        } else if (const Epoch *epoch = lastEpoch(m_histogramRank)) {
            const qint64 microseconds = cursor.expect(" ").number(9);
            if (const qint64 ticks = cursor.expect(" ").number(10); cursor.isDone())
                m_printed.profiler.granularities[epoch->mode][microseconds] += ticks;
        }
        return cursor.isDone();
    }

    void readCheckpoint(Cursor &cursor)
    {
        cursor.until(" microseconds");
        const qint64 microseconds = cursor.blanks().expect("+").blanks().number(12);
        cursor.until("%)");
        const QString function = textOf(cursor.blanks().expect("in ").until(" inside "));
        const QString file = textOf(cursor.until(" at line "));
        const Checkpoint point{file + u':' + QString::number(cursor.number()), function,
                               microseconds};
        count(cursor.isDone());
        Profiler &profiler = m_printed.profiler;
        if (!cursor.isDone())
            return;
        ++profiler.checkpoints;
        if (profiler.checkpointMicroseconds.size() < 100'000
            || profiler.checkpointMicroseconds.contains(point.place))
            profiler.checkpointMicroseconds[point.place] += microseconds;
        if (m_slowTick && m_slowTick->checkpoints.size() < 1000)
            m_slowTick->checkpoints.push_back(point);
    }

    void readLatencyTest(Cursor &cursor)
    {
        m_printed.isLatencyTest = true;
        if (cursor.take("ranks ")) {
            m_printed.ranks = readRank(cursor);
        } else if (cursor.take("host ")) {
            const int rank = readRank(cursor);
            m_printed.tests[rank].host = textOf(cursor.rest());
            return;
        } else if (cursor.take("pair ")) {
            std::vector<Sample> &samples = m_printed.samples[readRank(cursor)];
            const std::size_t before = samples.size();
            for (const int destination = readRank(cursor.blanks());
                 cursor && !cursor.blanks().take(";");)
                samples.push_back({destination, float(double(cursor.number()) / 1000)});
            samples.resize(cursor.isDone() ? samples.size() : before);
        } else {
            m_printed.latencyTestEnded = cursor.take("end");
        }
        count(cursor.isDone());
    }

    Printed &m_printed;
    int m_rank;
    bool m_seesSteps;
    std::deque<Head> m_heads;
    std::array<qint64, Printed::RecordCount> m_tailless{};
    std::array<qint64, Printed::RecordCount> m_headless{};
    int m_failedJoins = 0;
    QHash<int, int> m_tagIds;
    /// These are the rank of the next epoch, and its memory in KiB.
    std::pair<int, qint64> m_announced = {-1, 0};
    int m_histogramRank = -1;
    QSet<int> m_listsReceived;
    std::optional<SlowTick> m_slowTick;
    std::optional<Step> m_openStep;
    bool m_commandGoesOn = false;
};

/// A Sorter separates the pieces of a stream by the rank that a launcher has put before each.
class Sorter
{
public:
    Sorter(Printed &printed, int rank, std::string_view beginning)
        : m_printed(printed), m_own(printed, rank, rank <= 0),
          m_isTagged(beginning.find(Tag) != Nowhere)
    {
        // These labels come from srun --label and mpiexec -prepend-rank.
        static const QRegularExpression label(uR"(\A(?:(?: *\d+: |\[\d+\] ).*\n){3})"_s);
        m_isLabelled = textOf(beginning.substr(0, 2000)).contains(label);
    }

    void read(std::string_view line)
    {
        if (m_isLabelled)
            return readLabelled(line);
        Stream *stream = &m_own;
        for (std::size_t end = 0; m_isTagged && (end = line.find(Tag)) != Nowhere;) {
            const std::size_t start = line.rfind('[', end);
            Cursor cursor(line.substr(line.rfind(',', end) + 1));
            const int rank = readRank(cursor);
            if (start == Nowhere || !cursor)
                break;
            if (stream->unfinished.size() < LineStream::LongestLine)
                stream->unfinished += line.substr(0, start);
            stream = &streamOf(rank);
            // Open MPI 5 names the job with an "@", and puts a space after the tag.
            const bool isSpaced = line.substr(start, end - start).find('@') != Nowhere;
            line.remove_prefix(std::min(line.size(), end + Tag.size() + (isSpaced ? 1 : 0)));
        }
        if (stream->unfinished.empty())
            return stream->read(line);
        stream->read(std::exchange(stream->unfinished, {}).append(line));
    }

    void finish()
    {
        m_own.finish();
        for (Stream &stream : m_ranks | std::views::values)
            stream.finish();
    }

private:
    static constexpr std::string_view Tag = "]<stdout>:"sv;

    Stream &streamOf(int rank)
    {
        return m_ranks.try_emplace(rank, m_printed, rank, true).first->second;
    }

    void readLabelled(std::string_view line)
    {
        Cursor cursor(line);
        const bool isBracketed = cursor.blanks().take("[");
        const int rank = readRank(cursor);
        cursor.expect(isBracketed ? "]" : ":").take(" ");
        cursor ? streamOf(rank).read(cursor.rest()) : m_own.read(line);
    }

    Printed &m_printed;
    Stream m_own;
    std::map<int, Stream> m_ranks;
    bool m_isTagged;
    bool m_isLabelled = false;
};

} // namespace

bool looksLikeStdout(std::string_view beginning)
{
    constexpr std::array signs = {
        "License for Ray"sv,
        " ProcessIdentifier= "sv,
        "[Communication] "sv,
        ": assembler memory usage: "sv,
        " Speed= "sv,
        "ringside-latency ranks"sv,
        "round trip latency when requesting a reply for a message of 4000 bytes is"sv};
    return std::ranges::any_of(
        signs, [&](std::string_view sign) { return beginning.find(sign) != Nowhere; });
}

void readStdout(LineStream &lines, int rank, Printed &printed)
{
    Sorter sorter(printed, rank, lines.beginning());
    lines.visit([&](std::string_view line) { sorter.read(line); });
    sorter.finish();
    printed.endsInMidLine = printed.endsInMidLine || lines.endsInMidLine() || lines.isDamaged();
}

} // namespace ringside::network
