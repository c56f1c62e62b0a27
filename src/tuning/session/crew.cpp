#include "tuning/session/crew.h"

#include "tuning/session/benchmark_run.h"

#include <QThread>

namespace ringside {

Crew::Crew(const Workplace &place, Scheduler &scheduler, Config config, int heldFd)
    : m_place(place), m_scheduler(scheduler), m_config(std::move(config)), m_heldFd(heldFd)
{
}

Crew::~Crew()
{
    recallAll();
    for (const Trip &trip : m_trips)
        trip.thread->wait();
}

void Crew::send(std::vector<Errand> errands)
{
    Trip &trip = m_trips.emplace_back();
    trip.errands = std::move(errands);
    trip.thread.reset(QThread::create([this, &trip] {
        Returns last{.setback = travel(trip)};
        for (const Errand &errand : trip.errands)
            last.runIds.push_back(errand.runId);
        post(std::move(last));
    }));
    trip.thread->start();
}

std::optional<Setback> Crew::travel(Trip &trip)
{
    const Errand &first = trip.errands.front();
    const Allocation::Outcome nodes = m_scheduler.acquire(
        int(trip.errands.size()), first.usualSeconds,
        {.shouldStop = [&] { return trip.isRecalled.load(); },
         .onWait = [&](const QString &reason) { post(Waits{first.runId, reason}); },
         .heldFd = m_heldFd});
    if (!nodes)
        return trip.isRecalled ? std::nullopt : std::optional(nodes.error());
    trip.hasNodes = true;
    if (first.checkConfFiles) {
        const ConfReading reading =
            readConfFiles(m_config, m_place, nodes->get(),
                          {.timeoutSeconds = std::clamp(first.timeoutSeconds, 10.0, 120.0),
                           .heldFd = m_heldFd,
                           .shouldStop = [&] { return trip.isRecalled.load(); }});
        if (const Result<void> accepted = first.checkConfFiles(reading); !accepted)
            return Setback{Setback::Kind::Refusal, accepted.error()};
        if (!reading.files.hosts.isEmpty())
            post(Reads{reading.files});
    }
    for (const Errand &errand : trip.errands) {
        if (trip.isRecalled)
            break;
        if (std::optional<Setback> setback = makeRun(trip, errand, nodes->get()))
            return setback;
    }
    return std::nullopt;
}

std::optional<Setback> Crew::makeRun(const Trip &trip, const Errand &errand,
                                     const Allocation *allocation)
{
    post(Starts{errand.runId, allocation ? allocation->nodes() : QStringList()});
    Config config = m_config;
    config.overlay = errand.overlay;
    NewRun record = runBenchmark(
        config, errand.setting, m_place, allocation,
        {.timeoutSeconds = errand.timeoutSeconds,
         .heldFd = m_heldFd,
         .shouldStop = [&] { return trip.isRecalled || (allocation && allocation->hasEnded()); },
         .onOutput = [&](Stream stream,
                         const QByteArray &bytes) { post(Prints{errand.runId, stream, bytes}); }},
        errand.logFolder);
    record.run.id = errand.runId;
    record.run.phase = errand.planned.phase;

    std::optional<Setback> setback;
    if (record.run.state != RunState::Ok && !trip.isRecalled) {
        if (allocation)
            setback = allocation->loss(record.details.errors);
        if (setback)
            m_scheduler.discard(*allocation);
        else if (record.run.state == RunState::Interrupted)
            setback = Setback{.problem = {.cause = record.run.reason}};
    }
    // In a job of its own, a run that meets the limit would meet it again.
    const bool wasTooSlow = setback && setback->kind == Setback::Kind::TimeLimit
                            && m_config.slurm.mode == SlurmMode::PerRun;
    if (setback)
        overrule(record, wasTooSlow ? RunState::Timeout : RunState::Interrupted,
                 setback->problem.cause);
    if (wasTooSlow)
        setback = Setback(); // only the rest of the trip is off
    post(Ends{std::move(record)});
    return setback;
}

void Crew::post(Report report)
{
    const std::lock_guard guard(m_mutex);
    m_reports.push_back(std::move(report));
    m_posted.notify_one();
}

std::vector<Crew::Report> Crew::reports()
{
    std::unique_lock guard(m_mutex);
    m_posted.wait_for(guard, std::chrono::milliseconds(100), [&] { return !m_reports.empty(); });
    std::vector<Report> taken = std::exchange(m_reports, {});
    guard.unlock();
    for (const Report &report : taken) {
        const auto *last = std::get_if<Returns>(&report);
        m_trips.remove_if([&](const Trip &trip) {
            return last && trip.errands.front().runId == last->runIds.front()
                   && trip.thread->wait();
        });
    }
    return taken;
}

void Crew::recall(qint64 runId)
{
    for (Trip &trip : m_trips) {
        if (std::ranges::count(trip.errands, runId, &Errand::runId) > 0)
            trip.isRecalled = true;
    }
}

void Crew::recallAll()
{
    for (Trip &trip : m_trips)
        trip.isRecalled = true;
}

void Crew::recallWaiting()
{
    for (Trip &trip : m_trips) {
        if (!trip.hasNodes)
            trip.isRecalled = true;
    }
}

} // namespace ringside
