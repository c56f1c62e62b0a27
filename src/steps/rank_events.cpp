#include "steps/rank_events.h"

namespace ringside::steps {
namespace {

using CorrelationKey = std::pair<qint64, qint64>; ///< Each file counts its correlations anew.

class Gatherer
{
public:
    Gatherer(const io::Trace &trace, const std::vector<EventKind> &kinds)
        : m_trace(trace), m_kinds(kinds), m_ranks(trace.processes.size()), m_keys(m_ranks.size()),
          m_threads(trace.threads.size())
    {
    }

    void add(const io::Rows &rows, int row, quint32 item)
    {
        using enum EventKind;
        const EventKind kind = m_kinds[rows[io::CallId][row]];
        if (kind == Ignored || kind == Python)
            return;
        const qint64 start = rows[io::Start][row];
        Event event{{start, start + rows[io::Duration][row]},
                    item,
                    int(rows[io::CallId][row]),
                    int(rows[io::ThreadId][row])};
        const int process = m_trace.threads[event.thread].process;
        RankEvents &rank = m_ranks[process];
        if (rank.source < 0)
            std::tie(rank.source, rank.life) =
                std::pair(int(rows[io::SourceId][row]), Interval(event));
        rank.life.to = std::max(rank.life.to, event.to);
        if (kind == Collective || kind == CollectiveOperator || kind == NcclMark || kind == Gloo)
            event.note = noteAt(int(rows[io::SourceId][row]), rows[io::Place][row]);
        const CorrelationKey key(rows[io::SourceId][row], rows[io::Correlation][row]);
        if (isOnGpu(kind)) {
            rank.gpu.push_back({event, kind});
            m_keys[process].ofGpu.push_back(key);
            return;
        }
        if (kind == Launch && key.second >= 0) {
            m_keys[process].ofLaunches.emplace_back(key, int(rank.launches.size()));
            rank.launches.push_back(event);
        }
        addOnHost(rank, event, kind);
    }

    std::vector<RankEvents> finish()
    {
        for (int thread = 0; thread < std::ssize(m_threads); ++thread) {
            if (!m_threads[thread].operators.empty())
                m_ranks[m_trace.threads[thread].process].operators[thread] =
                    std::move(m_threads[thread].operators);
        }
        for (std::size_t process = 0; process < m_ranks.size(); ++process) {
            auto &[ofGpu, ofLaunches] = m_keys[process];
            std::ranges::stable_sort(ofLaunches);
            for (std::size_t index = 0; index < ofGpu.size(); ++index) {
                const auto found = std::ranges::lower_bound(ofLaunches, std::pair(ofGpu[index], 0));
                if (found != ofLaunches.end() && found->first == ofGpu[index])
                    m_ranks[process].gpu[index].launch = found->second;
            }
        }
        return std::move(m_ranks);
    }

private:
    struct Keys {
        std::vector<CorrelationKey> ofGpu;
        std::vector<std::pair<CorrelationKey, int>> ofLaunches;
    };
    struct HostThread {
        std::vector<Event> operators;
        qint64 glooUntil = std::numeric_limits<qint64>::min();
    };

    int noteAt(int source, qint64 place) const
    {
        const auto keyOf = [](const io::CollectiveNote &note) {
            return std::pair(note.source, note.place);
        };
        const auto found =
            std::ranges::lower_bound(m_trace.notes, std::pair(source, place), {}, keyOf);
        return found != m_trace.notes.end() && keyOf(*found) == std::pair(source, place)
                   ? int(found - m_trace.notes.begin())
                   : -1;
    }

    void addOnHost(RankEvents &rank, const Event &event, EventKind kind)
    {
        using enum EventKind;
        HostThread &thread = m_threads[event.thread];
        if (kind == NcclMark || (kind == CollectiveOperator && event.note >= 0))
            rank.marks[event.thread].push_back(event);
        if (kind == Step || kind == Loader) {
            (kind == Step ? rank.steps : rank.loads).push_back(event);
        } else if (kind == Gloo) {
            rank.gloo.push_back(event);
            thread.glooUntil = event.to;
        } else if (kind == Annotation) {
            rank.annotations[event.thread].push_back(event);
        } else if (event.from < thread.glooUntil) {
            return;
        } else if (thread.operators.empty() || thread.operators.back().to <= event.from) {
            thread.operators.push_back(event);
        } else if (Event &outer = thread.operators.back();
                   outer.from == event.from && outer.to < event.to) {
            outer = event;
        }
    }

    const io::Trace &m_trace;
    const std::vector<EventKind> &m_kinds;
    std::vector<RankEvents> m_ranks;
    std::vector<Keys> m_keys;
    std::vector<HostThread> m_threads;
};

/// Cuts nested events into pieces that each belong to the innermost.
std::vector<Event> flattened(const std::vector<Event> &nested)
{
    std::vector<Event> pieces;
    std::vector<Event> open;
    qint64 done = std::numeric_limits<qint64>::min();
    const auto advance = [&](qint64 until) {
        for (; !open.empty(); open.pop_back()) {
            if (const qint64 to = std::min(until, open.back().to); to > done)
                pieces.push_back({{std::exchange(done, to), to}, 0, open.back().call});
            if (open.back().to > until)
                break;
        }
        done = until;
    };
    for (const Event &event : nested) {
        advance(event.from);
        open.push_back(event);
    }
    advance(std::numeric_limits<qint64>::max());
    return pieces;
}

} // namespace

TimesByName RankEvents::hostDuring(Intervals times, const std::vector<QString> &names) const
{
    std::unordered_map<int, qint64> byCall;
    const auto credit = [&](const std::vector<Event> &events) {
        auto first = times.begin();
        for (const Event &event : events) {
            while (first != times.end() && first->to <= event.from)
                ++first;
            for (auto time = first; time != times.end() && time->from < event.to; ++time)
                byCall[event.call] +=
                    std::min(time->to, event.to) - std::max(time->from, event.from);
        }
        times = without(times, coverOf(events));
    };
    // The main thread waits while the backward pass runs on another, so it comes last.
    const int main = steps.empty() ? -1 : steps.front().thread;
    for (const bool isMain : {false, true}) {
        for (const auto &[thread, events] : operators) {
            if ((thread == main) == isMain)
                credit(events);
        }
    }
    for (const std::vector<Event> &events : annotations | std::views::values)
        credit(flattened(events));
    TimesByName named;
    for (const auto &[call, time] : byCall)
        named[names[call]] += double(time);
    if (!times.empty())
        named[Tr::tr("Python, outside any operator")] += double(lengthOf(times));
    return named;
}

std::vector<RankEvents> gatherEvents(const io::Trace &trace, const std::vector<EventKind> &kinds,
                                     const Progress &progress)
{
    using namespace io;
    Gatherer gatherer(trace, kinds);
    const auto rows = std::make_unique<Rows>();
    for (std::size_t block = 0; block < trace.blocks.size(); ++block) {
        if (block % 64 == 0 && !progress(double(block) / double(trace.blocks.size())))
            return {};
        trace.shelf->get(trace.blocks[block],
                         columnSet(Start, Duration, CallId, ThreadId, Correlation, SourceId, Place),
                         *rows);
        for (int row = 0; row < rows->count; ++row)
            gatherer.add(*rows, row, quint32(block * Rows::Capacity + row));
    }
    return gatherer.finish();
}

} // namespace ringside::steps
