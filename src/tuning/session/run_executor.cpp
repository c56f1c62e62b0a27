#include "tuning/session/run_executor.h"

#include "tuning/session/benchmark_run.h"

#include "tuning/session/shared_launch.h"
#include "tuning/session/tuner_plugin.h"
#include <QThread>

namespace ringside {

RunExecutor::RunExecutor(const PreparedHost &place, NodePool &nodePool, Config config, int heldFd)
    : m_place(place), m_nodePool(nodePool), m_config(std::move(config)), m_heldFd(heldFd)
{
}

RunExecutor::~RunExecutor()
{
    cancelAll();
    for (const Batch &batch : m_batches)
        batch.thread->wait();
}

void RunExecutor::submit(std::vector<RunRequest> requests)
{
    Batch &batch = m_batches.emplace_back();
    batch.requests = std::move(requests);
    batch.thread.reset(QThread::create([this, &batch] {
        BatchFinished last{.failure = execute(batch)};
        for (const RunRequest &request : batch.requests)
            last.runIds.push_back(request.runId);
        post(std::move(last));
    }));
    batch.thread->start();
}

std::optional<AllocationFailure> RunExecutor::execute(Batch &batch)
{
    const RunRequest &first = batch.requests.front();
    const Scheduler::Outcome nodes = m_nodePool.acquire(
        int(batch.requests.size()), first.usualSeconds,
        {.shouldStop = [&] { return batch.isCancelled.load(); },
         .onWait = [&](const QString &reason) { post(RunQueued{first.runId, reason}); },
         .heldFd = m_heldFd});
    if (!nodes)
        return batch.isCancelled ? std::nullopt : std::optional(nodes.error());
    batch.hasNodes = true;
    if (first.checkConfFiles) {
        const ConfReading reading =
            readConfFiles(m_config, m_place, **nodes,
                          {.timeoutSeconds = std::clamp(first.timeoutSeconds, 10.0, 120.0),
                           .heldFd = m_heldFd,
                           .shouldStop = [&] { return batch.isCancelled.load(); }});
        if (const Result<void> accepted = first.checkConfFiles(reading); !accepted)
            return AllocationFailure{AllocationFailure::Kind::Rejected, accepted.error()};
        if (!reading.files.hosts.isEmpty())
            post(ConfFilesRead{reading.files});
    }
    for (const RunRequest &request : batch.requests) {
        if (batch.isCancelled || !check(batch, request, **nodes) || batch.isCancelled)
            break;
        if (request.sharesLaunch)
            return makeSharedRuns(batch, **nodes);
        if (std::optional<AllocationFailure> failure = makeRun(batch, request, **nodes))
            return failure;
    }
    return std::nullopt;
}

bool RunExecutor::check(const Batch &batch, const RunRequest &request, const Allocation &allocation)
{
    const ProcessOptions options{
        .timeoutSeconds = request.timeoutSeconds, .heldFd = m_heldFd, .shouldStop = [&] {
            return batch.isCancelled || allocation.hasEnded();
        }};
    if (request.checksEffect) {
        Config config = m_config;
        config.overlay = request.overlay;
        post(EffectChecked{checkEffect(config, request.setting, m_place, allocation, options)});
    }
    if (request.checksStart) {
        // Without a baseline, the program may need its knobs.
        CheckedStart checked =
            checkStart(m_config, m_config.search.baselineRuns == 0 ? request.setting : Setting(),
                       m_place, allocation, options);
        const bool goesOn =
            m_config.startPolicy != StartPolicy::Stop || !checked.obstacleTo(m_config);
        if (!options.shouldStop())
            post(StartChecked{std::move(checked)});
        if (!goesOn)
            return false;
    }
    if (!request.probesStepping)
        return true;
    if (Stepping found = probeStepping(m_config, m_place, allocation, options);
        !options.shouldStop())
        post(SteppingProbed{std::move(found)});
    return false;
}

ProcessOptions RunExecutor::optionsFor(const Batch &batch, const RunRequest &request,
                                       const Allocation &allocation)
{
    return {.timeoutSeconds = request.timeoutSeconds,
            .heldFd = m_heldFd,
            .shouldStop = [&] { return batch.isCancelled || allocation.hasEnded(); },
            .onOutput =
                [&, this](Stream stream, const QByteArray &bytes) {
                    post(RunOutput{request.runId, stream, bytes});
                }};
}

std::optional<AllocationFailure> RunExecutor::makeRun(const Batch &batch, const RunRequest &request,
                                                      const Allocation &allocation)
{
    post(RunStarted{request.runId, allocation.nodes()});
    Config config = m_config;
    config.overlay = request.overlay;
    config.launchOptions = request.placement.value_or(config.launchOptions);
    if (config.scoring.steps)
        config.scoring.steps->rival = request.rival;
    const std::optional<Confirmation> &table = config.confirmation;
    if (table && table->loadsPlugin() && request.setting == table->table)
        config.overlay = overlaid(config.overlay, loadingPlugin(m_place, u"."_s));
    NewRun record = runBenchmark(config, request.setting, m_place, allocation,
                                 optionsFor(batch, request, allocation), request.logFolder);
    // Such a run measured the defaults under the table's name.
    const Result<void> loaded = table ? checkTableWasLoaded(record, *table) : Result<void>();
    if (!loaded)
        overrule(record, RunState::Interrupted, loaded.error().text());
    const auto failure = finish(batch, request, std::move(record), allocation, loaded.has_value());
    return loaded ? failure : AllocationFailure{AllocationFailure::Kind::Rejected, loaded.error()};
}

std::optional<AllocationFailure> RunExecutor::makeSharedRuns(const Batch &batch,
                                                             const Allocation &allocation)
{
    const RunRequest &first = batch.requests.front();
    post(RunStarted{first.runId, allocation.nodes()});
    Config config = m_config;
    config.overlay = first.overlay;
    std::vector<Setting> settings;
    std::ranges::transform(batch.requests, std::back_inserter(settings), &RunRequest::setting);
    SharedRuns shared = runInOneLaunch(config, settings, m_place, allocation,
                                       optionsFor(batch, first, allocation), first.logFolder);
    if (!shared.obstacle.isEmpty()) {
        std::optional<AllocationFailure> failure = allocation.loss({});
        if (failure)
            m_nodePool.discard(allocation);
        else
            post(SteppingProbed{{shared.obstacle}});
        return failure;
    }
    std::optional<AllocationFailure> failure;
    for (auto &[index, record] : shared.runs) {
        if (auto own = finish(batch, batch.requests[index], std::move(record), allocation,
                              index == shared.culprit))
            failure = std::move(own);
    }
    return failure;
}

std::optional<AllocationFailure> RunExecutor::finish(const Batch &batch, const RunRequest &request,
                                                     NewRun record, const Allocation &allocation,
                                                     bool endedLaunch)
{
    record.run.id = request.runId;
    record.run.phase = request.planned.phase;

    std::optional<AllocationFailure> failure;
    if (endedLaunch && record.run.state != RunState::Ok && !batch.isCancelled) {
        failure = allocation.loss(record.details.errors);
        // A dead node is what a scan looks for.
        if (failure && failure->isOnlyANode && m_config.isScan)
            failure.reset();
        if (failure)
            m_nodePool.discard(allocation);
        else if (record.run.state == RunState::Interrupted)
            failure = AllocationFailure{.problem = {.cause = record.run.reason}};
    }
    // In a job of its own, a run that hits the time limit would hit it again, so it counts as a
    // timeout.
    const bool wasTooSlow = failure && failure->kind == AllocationFailure::Kind::TimeLimit
                            && m_config.nodes.mode == AllocationMode::PerRun;
    if (failure)
        overrule(record, wasTooSlow ? RunState::Timeout : RunState::Interrupted,
                 failure->problem.cause);
    if (wasTooSlow)
        // A failure without a cause drops only the rest of the batch.
        failure = AllocationFailure();
    post(RunFinished{std::move(record)});
    return failure;
}

void RunExecutor::post(Report report)
{
    const std::lock_guard guard(m_mutex);
    m_reports.push_back(std::move(report));
    m_posted.notify_one();
}

std::vector<RunExecutor::Report> RunExecutor::reports(int milliseconds)
{
    std::unique_lock guard(m_mutex);
    m_posted.wait_for(guard, std::chrono::milliseconds(milliseconds),
                      [&] { return !m_reports.empty(); });
    std::vector<Report> taken = std::exchange(m_reports, {});
    guard.unlock();
    for (const Report &report : taken) {
        const auto *last = std::get_if<BatchFinished>(&report);
        m_batches.remove_if([&](const Batch &batch) {
            return last && batch.requests.front().runId == last->runIds.front()
                   && batch.thread->wait();
        });
    }
    return taken;
}

void RunExecutor::cancel(qint64 runId)
{
    for (Batch &batch : m_batches) {
        if (std::ranges::count(batch.requests, runId, &RunRequest::runId) > 0)
            batch.isCancelled = true;
    }
}

void RunExecutor::cancelAll()
{
    for (Batch &batch : m_batches)
        batch.isCancelled = true;
}

void RunExecutor::cancelWaiting()
{
    for (Batch &batch : m_batches) {
        if (!batch.hasNodes)
            batch.isCancelled = true;
    }
}

} // namespace ringside
