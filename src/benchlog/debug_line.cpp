#include "benchlog/debug_line.h"

#include "base/tr.h"

#include <QStringList>

#include <array>

namespace ringside {
namespace {

constexpr std::size_t NotFound = std::string_view::npos;

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isInHostName(char c)
{
    static constexpr auto table = [] {
        std::array<bool, 256> allowed{};
        for (const char own :
             std::string_view("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-._"))
            allowed.at(std::size_t(own)) = true;
        return allowed;
    }();
    return table.at(uchar(c));
}

/// Finds "NCCL INFO " or its like. It looks for the "L", which other text has the least of.
std::size_t findMarker(std::string_view line, std::size_t from)
{
    for (std::size_t at = line.find('L', from + 3); at != NotFound; at = line.find('L', at + 1)) {
        const std::string_view word = line.substr(at - 3);
        if (startsWith(word, "NCCL ")
            && (startsWith(word.substr(5), "INFO ") || startsWith(word.substr(5), "WARN ")
                || startsWith(word.substr(5), "TRACE ")))
            return at - 3;
    }
    return NotFound;
}

/// Returns where the ":NUMBER" that ends at `end` begins.
std::size_t startOfNumber(std::string_view text, std::size_t end)
{
    std::size_t start = end;
    while (start > 0 && isDigit(text[start - 1]))
        --start;
    return start < end && start > 0 && text[start - 1] == ':' ? start - 1 : NotFound;
}

/// Reads "HOST:PID:TID [DEV] ORIGIN" from the right. An origin may have brackets of its own.
void readStart(std::string_view start, DebugLine &line)
{
    for (std::size_t open = start.rfind('['); open != NotFound && open > 1;
         open = start.rfind('[', open - 1)) {
        const std::size_t bracket = open - 1;
        if (start[bracket] != ' ')
            continue;
        const std::size_t thread = startOfNumber(start, bracket);
        const std::size_t process = thread == NotFound ? NotFound : startOfNumber(start, thread);
        TextCursor cursor(start.substr(bracket + 2));
        const int device = cursor.number();
        if (process == NotFound || !cursor.expect("] "))
            continue;
        std::size_t host = process;
        while (host > 0 && isInHostName(start[host - 1]))
            --host;
        line.before = start.substr(0, host);
        line.host = start.substr(host, process - host);
        line.process = start.substr(host, thread - host);
        line.device = device;
        line.origin = cursor.rest();
        return;
    }
    line.before = start;
}

} // namespace

std::optional<DebugLine> DebugLine::parse(std::string_view line)
{
    std::size_t marker = findMarker(line, 0);
    if (marker == NotFound)
        return std::nullopt;
    std::size_t from = 0;
    for (std::size_t next = 0; (next = findMarker(line, marker + 9)) != NotFound; marker = next)
        from = marker + 9;
    const char level = line[marker + 5];
    DebugLine parsed{.level =
                         level == 'I' ? Level::Info : (level == 'W' ? Level::Warn : Level::Trace),
                     .text = line.substr(marker + (level == 'T' ? 11 : 10)),
                     .followsTornLine = from > 0};
    readStart(line.substr(from, marker - from), parsed);
    while (parsed.text.ends_with(' '))
        parsed.text.remove_suffix(1);
    return parsed;
}

std::optional<AlgorithmChoice> AlgorithmChoice::parse(std::string_view text)
{
    // Up to NCCL 2.23, the line has the places in these lists.
    static const QStringList algorithms =
        u"TREE RING COLLNET_DIRECT COLLNET_CHAIN NVLS NVLS_TREE PAT"_s.split(u' ');
    static const QStringList protocols = u"LL LL128 SIMPLE"_s.split(u' ');
    const auto named = [](std::string_view word, const QStringList &names) {
        return word.size() == 1 ? names.value(word.front() - '0') : textOf(word).toUpper();
    };
    TextCursor cursor(text);
    AlgorithmChoice choice;
    if (!text.empty() && !isDigit(text.front())) {
        choice.collective = textOf(cursor.until(": "));
        cursor.expect(": ");
    }
    choice.bytes = cursor.number<qint64>();
    choice.algorithm = named(cursor.expect(" Bytes -> Algo ").until(" "), algorithms);
    choice.protocol = named(cursor.expect(" proto ").until(" "), protocols);
    if (!cursor || choice.algorithm.isEmpty() || !protocols.contains(choice.protocol))
        return std::nullopt;
    const int first = cursor.seek("={").number<short>();
    if (const int last = cursor.expect("..").number<short>(); cursor.expect("}"))
        choice.channels = last - first + 1;
    return choice;
}

bool AlgorithmChoice::isOf(const QString &benchmark) const
{
    return collective.isEmpty() || benchmark.isEmpty()
           || collective.compare(QString(benchmark).remove(u'_'), Qt::CaseInsensitive) == 0;
}

} // namespace ringside
