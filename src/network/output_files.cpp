#include "network/output_files.h"

#include "network/cursor.h"

namespace ringside::network {
namespace {

constexpr qint64 NotAvailable = 123123123;
constexpr std::size_t MostKeptRoutes = 256UL * 256;
constexpr std::size_t MostSteps = 1000;
constexpr qsizetype MostNotices = 40;

/// A Reading holds one file while it is read into a profile.
struct Reading {
    const QString &path;
    int rank; ///< This is the rank in the file's name.
    LineStream &lines;
    Profile &profile;

    void notice(const QString &text) const
    {
        if (profile.notices.size() <= MostNotices)
            profile.notices << (profile.notices.size() < MostNotices
                                    ? u"%1: %2"_s.arg(path, text)
                                    : Tr::tr("More files are damaged."));
    }

    /// Calls `read` with each line that is not blank. Lines for which it returns false are counted
    /// in a notice.
    void each(const std::function<bool(std::string_view)> &read) const
    {
        qint64 number = 0;
        qint64 skipped = 0;
        qint64 first = 0;
        lines.visit([&](std::string_view line) {
            ++number;
            if (line.find_first_not_of(" \t") != std::string_view::npos && !read(line)
                && skipped++ == 0)
                first = number;
        });
        if (skipped > 0)
            notice(Tr::tr("%n line(s) could not be read, first line %1.", nullptr, skipped)
                       .arg(first));
        else if (lines.isDamaged())
            notice(Tr::tr("It could not be read to its end."));
        else if (lines.endsInMidLine())
            notice(Tr::tr("It stops in the middle of a line, so its last value may be cut."));
    }

    /// Works like each() for the rows of a table, and skips its comments.
    void rows(const std::function<void(Cursor &)> &read) const
    {
        each([&](std::string_view line) {
            Cursor row(line);
            if (!line.starts_with('#'))
                read(row);
            return line.starts_with('#') || row.isDone();
        });
    }
};

int rankIn(Cursor &row)
{
    const qint64 rank = row.blanks().number();
    row.require(rank < MostRanks);
    return row ? int(rank) : 0;
}

std::vector<int> ranksIn(Cursor &row)
{
    std::vector<int> ranks;
    while (row && !row.isDone())
        ranks.push_back(rankIn(row));
    return ranks;
}

void readCommand(const Reading &file)
{
    QStringList words;
    bool goesOn = false;
    file.lines.visit([&](std::string_view line) {
        if (const QString text = textOf(line); !text.isEmpty() && words.size() < 10'000) {
            goesOn = text.endsWith(u'\\');
            words << text.chopped(goesOn ? 1 : 0).trimmed();
        }
    });
    if (words.isEmpty() || goesOn)
        file.notice(Tr::tr("It is cut off."));
    file.profile.ranks =
        int(std::clamp<qint64>(words.value(0).section(u' ', 2, 2).toInt(), 0, MostRanks));
    file.profile.arguments = words.mid(1).join(u' ');
}

void readVersion(const Reading &file)
{
    file.each([&](std::string_view line) {
        file.profile.version = textOf(line).section(u' ', -1);
        return true;
    });
}

void readTestRow(Cursor &row, bool hasMode, bool hasAverage, Profile &profile)
{
    const int rank = rankIn(row);
    RankTest test{textOf(row.expect("\t").until("\t"))};
    if (row && row.rest().starts_with("LATENCY_INFORMATION_NOT_AVAILABLE")) {
        profile.tests[rank] = test;
        row = Cursor({});
        return;
    }
    if (hasMode)
        test.mode = row.number();
    if (hasAverage)
        test.average = row.blanks().number();
    const std::optional<qint64> exchanges =
        hasMode ? std::optional(row.blanks().number()) : std::nullopt;
    if (!row.isDone())
        return;
    profile.exchanges = std::max(profile.exchanges, exchanges);
    // With -disable-network-test, the rows have no name and mean nothing.
    profile.tests[rank] =
        test.host.isEmpty() || test.mode == NotAvailable ? RankTest{test.host} : test;
}

void readNetworkTest(const Reading &file)
{
    bool hasMode = true;
    bool hasAverage = true;
    Profile &profile = file.profile;
    file.each([&](std::string_view line) {
        Cursor row(line);
        if (row.take("# AverageForAllRanks: ")) {
            profile.headerAverage = row.decimal();
        } else if (row.take("# StandardDeviation: ")) {
            profile.headerDeviation = row.decimal();
        } else if (line.starts_with('#') && line.find("\tName\t") != std::string_view::npos) {
            hasMode = line.find("Mode") != std::string_view::npos
                      || line.find("NumberOfTestMessages") != std::string_view::npos;
            hasAverage = !hasMode || line.find("Average") != std::string_view::npos;
        } else if (!line.starts_with('#')) {
            readTestRow(row, hasMode, hasAverage, profile);
            return row.isDone();
        }
        return bool(row);
    });
}

void readSamples(const Reading &file)
{
    std::vector<Sample> samples;
    qint64 promised = 0;
    bool wasDisabled = false;
    file.each([&](std::string_view line) {
        Cursor row(line);
        if (row.take("# number of test messages: "))
            promised = row.number();
        if (line.starts_with('#'))
            return true;
        row.number();
        row.require(rankIn(row) == file.rank);
        const int destination = rankIn(row);
        const qint64 asked = row.blanks().number(18);
        const qint64 answered = row.blanks().number(18);
        if (row && answered == 0)
            return wasDisabled = true;
        const qint64 latency = row.blanks().number();
        row.require(latency == answered - asked);
        if (!row.isDone())
            row.blanks().number();
        if (row.isDone())
            samples.push_back({destination, float(latency)});
        return row.isDone();
    });
    if (!wasDisabled && (samples.empty() || std::ssize(samples) < promised))
        file.notice(Tr::tr("It has %1 of its %2 samples.").arg(samples.size()).arg(promised));
    samples.shrink_to_fit();
    if (!samples.empty())
        file.profile.samples[file.rank] = std::move(samples);
}

std::vector<ModeSpan> readStays(const Reading &file, bool countsMessages)
{
    std::vector<ModeSpan> stays;
    file.each([&](std::string_view line) {
        if (line.starts_with("Index"))
            return true;
        Cursor row(line);
        row.number();
        const QByteArrayView mode = row.blanks().name();
        // Ray's 32-bit milliseconds wrap after 24.8 days, so starts are added up from durations.
        const qint64 start = row.blanks().signedNumber();
        const qint64 end = row.blanks().signedNumber();
        ModeSpan stay{.duration = row.blanks().number(10), .ticks = row.blanks().number()};
        row.require(quint32(end - start) == quint32(stay.duration));
        row.blanks().signedNumber();
        for (qint64 *count : {&stay.received, &stay.sent}) {
            *count = countsMessages ? row.blanks().number() : 0;
            if (countsMessages)
                row.blanks().signedNumber();
        }
        if (!row.isDone())
            return false;
        const qint64 expected = stays.empty() ? 0 : stays.back().start + stays.back().duration;
        stay.start = expected + std::max(0, qint32(start - expected));
        stay.mode = file.profile.modes.idOf(mode);
        stays.push_back(stay);
        return true;
    });
    const int last = file.profile.modes.find(countsMessages ? "RAY_SLAVE_MODE_DIE"
                                                            : "RAY_MASTER_MODE_KILL_ALL_MPI_RANKS");
    if (std::ranges::count(stays, last, &ModeSpan::mode) == 0)
        file.notice(Tr::tr("It stops before the end of the run."));
    return stays;
}

void readSlaveTicks(const Reading &file)
{
    if (std::vector<ModeSpan> stays = readStays(file, true); !stays.empty())
        file.profile.stays[file.rank] = std::move(stays);
}

void readMasterTicks(const Reading &file)
{
    file.profile.masterStays = readStays(file, false);
}

void readMessages(const Reading &file)
{
    file.rows([&](Cursor &row) {
        const int source = rankIn(row);
        const int destination = rankIn(row);
        const QByteArrayView tag = row.blanks().name();
        if (const qint64 count = row.blanks().number(12); row.isDone()) {
            file.profile.messages.add({source, destination, file.profile.tags.idOf(tag)}, count);
            ++file.profile.messageRows;
        }
    });
}

void readElapsed(const Reading &file)
{
    std::vector<Step> &steps = file.profile.steps.emplace();
    std::optional<Step> open;
    file.each([&](std::string_view line) {
        Cursor row(line);
        if (row.take(" Total: "))
            return (file.profile.totalSeconds = parseRayDuration(row.rest())).has_value();
        if (line.starts_with('#') || line.starts_with("***") || line.starts_with(' ')
            || line.starts_with("Elapsed time for") || line.starts_with("Date: "))
            return true;
        if (line.starts_with("Step: ") || line.starts_with("Elapsed time: ")
            || line.starts_with("Since beginning: "))
            return readStepLine(line, open, steps);
        const QString name = textOf(row.until("\t"));
        row.until("\t");
        const std::optional<qint64> seconds = parseRayDuration(row.until("\t"));
        const std::optional<qint64> cumulative = parseRayDuration(row.rest());
        if (row && seconds && cumulative && steps.size() < MostSteps)
            steps.push_back({name, *seconds, *cumulative});
        return row && seconds && cumulative;
    });
}

Routing &routingOf(const Reading &file)
{
    return file.profile.routing ? *file.profile.routing : file.profile.routing.emplace();
}

void readConnections(const Reading &file)
{
    file.rows([&, &routing = routingOf(file)](Cursor &row) {
        const int rank = rankIn(row);
        const qint64 count = row.blanks().number();
        std::vector<int> neighbours = ranksIn(row);
        row.require(std::ssize(neighbours) == count);
        if (row)
            routing.neighbours[rank] = std::move(neighbours);
    });
}

void readRoutes(const Reading &file)
{
    Routing &routing = routingOf(file);
    file.rows([&](Cursor &row) {
        if (row.take("Routes are dynamically determined with real-time load-balancing."))
            return;
        const int source = rankIn(row);
        const int destination = rankIn(row);
        const qint64 hops = row.blanks().number();
        std::vector<int> route = ranksIn(row);
        row.require(std::ssize(route) == hops + 1 && route.back() == destination);
        if (row && ++routing.routesListed <= qint64(MostKeptRoutes))
            routing.routes[{source, destination}] = std::move(route);
    });
}

void readRelays(const Reading &file)
{
    file.rows([&, &routing = routingOf(file)](Cursor &row) {
        const int rank = rankIn(row);
        if (const qint64 count = row.blanks().number(); row.isDone())
            routing.relays[rank] = count;
    });
}

void readRoutingSummary(const Reading &file)
{
    Routing &routing = routingOf(file);
    bool listsHops = false;
    file.each([&](std::string_view line) {
        Cursor row(line);
        if (row.take("Type: "))
            routing.type = textOf(row.rest());
        else if (row.take("NumberOfVertices: "))
            routing.vertices = int(std::min<qint64>(row.number(), MostRanks));
        listsHops = listsHops || line.starts_with("RouteLength");
        const auto hops = std::size_t(row.blanks().number(3));
        const qint64 pairs = row.blanks().number();
        if (listsHops && row && !row.isDone()) {
            routing.pairsByHops.resize(std::max(routing.pairsByHops.size(), hops + 1));
            routing.pairsByHops[hops] = pairs;
        }
        return true;
    });
}

} // namespace

std::optional<OutputFile> recogniseOutputFile(const QString &path)
{
    struct Kind {
        QRegularExpression name;
        void (*read)(const Reading &);
    };
    const auto kind = [](const char *name, void (*read)(const Reading &)) {
        return Kind{QRegularExpression(
                        uR"(\A(?:(.*)[/.])?%1\.txt(?:\.gz)?\z)"_s.arg(QLatin1StringView(name))),
                    read};
    };
    const auto ignore = [](const Reading &) {};
    static const std::vector<Kind> kinds = {
        kind(R"(Rank(\d{1,6})\.?NetworkTestData)", readSamples),
        kind(R"(Rank\d+\.?NetworkTestDataCount)", ignore),
        kind(R"(Scheduling/(\d{1,6})\.SlaveTicks)", readSlaveTicks),
        kind(R"(Scheduling/(0)\.MasterTicks)", readMasterTicks),
        kind(R"(Scheduling/\d+\.MasterTicks)", ignore),
        kind("NetworkTest", readNetworkTest),
        kind("RayCommand", readCommand),
        kind("RayVersion", readVersion),
        kind("ElapsedTime", readElapsed),
        kind("MessagePassingInterface", readMessages),
        kind("Routing/Connections", readConnections),
        kind("Routing/Routes", readRoutes),
        kind("Routing/RelayEvents", readRelays),
        kind("Routing/Summary", readRoutingSummary)};
    if (path.section(u'/', -1).startsWith(u"._")) // macOS packs such a file beside each real one.
        return std::nullopt;
    for (const Kind &own : kinds) {
        const QRegularExpressionMatch match = own.name.match(path);
        if (const int rank = match.captured(2).toInt(); match.hasMatch() && rank < MostRanks) {
            return OutputFile{match.captured(1),
                              own.read == +ignore
                                  ? nullptr
                                  : std::function([read = own.read, rank,
                                                   name = path.mid(match.capturedEnd(1) + 1)](
                                                      LineStream &lines, Profile &profile) {
                                        read({name, rank, lines, profile});
                                    })};
        }
    }
    return std::nullopt;
}

std::optional<qint64> parseRayDuration(std::string_view text)
{
    Cursor cursor(text);
    qint64 seconds = 0;
    for (const auto &[unit, length] : {std::pair(" days", 86400), std::pair(" hours", 3600),
                                       std::pair(" minutes", 60), std::pair(" seconds", 1)}) {
        Cursor part = cursor;
        const qint64 count = part.blanks().number(9);
        if (!part.take(unit))
            continue;
        seconds += count * length;
        part.take(",");
        cursor = part;
        if (length == 1 && cursor.isDone())
            return seconds;
    }
    return std::nullopt;
}

bool readStepLine(std::string_view line, std::optional<Step> &open, std::vector<Step> &steps)
{
    Cursor row(line);
    if (row.take("Step: "))
        return !std::exchange(open, Step{textOf(row.rest()), -1});
    const bool isTotal = row.take("Since beginning: ");
    if (!isTotal && !row.take("Elapsed time: "))
        return true;
    const std::optional<qint64> seconds = parseRayDuration(row.rest());
    std::optional<Step> step = std::exchange(open, std::nullopt);
    if (!seconds || !step || (isTotal && step->seconds < 0))
        return false;
    (isTotal ? step->cumulative : step->seconds) = *seconds;
    if (!isTotal)
        open = step;
    else if (steps.size() < MostSteps)
        steps.push_back(*step);
    return true;
}

} // namespace ringside::network
