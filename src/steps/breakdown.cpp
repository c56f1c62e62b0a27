#include "steps/stages.h"

namespace ringside::steps {
namespace {

/// A GPU needs up to this long between two kernels that are both queued.
constexpr qint64 LongestKernelWait = 30'000;

Intervals coverOfKind(const RankEvents &events, EventKind kind)
{
    return coverOf(events.gpu
                   | std::views::filter([kind](const GpuEvent &own) { return own.kind == kind; }));
}

/// Without a GPU, the operators are the work, except those that load the data.
Intervals computeOnHost(const JobSteps &job, const RankEvents &events)
{
    Intervals all;
    for (const std::vector<Event> &operators : events.operators | std::views::values) {
        std::ranges::copy_if(operators, std::back_inserter(all), [&](const Event &own) {
            return job.kinds[own.call] == EventKind::Operator;
        });
    }
    return without(united(all), coverOf(events.loads));
}

void findParts(const JobSteps &job, const RankEvents &events, Rank &rank)
{
    auto &[compute, transfer, wait, copies, input] = rank.parts;
    compute = job.hasGpu ? coverOfKind(events, EventKind::Compute) : computeOnHost(job, events);
    const Intervals loading = coverOf(events.loads);
    const Intervals communication = coverOf(rank.calls);
    const Intervals exposed = without(communication, compute);
    Intervals waits;
    // While one collective waits, a faster transfer of another would gain nothing.
    for (const CollectiveCall &call : rank.calls)
        extend(waits, call.waiting());
    wait = without(waits, compute);
    transfer = without(exposed, waits);
    for (CollectiveCall &call : rank.calls) {
        call.exposed = lengthWithin(exposed, Interval(call));
        call.exposedTransfer = lengthWithin(transfer, call.transferring());
    }
    copies = without(without(coverOfKind(events, EventKind::Copy), compute), communication);
    input = without(without(without(loading, compute), communication), copies);

    Totals &totals = rank.totals;
    totals.compute = lengthOf(compute);
    totals.communication = lengthOf(communication);
    totals.exposed = lengthOf(exposed);
    totals.loader = lengthOf(loading);
    totals.loaderWithoutCompute = lengthOf(without(loading, compute));
    totals.busy = totals.compute + totals.exposed + lengthOf(copies);
}

void countKernels(const JobSteps &job, const RankEvents &events, Rank &rank)
{
    Totals &totals = rank.totals;
    std::vector<std::pair<qint64, qint64>> byCall(job.kinds.size());
    for (const GpuEvent &event : events.gpu) {
        totals.span = std::max(totals.span, event.to - events.gpu.front().from);
        totals.summed.at(std::size_t(event.kind)) += event.length();
        totals.kernels += event.kind == EventKind::Copy ? 0 : 1;
        totals.collectiveKernels += event.kind == EventKind::Collective ? 1 : 0;
        totals.withoutLaunch += event.step < 0 && event.kind != EventKind::Copy ? 1 : 0;
        if (event.kind == EventKind::Compute && event.length() > 0 && byCall[event.call].first == 0)
            totals.computeByCall.emplace_back(event.call, 0);
        byCall[event.call].first += event.length();
        byCall[event.call].second += event.step >= 0 ? event.length() : 0;
        if (event.launch >= 0)
            rank.launches.emplace_back(event.item, events.launches[event.launch].item);
    }
    for (auto &[call, time] : totals.computeByCall) {
        time = byCall[call].first;
        rank.kernels[job.shortNames[call]] += double(byCall[call].second) / rank.countedSteps();
    }
    if (job.hasGpu)
        return;
    totals.span = events.life.length();
    rank.kernels = events.hostDuring(rank.parts[Compute], job.shortNames);
    for (double &time : rank.kernels | std::views::values)
        time /= rank.countedSteps();
}

IdleCause causeOf(Interval gap, const RankEvents &events)
{
    const auto next = std::ranges::lower_bound(events.gpu, gap.to, {}, &GpuEvent::from);
    if (next == events.gpu.end()
        || (next->launch >= 0 && events.launches[next->launch].from > gap.from))
        return HostWait;
    return next->from - gap.from < LongestKernelWait ? KernelWait : OtherIdle;
}

void explainIdleTime(const JobSteps &job, const RankEvents &events, Rank &rank)
{
    Intervals idle;
    for (const Step &step : rank.steps | std::views::filter(&Step::counts))
        extend(idle, step.window);
    for (const Intervals &part : rank.parts)
        idle = without(idle, part);
    Intervals forHost;
    for (const Interval &gap : idle) {
        const IdleCause cause = causeOf(gap, events);
        rank.idleCauses.at(cause) += double(gap.length()) / rank.countedSteps();
        if (cause == HostWait)
            forHost.push_back(gap);
    }
    rank.hostWhileIdle = events.hostDuring(forHost, job.shortNames);
    for (double &time : rank.hostWhileIdle | std::views::values)
        time /= rank.countedSteps();
}

/// Sets each step's window. A GPU that runs behind its host begins a step when it has done the
/// last.
void placeWindows(std::vector<Step> &steps, const RankEvents &events)
{
    std::vector<qint64> firstStarts(steps.size(), std::numeric_limits<qint64>::max());
    for (const GpuEvent &event : events.gpu) {
        if (event.step < 0)
            continue;
        steps[event.step].window.to = std::max(steps[event.step].window.to, event.to);
        firstStarts[event.step] = std::min(firstStarts[event.step], event.from);
    }
    qint64 done = std::numeric_limits<qint64>::min();
    auto earlier = events.gpu.begin();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        Interval &window = steps[index].window;
        // Work from before the profile belongs to no step.
        for (;
             earlier != events.gpu.end() && earlier->from < std::min(firstStarts[index], window.to);
             ++earlier)
            done = earlier->step < 0 ? std::max(done, std::min(earlier->to, firstStarts[index]))
                                     : done;
        window.from = std::max(window.from, done);
        done = window.to = std::max(window.to, window.from);
    }
}

} // namespace

int stepAt(const std::vector<Step> &steps, qint64 time)
{
    const auto after = std::ranges::upper_bound(steps, time, {},
                                                [](const Step &step) { return step.onHost.from; });
    return after != steps.begin() && time <= (after - 1)->onHost.to ? int(after - steps.begin()) - 1
                                                                    : -1;
}

std::vector<Step> findSteps(const JobSteps &job, RankEvents &events)
{
    std::vector<Step> steps;
    QHash<int, int> turns;
    for (const Event &event : events.steps)
        steps.push_back({job.trace->calls[event.call].name, turns[event.call]++, event, event});
    if (steps.empty())
        steps.push_back({{}, 0, events.life, events.life});
    for (GpuEvent &event : events.gpu) {
        if (event.launch >= 0 || events.launches.empty())
            event.step =
                stepAt(steps, event.launch >= 0 ? events.launches[event.launch].from : event.from);
        if (event.step < 0 || event.kind == EventKind::Copy)
            continue;
        Step &step = steps[event.step];
        step.counts = true;
        ++(event.kind == EventKind::Compute ? step.computeKernels : step.collectiveKernels);
        step.collectiveTime += event.kind == EventKind::Collective ? event.length() : 0;
    }
    placeWindows(steps, events);
    const qint64 longest = std::ranges::max(
        steps | std::views::transform([](const Step &step) { return step.onHost.length(); }));
    const bool hasKernels = std::ranges::any_of(steps, &Step::counts);
    for (Step &step : steps)
        step.counts = hasKernels ? step.counts
                                 : (&step != &steps.back() || step.onHost.length() >= longest / 20);
    return steps;
}

void breakDown(const JobSteps &job, const RankEvents &events, Rank &rank)
{
    findParts(job, events, rank);
    countKernels(job, events, rank);
    explainIdleTime(job, events, rank);
    const double share = 1.0 / rank.countedSteps();
    for (Step &step : rank.steps) {
        step.parts[Idle] = double(step.window.length());
        for (std::size_t part = 0; part < Idle; ++part)
            step.parts[Idle] -= step.parts.at(part) =
                double(lengthWithin(rank.parts.at(part), step.window));
        for (std::size_t part = 0; part < PartCount && step.counts; ++part)
            rank.mean.at(part) += share * step.parts.at(part);
    }
}

} // namespace ringside::steps
