#include "io/live/window_cutter.h"

#include "trace/json_records.h"

namespace ringside::io {
namespace {

constexpr qsizetype MostLiveRanks = 1 << 20;
/// Ranks do not all appear at once, so a window waits this long after the latest new one.
constexpr qint64 SettlingMilliseconds = 1000;

/// Returns the first value under a key, without its quotes. A rough scan is enough, since the
/// window is parsed properly later.
QByteArray valueAfter(const QByteArray &line, QByteArrayView quotedKey)
{
    qsizetype at = line.indexOf(quotedKey);
    if (at < 0)
        return {};
    at += quotedKey.size();
    while (at < line.size() && QByteArrayView(" :\"").contains(line[at]))
        ++at;
    qsizetype end = at;
    while (end < line.size() && end < at + 80 && !QByteArrayView(" ,\"}").contains(line[end]))
        ++end;
    return line.sliced(at, end - at);
}

} // namespace

void WindowCutter::take(const QByteArray &lines)
{
    for (const QByteArray &line : lines.split('\n'))
        takeLine(line.trimmed());
}

void WindowCutter::keep(QByteArray &store, const QByteArray &line, qint64 limit)
{
    if (m_bytes + line.size() > limit) {
        ++m_counts.droppedLines;
        return;
    }
    store.append(line).append('\n');
    m_bytes += line.size() + 1;
}

void WindowCutter::takeLine(const QByteArray &line)
{
    const QByteArray phase = valueAfter(line, "\"ph\"");
    if (phase.isEmpty() || !line.startsWith('{')) {
        m_counts.badLines += line.size() > 1 ? 1 : 0;
        return;
    }
    if (phase == "M" || phase == "4") {
        // Each process defines the same hashes again, so repeats are dropped.
        const std::size_t hash =
            qHash(line.sliced(std::max<qsizetype>(0, line.indexOf("\"args\""))));
        if (!m_definitionHashes.contains(hash) && m_definitions.size() < m_options.mostBytes / 2) {
            m_definitionHashes.insert(hash);
            keep(m_definitions, line, 2 * m_options.mostBytes);
        }
        return;
    }
    const QByteArray name = valueAfter(line, "\"name\"");
    const QByteArray process = valueAfter(line, "\"pid\"") + ' ' + valueAfter(line, "\"hhash\"")
                               + valueAfter(line, "\"hostname\"");
    const bool opens = name == "epoch.start" || name == "window.start";
    const bool isTracers =
        (name == "start" || name == "end") && valueAfter(line, "\"cat\"") == "dftracer";
    (name == "start" ? m_starts : m_ends) += isTracers ? 1 : 0;
    if (opens && !m_ranks.contains(process) && m_ranks.size() < MostLiveRanks) {
        m_ranks.insert(process, {});
        m_sinceNewRank.start();
        // Lines from before the first marker belong to no window.
        m_bytes -= std::exchange(m_windows[0], {}).size();
        m_windows.erase(0);
    }
    if (m_ranks.isEmpty())
        return keep(m_windows[0], line, m_options.mostBytes);
    const auto rank = m_ranks.find(process);
    if (rank == m_ranks.end())
        return;
    rank->silence.start();
    rank->window += opens ? 1 : 0;
    rank->open += opens ? 1 : 0;
    if (rank->open > 0 && rank->window <= m_published)
        ++m_counts.lateLines;
    else if (rank->open > 0
             && (m_bytes < 2 * m_options.mostBytes || m_windows.contains(rank->window)))
        keep(m_windows[rank->window], line, 2 * m_options.mostBytes);
    rank->open -= (name == "epoch.block" || name == "window.stop") && rank->open > 0 ? 1 : 0;
    rank->hasEnded = rank->hasEnded || (isTracers && name == "end");
}

std::optional<WindowCutter::Window> WindowCutter::next(bool atEnd)
{
    if (m_windows.empty() || (m_ranks.isEmpty() && !atEnd))
        return std::nullopt;
    const qint64 number = m_windows.begin()->first;
    const auto past =
        int(std::ranges::count_if(m_ranks, [&](const Rank &rank) { return rank.isPast(number); }));
    const bool awaitsNone = std::ranges::all_of(m_ranks, [&](const Rank &rank) {
        return rank.isPast(number) || rank.silence.hasExpired(m_options.patienceMilliseconds);
    });
    const bool allAreKnown = m_options.ranks > 0
                                 ? m_ranks.size() >= m_options.ranks
                                       || m_sinceNewRank.hasExpired(m_options.patienceMilliseconds)
                                 : m_sinceNewRank.hasExpired(SettlingMilliseconds);
    if (!atEnd && !isOverfull() && !(past > 0 && awaitsNone && allAreKnown))
        return std::nullopt;
    const Window window{number, m_definitions + m_windows.begin()->second,
                        std::max(int(m_ranks.size()), number > 0 ? m_options.ranks : 0) - past};
    m_bytes -= m_windows.begin()->second.size();
    m_windows.erase(m_windows.begin());
    m_published = number;
    return window;
}

Result<TracePtr> traceOfLines(QByteArray lines, const QString &name)
{
    Collection collection(std::numeric_limits<qint64>::max() / 2);
    const auto size = std::size_t(lines.size());
    RecordReader(collection)
        .read({{lines.append(Piece::Padding, ' ').constData(), size},
               collection.addSource({{name}})});
    return finish(collection, {name}, 1, noProgress);
}

} // namespace ringside::io
