#include "training/charts/job_timeline.h"

#include "base/format.h"
#include "steps/collective_table.h"

namespace ringside::training {
namespace {

using steps::EventKind;

/// The first five are the parts of a step. Names vary the shade of kernels and operators.
enum SpanKind : quint32 {
    MoreComputeShades = 5,
    OperatorShades = 8,
    LaunchKind = 12,
    AnnotationKind,
    PythonKind
};

/// With more ranks than this, they start folded.
constexpr std::size_t MostOpenRanks = 8;
/// The ends of a collective differ a little even on one clock.
constexpr qint64 LeastClockOffset = 1'000'000;

std::vector<Timeline::Kind> spanKinds(const steps::JobSteps &job)
{
    std::vector<Timeline::Kind> kinds;
    for (int part = 0; part < steps::Idle; ++part) {
        const bool occurs = std::ranges::any_of(job.ranks, [part](const steps::Rank &rank) {
            return !rank.parts.at(part).empty() || (part == steps::Transfer && !rank.calls.empty());
        });
        const QString name =
            part != steps::Transfer
                ? job.partTitle(steps::Part(part))
                : (job.matches.empty() ? Tr::tr("Communication") : Tr::tr("Transfer"));
        kinds.push_back({occurs ? name : QString(), partTone(steps::Part(part)), false,
                         part == steps::Wait ? 0.3 : 0, part == steps::Wait});
    }
    for (const double tint : {0.12, 0.24, 0.36})
        kinds.push_back({{}, Tone::First, false, tint});
    for (const double tint : {0.35, 0.45, 0.55, 0.65})
        kinds.push_back({kinds.size() == OperatorShades && job.hasGpu ? Tr::tr("Host") : QString(),
                         job.hasGpu ? Tone::Fifth : Tone::First, false,
                         job.hasGpu ? 0.3 + tint * 0.8 : tint - 0.35});
    kinds.insert(kinds.end(),
                 {{{}, Tone::Muted, false, 0.2}, {{}, Tone::Muted, true}, {{}, Tone::Third, true}});
    return kinds;
}

quint32 spanKindOf(EventKind kind, const QString &name)
{
    const auto shade = quint32(qHash(name, 0) % 4);
    switch (kind) {
    case EventKind::Compute:
        return shade == 0 ? quint32(steps::Compute) : MoreComputeShades + shade - 1;
    case EventKind::Collective:
    case EventKind::Gloo:
        return steps::Transfer;
    case EventKind::Copy:
        return steps::Copies;
    case EventKind::Loader:
        return steps::Input;
    case EventKind::Operator:
        return OperatorShades + shade;
    case EventKind::Launch:
        return LaunchKind;
    case EventKind::Python:
        return PythonKind;
    default:
        return AnnotationKind;
    }
}

} // namespace

/// Holds what the timeline's own functions need, which may outlive the JobTimeline.
struct JobTimeline::Index {
    steps::JobStepsPtr job;
    std::vector<int> rankOfProcess;
    std::vector<qint64> zeros; ///< These are by rank, on its own clock.
    std::unordered_map<quint32, const steps::CollectiveCall *> calls;

    explicit Index(steps::JobStepsPtr given)
        : job(std::move(given)), rankOfProcess(job->trace->processes.size(), -1)
    {
        qint64 first = std::numeric_limits<qint64>::max();
        for (const steps::Rank &rank : job->ranks) {
            const QString &host = job->trace->processes[rank.process].host;
            const bool sharesClock =
                host != u"unknown" && host == job->trace->processes[job->ranks[0].process].host;
            rankOfProcess[rank.process] = int(zeros.size());
            zeros.push_back(sharesClock || std::abs(rank.clockOffset) < LeastClockOffset
                                ? 0
                                : rank.clockOffset);
            first = std::min(first, rank.life.from - zeros.back());
            for (const steps::CollectiveCall &call : rank.calls)
                calls.emplace(call.item, &call);
        }
        for (qint64 &zero : zeros)
            zero += first;
    }

    const steps::CollectiveCall *callOf(quint32 item) const
    {
        const auto found = calls.find(item);
        return found == calls.end() ? nullptr : found->second;
    }

    QString labelOf(const Timeline::Span &span) const
    {
        if (const steps::CollectiveCall *call = callOf(span.item);
            call && call->collective != u"unknown")
            return span.kind == steps::Wait
                       ? QString()
                       : steps::CollectiveRow{call->collective, {}, call->bytes}.title();
        if (span.item == NoItem)
            return job->partTitle(steps::Part(span.kind));
        return job->shortNames[io::eventOf(*job->trace, span.item)[io::CallId]];
    }

    QList<QStringList> factsOf(quint32 item) const
    {
        const auto event = io::eventOf(*job->trace, item);
        const int rank = rankOfProcess[job->trace->threads[event[io::ThreadId]].process];
        QList<QStringList> facts = {
            {Tr::tr("Name"), job->trace->calls[event[io::CallId]].name},
            {Tr::tr("Duration"), steps::formatNanos(double(event[io::Duration]))},
            {Tr::tr("Start"), steps::formatNanos(double(event[io::Start] - zeros[rank]))}};
        const steps::CollectiveCall *call = callOf(item);
        if (call)
            facts << QStringList{Tr::tr("Collective"),
                                 steps::CollectiveRow{call->collective, {}, call->bytes}.title()};
        if (call && call->match >= 0)
            facts << QStringList{Tr::tr("Waiting"), steps::formatNanos(double(call->wait))}
                  << QStringList{Tr::tr("Transfer"),
                                 steps::formatNanos(double(call->transferring().length()))}
                  << QStringList{
                         Tr::tr("Last rank"),
                         QString::number(job->ranks[job->matches[call->match].last].number)};
        return facts;
    }

    QString describe(const Timeline::Span &span) const
    {
        if (span.item == NoItem)
            return labelOf(span) + u'\n' + steps::formatNanos(1000.0 * span.duration);
        QStringList lines;
        for (const QStringList &fact : factsOf(span.item))
            lines << (lines.isEmpty() ? fact[1].left(120) : fact.join(": "_L1));
        return lines.join(u'\n');
    }

    /// Returns the lane that shows what each moment of a rank counts as.
    std::vector<Timeline::Span> summaryOf(int index) const
    {
        const steps::Rank &rank = job->ranks[index];
        std::vector<Timeline::Span> spans;
        for (quint32 part = 0; part < rank.parts.size(); ++part) {
            auto call = rank.calls.begin();
            for (const steps::Interval &piece : rank.parts.at(part)) {
                const bool isOfCall = part == steps::Transfer || part == steps::Wait;
                while (isOfCall
                       && (part == steps::Wait ? call->waiting().to : call->to) <= piece.from)
                    ++call;
                spans.push_back({double(piece.from - zeros[index]) / 1000,
                                 float(double(piece.length()) / 1000),
                                 isOfCall ? call->item : NoItem, part});
            }
        }
        std::ranges::sort(spans, {}, &Timeline::Span::start);
        return spans;
    }

    SpanStack stackOf(std::vector<steps::Event> events, int rank) const
    {
        // An event that encloses another may start in the same microsecond.
        std::ranges::stable_sort(
            events, {}, [](const steps::Event &event) { return std::pair(event.from, -event.to); });
        SpanStack stack;
        for (const steps::Event &event : events)
            stack.place(event.from - zeros[rank], event.to - zeros[rank], event.item,
                        quint32(event.note));
        for (std::vector<Timeline::Span> &lane : stack.lanes)
            lane = withWaiting(lane);
        return stack;
    }

    std::vector<Timeline::Span> withWaiting(const std::vector<Timeline::Span> &lane) const
    {
        std::vector<Timeline::Span> spans;
        spans.reserve(lane.size());
        for (Timeline::Span span : lane) {
            if (const steps::CollectiveCall *call =
                    span.kind == steps::Transfer ? callOf(span.item) : nullptr;
                call && call->wait > 0) {
                const float wait = std::min(span.duration, float(double(call->wait) / 1000));
                spans.push_back({span.start, wait, span.item, steps::Wait});
                span.start += wait;
                span.duration -= wait;
            }
            spans.push_back(span);
        }
        return spans;
    }
};

Tone partTone(steps::Part part)
{
    constexpr std::array tones = {Tone::First, Tone::Third,  Tone::Second,
                                  Tone::Fifth, Tone::Fourth, Tone::Muted};
    return tones.at(part);
}

JobTimeline::JobTimeline(steps::JobStepsPtr given, bool withEvents, const Progress &progress)
    : m_index(std::make_shared<Index>(std::move(given)))
{
    const steps::JobSteps &job = *m_index->job;
    const io::Trace &trace = *job.trace;
    const auto timeline = std::make_shared<Timeline>(Timeline{spanKinds(job)});
    std::vector<quint32> kinds;
    for (std::size_t call = 0; call < job.kinds.size(); ++call)
        kinds.push_back(spanKindOf(job.kinds[call], job.shortNames[call]));
    // Each thread has one list for its Python stack, and one for the rest. An event's note is its
    // kind.
    std::vector<std::vector<steps::Event>> events(2 * trace.threads.size());
    const auto held = std::make_unique<io::Rows>();
    const io::Rows &rows = *held;
    const std::size_t blocks =
        withEvents ? std::min<std::size_t>(trace.blocks.size(), NoItem / io::Rows::Capacity) : 0;
    for (std::size_t block = 0; block < blocks && progress(0.5 * double(block) / double(blocks));
         ++block) {
        trace.shelf->get(trace.blocks[block],
                         io::columnSet(io::Start, io::Duration, io::CallId, io::ThreadId), *held);
        for (int row = 0; row < rows.count; ++row) {
            const auto call = int(rows[io::CallId][row]);
            if (job.kinds[call] != EventKind::Ignored)
                events[2 * rows[io::ThreadId][row] + (job.kinds[call] == EventKind::Python ? 1 : 0)]
                    .push_back(
                        {{rows[io::Start][row], rows[io::Start][row] + rows[io::Duration][row]},
                         quint32(block * io::Rows::Capacity + row),
                         call,
                         0,
                         int(kinds[call])});
        }
    }
    m_threadLanes.resize(trace.threads.size());
    for (int rank = 0;
         rank < std::ssize(job.ranks) && progress(0.5 + 0.5 * rank / double(job.ranks.size()));
         ++rank)
        addRank(*timeline, rank, events);
    timeline->describe = [index = m_index](std::size_t, const Timeline::Span &span) {
        return index->describe(span);
    };
    timeline->label = [index = m_index](const Timeline::Span &span) {
        return index->labelOf(span);
    };
    m_timeline = timeline;
}

void JobTimeline::addRank(Timeline &timeline, int rank,
                          std::vector<std::vector<steps::Event>> &events)
{
    const steps::JobSteps &job = *m_index->job;
    const steps::Rank &own = job.ranks[rank];
    timeline.end = std::max(timeline.end, timeOf(rank, own.life.to));
    m_rankLanes.push_back(timeline.lanes.size());
    timeline.lanes.push_back({Tr::tr("Rank %1").arg(own.number), 0, m_index->summaryOf(rank), 0,
                              job.hasGpu && job.ranks.size() <= MostOpenRanks});
    const auto threads =
        std::ranges::equal_range(job.trace->threads, own.process, {}, &io::Thread::process);
    std::vector<std::size_t> lists;
    for (const io::Thread &thread : threads) {
        for (const std::size_t half : {0, 1}) {
            if (const std::size_t list =
                    2 * std::size_t(&thread - job.trace->threads.data()) + half;
                !events[list].empty())
                lists.push_back(list);
        }
    }
    const auto isStream = [&](std::size_t list) {
        return steps::isOnGpu(job.kinds[events[list].front().call]);
    };
    const auto numberOf = [&](std::size_t list) {
        return job.trace->threads[list / 2].id.section(u'.', 1).section(u' ', -1);
    };
    std::ranges::stable_sort(lists, {}, [&](std::size_t list) {
        return std::pair(!isStream(list), numberOf(list).toLongLong());
    });
    for (const std::size_t list : lists) {
        const io::Thread &thread = job.trace->threads[list / 2];
        const bool onGpu = isStream(list);
        const QString id = numberOf(list);
        QString title =
            !thread.title.isEmpty() ? thread.title : (onGpu ? u"stream "_s : u"thread "_s) + id;
        // In "thread 59811 (pt_autograd_0)", the name tells more than the number.
        title.replace(QRegularExpression(uR"(^thread (\S+) \((.+)\)$)"_s), uR"(\2 \1)"_s);
        title = list % 2 == 1 ? Tr::tr("Python of %1").arg(id) : title;
        for (std::vector<Timeline::Span> &spans :
             m_index->stackOf(std::move(events[list]), rank).lanes) {
            m_threadLanes[list / 2].push_back(timeline.lanes.size());
            const int depth = title.isEmpty() ? 2 : 1;
            timeline.lanes.push_back({std::exchange(title, {}), 0, std::move(spans), depth,
                                      onGpu || (!job.hasGpu && list % 2 == 0)});
        }
    }
}

double JobTimeline::timeOf(int rank, qint64 nanos) const
{
    return double(nanos - m_index->zeros.at(rank)) / 1000;
}

std::optional<Timeline::Place> JobTimeline::placeOf(quint32 item) const
{
    const io::Trace &trace = *m_index->job->trace;
    const auto event = io::eventOf(trace, item);
    const int rank = m_index->rankOfProcess[trace.threads[event[io::ThreadId]].process];
    for (const std::size_t lane : m_threadLanes[event[io::ThreadId]]) {
        const double start = timeOf(rank, event[io::Start]);
        const std::vector<Timeline::Span> &spans = m_timeline->lanes[lane].spans;
        const auto first = std::ranges::lower_bound(spans, start, {}, &Timeline::Span::start);
        if (std::any_of(first, first + std::min<std::ptrdiff_t>(16, spans.end() - first),
                        [item](const Timeline::Span &span) { return span.item == item; }))
            return Timeline::Place{lane, start,
                                   timeOf(rank, event[io::Start] + event[io::Duration])};
    }
    return std::nullopt;
}

Timeline::Relations JobTimeline::relationsOf(quint32 item) const
{
    const steps::JobSteps &job = *m_index->job;
    const std::optional<Timeline::Place> own = placeOf(item);
    if (!own)
        return {};
    Timeline::Relations relations{{*own}};
    const int rank =
        m_index->rankOfProcess[job.trace->threads[io::eventOf(*job.trace, item)[io::ThreadId]]
                                   .process];
    for (const auto &[kernel, launch] : job.ranks[rank].launches) {
        if (const auto other = kernel == item || launch == item
                                   ? placeOf(kernel == item ? launch : kernel)
                                   : std::nullopt;
            other && relations.arrows.size() < 100) {
            relations.lit.push_back(*other);
            relations.arrows.push_back(kernel == item ? std::pair(*other, *own)
                                                      : std::pair(*own, *other));
        }
    }
    const steps::CollectiveCall *call = m_index->callOf(item);
    if (!call || call->match < 0)
        return relations;
    relations.dimsOthers = true;
    for (const steps::Match::Member &member : job.matches[call->match].members) {
        if (const auto place = placeOf(job.ranks[member.rank].calls[member.call].item))
            relations.lit.insert(relations.lit.end(),
                                 {*place, {m_rankLanes[member.rank], place->start, place->end}});
    }
    return relations;
}

std::vector<quint32> JobTimeline::find(const QString &text, const Progress &progress) const
{
    const steps::JobSteps &job = *m_index->job;
    const io::Trace &trace = *job.trace;
    std::vector<bool> matches;
    for (std::size_t call = 0; call < trace.calls.size(); ++call)
        matches.push_back(job.kinds[call] != EventKind::Ignored
                          && trace.calls[call].name.contains(text, Qt::CaseInsensitive));
    std::vector<quint32> items;
    const auto rows = std::make_unique<io::Rows>();
    for (std::size_t block = 0;
         block < trace.blocks.size() && progress(double(block) / double(trace.blocks.size()));
         ++block) {
        trace.shelf->get(trace.blocks[block], io::columnSet(io::CallId), *rows);
        for (int row = 0; row < rows->count; ++row) {
            const auto item = quint32(block * io::Rows::Capacity + row);
            const qint64 call = (*rows)[io::CallId][row];
            // A collective's kernel is shown under the collective's name, which its own may lack.
            if (matches[call]
                || (job.kinds[call] == EventKind::Collective
                    && m_index->callOf(item)->collective.contains(text, Qt::CaseInsensitive)))
                items.push_back(item);
        }
    }
    return items;
}

QList<QStringList> JobTimeline::factsOf(quint32 item) const
{
    return m_index->factsOf(item);
}

} // namespace ringside::training
