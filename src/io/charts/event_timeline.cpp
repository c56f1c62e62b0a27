#include "io/charts/chart_makers.h"

namespace ringside::io {
namespace {

constexpr std::size_t MostTimelineBlocks = (1U << 28U) / Rows::Capacity;

struct ThreadLanes : SpanStack {
    std::array<qint64, 3> latest{};
};

QString describeEvent(const Trace &trace, const Timeline::Span &span)
{
    const auto event = eventOf(trace, span.item);
    const Thread &thread = trace.threads[event[ThreadId]];
    const Call &call = trace.calls[event[CallId]];
    QStringList lines = {call.name,
                         Tr::tr("%1, from %2")
                             .arg(formatMicroseconds(double(event[Duration]) / 1000),
                                  formatMicroseconds(double(event[Start] - trace.begin) / 1000)),
                         Tr::tr("%1 on %2, thread %3, category %4")
                             .arg(trace.processes[thread.process].title,
                                  trace.processes[thread.process].host, thread.id, call.category)};
    if (call.movesData())
        lines << (event[Offset] < 0
                      ? formatBytes(event[Size])
                      : Tr::tr("%1 at offset %2")
                            .arg(formatBytes(event[Size]), formatCount(event[Offset])));
    if (event[FileId] > 0)
        lines << trace.files[event[FileId]];
    return lines.join(u'\n');
}

/// Returns the index of each event class's kind on the timeline, and adds the kinds that occur to
/// `kinds`.
std::vector<quint32> kindsOfClasses(const Layering &layering, std::vector<Timeline::Kind> &kinds)
{
    std::vector<quint32> ofClass;
    for (const Layering::Class &type : layering.classes) {
        const bool isPosix = std::ranges::any_of(
            type.layers, [&](int layer) { return layering.preset.layers[layer].isPosix; });
        Timeline::Kind kind{isPosix ? Tr::tr("File calls") : roleTitle(type.role),
                            roleTone(isPosix ? Role::Io : type.role)};
        if (!isPosix && type.role == Role::Input && type.roleInBackground != Role::Input)
            kind = {Tr::tr("Loading"), kind.tone, true};
        else if (!isPosix && type.role == Role::None)
            kind = {Tr::tr("Other events"), Tone::Muted, true};
        ofClass.push_back(
            quint32(std::ranges::find(kinds, kind.name, &Timeline::Kind::name) - kinds.begin()));
        if (ofClass.back() == kinds.size())
            kinds.push_back(kind);
    }
    return ofClass;
}

} // namespace

TimelinePtr timelineOf(const LayeringPtr &layering, const QStringList &files,
                       const Progress &progress)
{
    const Trace &trace = *layering->trace;
    if (trace.blocks.size() > MostTimelineBlocks || trace.shelf->isOnDisk())
        return nullptr;
    const auto timeline = std::make_shared<Timeline>(
        Timeline{.end = std::max(1.0, double(trace.end - trace.begin) / 1000)});
    const std::vector<quint32> kinds = kindsOfClasses(*layering, timeline->kinds);
    std::vector<ThreadLanes> threads(trace.threads.size());
    const bool isDone =
        Scan(*layering, {.files = files})
            .run(0, Scan::Starting, progress, [&](const Rows &rows, int row, int type) {
                ThreadLanes &lanes = threads[rows[ThreadId][row]];
                const qint64 start = rows[Start][row] - trace.begin;
                const std::array own = {start, rows[Duration][row], rows[CallId][row]};
                if (std::exchange(lanes.latest, own) != own
                    || own[1] == 0) // This skips a line that a fork wrote again.
                    lanes.place(start, start + own[1], quint32(rows.block * Rows::Capacity + row),
                                kinds[type]);
            });
    for (std::size_t index = 0; index < threads.size(); ++index) {
        const Thread &thread = trace.threads[index];
        const bool isFirst =
            timeline->lanes.empty() || timeline->lanes.back().id != processId(thread.process);
        for (QString title = isFirst ? trace.processes[thread.process].title
                                     : (thread.title.isEmpty() ? Tr::tr("thread %1").arg(thread.id)
                                                               : thread.title);
             auto &spans : threads[index].lanes) {
            spans.shrink_to_fit();
            timeline->lanes.push_back(
                {std::exchange(title, {}), processId(thread.process), std::move(spans)});
        }
    }
    timeline->describe = [own = layering->trace](std::size_t, const Timeline::Span &span) {
        return describeEvent(*own, span);
    };
    return isDone ? timeline : nullptr;
}

Figure eventTimeline(const ChartInput &input)
{
    const Selection &selection = input.analysis->question.selection;
    const TimelinePtr timeline =
        input.timeline ? input.timeline : timelineOf(input.analysis->layering, selection.files);
    if (!timeline || timeline->lanes.empty())
        return nothingToDraw(
            timeline ? Tr::tr("No such calls are in view.")
                     : Tr::tr("The trace is too large for a timeline. Open some of its files."));
    QSet<qint64> chosen;
    for (const int process : selection.processes)
        chosen.insert(processId(process));
    const auto [from, to] = input.times.value_or(
        selection.times ? std::pair(double(selection.times->first) / 1000,
                                    std::min(timeline->end, double(selection.times->second) / 1000))
                        : std::pair(timeline->start, timeline->end));
    Figure figure = timeline->figure(from, std::max(to, from + 1), chosen);
    figure.title = Tr::tr("Events over time");
    return figure;
}

} // namespace ringside::io
