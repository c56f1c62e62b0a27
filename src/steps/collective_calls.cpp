#include "steps/stages.h"

namespace ringside::steps {
namespace {

void takeArguments(CollectiveCall &call, const io::CollectiveNote &note)
{
    if (const QString own = collectiveIn(note.name); own != u"unknown" || call.collective.isEmpty())
        call.collective = own;
    call.bytes = std::max(note.firstBytes, note.secondBytes);
    call.groupSize = note.groupSize;
    call.group = note.group;
    call.groupRanks = note.groupRanks;
}

/// An annotation has only the input. `base` has both tensors of a gather or a scatter.
void takeShapes(CollectiveCall &call, const Event &annotation, const Event *base,
                const JobSteps &job)
{
    const io::Trace &trace = *job.trace;
    call.collective = collectiveIn(trace.calls[annotation.call].name);
    call.bytes = annotation.note < 0 ? 0 : trace.notes[annotation.note].firstBytes;
    const io::CollectiveNote both = base ? trace.notes[base->note] : io::CollectiveNote();
    if (const auto [small, large] = std::minmax(both.firstBytes, both.secondBytes); small > 0) {
        call.bytes = large;
        call.groupSize = int(std::min<qint64>(large / small, 1 << 24));
    } else if (call.collective == u"all_gather") {
        call.bytes = qint64(std::min(1e15, double(call.bytes) * job.worldSize));
    }
}

/// Describes a kernel by what lies around its launch on the same thread.
void takeSurroundings(CollectiveCall &call, const Event &launch, const RankEvents &events,
                      const JobSteps &job)
{
    const auto marks = events.marks.find(launch.thread);
    if (marks == events.marks.end())
        return;
    const Event *annotation = nullptr;
    const Event *base = nullptr;
    const auto after = std::ranges::upper_bound(marks->second, launch.from, {}, &Event::from);
    for (const Event &mark : std::ranges::subrange(marks->second.begin(), after)
                                 | std::views::reverse | std::views::take(6)) {
        if (mark.to < launch.from)
            continue;
        if (job.kinds[mark.call] == EventKind::NcclMark)
            annotation = annotation ? annotation : &mark;
        else if (job.trace->notes[mark.note].name.isEmpty())
            base = &mark;
        else if (job.trace->notes[mark.note].name != u"wait")
            return takeArguments(call, job.trace->notes[mark.note]);
    }
    if (annotation)
        takeShapes(call, *annotation, base, job);
}

CollectiveCall callOfKernel(const GpuEvent &kernel, const RankEvents &events, const JobSteps &job)
{
    const QString &name = job.trace->calls[kernel.call].name;
    CollectiveCall call{kernel, collectiveIn(name.section(u'(', 0, 0))};
    call.step = kernel.step;
    call.issuedAt = kernel.launch < 0 ? kernel.from : events.launches[kernel.launch].from;
    if (!isNcclKernel(name)) {
        call.collective = collectiveIn(job.shortNames[kernel.call]);
        call.library = job.shortNames[kernel.call];
        return call;
    }
    call.library = job.library;
    if (kernel.note >= 0)
        takeArguments(call, job.trace->notes[kernel.note]);
    else if (kernel.launch >= 0)
        takeSurroundings(call, events.launches[kernel.launch], events, job);
    return call;
}

} // namespace

std::vector<CollectiveCall> findCalls(const JobSteps &job, const RankEvents &events,
                                      const std::vector<Step> &steps)
{
    std::vector<CollectiveCall> calls;
    for (const GpuEvent &kernel : events.gpu) {
        if (kernel.kind == EventKind::Collective)
            calls.push_back(callOfKernel(kernel, events, job));
    }
    // Beside NCCL, Gloo serves only things such as checkpoints, for which no GPU waits.
    for (const Event &event :
         events.gloo | std::views::take(calls.empty() ? events.gloo.size() : 0)) {
        CollectiveCall &call = calls.emplace_back(CollectiveCall{event});
        call.library = job.library;
        call.issuedAt = event.from;
        call.step = stepAt(steps, event.from);
        takeShapes(call, event, nullptr, job);
    }
    return calls;
}

} // namespace ringside::steps
