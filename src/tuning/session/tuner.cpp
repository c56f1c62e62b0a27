#include "tuning/session/tuner.h"

#include "base/files.h"
#include "store/results_file.h"
#include "store/session_lock.h"
#include "tuning/analysis/session_health.h"
#include "tuning/search/gain.h"
#include "tuning/session/advice_files.h"
#include "tuning/session/benchmark_run.h"
#include "tuning/session/library_version.h"
#include "tuning/session/run_executor.h"
#include "tuning/session/session_recorder.h"
#include "tuning/session/warm_start.h"

#include "tuning/session/tuner_plugin.h"
#include <QElapsedTimer>
#include <QThread>

namespace ringside {
namespace {

using Activity = LiveState::Activity;

/// The session stops asking for nodes after this many lost jobs in a row, multiplied by the number
/// of jobs that may run at once.
constexpr int MostAllocationFailures = 5;

class Tuner
{
public:
    Tuner(WorkloadRuns history, std::vector<Hint> hints, SessionLock &lock,
          const SessionOptions &options, SessionObserver &observer, LiveStatePublisher &publisher)
        : m_recorder(std::move(history), observer, [this] { return shouldStop(); }),
          m_hints(std::move(hints)), m_lock(lock), m_options(options), m_observer(observer),
          m_publisher(publisher)
    {
    }

    Result<Session> run()
    {
        Result<void> outcome = reconfigure({}).and_then([&] { return begin(); });
        // The advice is written after an error too, since the runs so far may still give an answer.
        const Result<void> written = publishAdvice(history());
        return outcome.and_then([&] { return written; }).map([&] { return history().session; });
    }

private:
    /// Describes a run that was submitted. It is kept until the run's batch has finished.
    struct Pending {
        PlannedRun planned;
        qint64 partnerId = 0; ///< This is the other run of a pair on the same nodes, or 0.
        bool hasEnded = false;
        bool isSkipped = false;
        bool asksForVersion = false;
    };

    const WorkloadRuns &history() const { return m_recorder.history(); }
    Planner planner() const
    {
        return {m_config.space, m_config.search, history().trials, history().spent};
    }
    Activity activity() const { return m_publisher.state().activity; }
    bool isEnding() const
    {
        return activity() == Activity::Pausing || activity() == Activity::Stopping;
    }

    Result<void> reconfigure(const Overrides &overrides)
    {
        return m_recorder.reconfigure(overrides, m_options.host->home()).map([&] {
            m_config = history().config.value_or(Config());
            m_config.search.hints = m_hints;
            m_config.search.exportable = exportableOf(history());
            m_mustReadConfFiles = m_mustReadConfFiles && dependsOnConfFiles(m_config);
        });
    }

    void addLook()
    {
        m_recorder.addLook();
        m_config.search.look = m_recorder.info().look;
    }

    bool shouldStop()
    {
        for (const SessionRequest &request : m_lock.takeRequests())
            m_requests.push_back(request);
        return m_observer.shouldStop()
               || std::ranges::count(m_requests, SessionRequest::Kind::Stop, &SessionRequest::kind)
                      > 0;
    }

    Result<void> begin()
    {
        m_observer.began(history());
        if (m_recorder.info().status == SessionStatus::Completed) {
            if (std::holds_alternative<Finish>(planner().next())) {
                if (m_config.parts.size() < 2)
                    m_observer.remark(
                        Tr::tr("The session is complete. To go on, raise --iterations, "
                               "--max-runs or --validation-runs."));
                return {};
            }
            addLook();
        }
        if (Result<void> marked = m_recorder.conclude(SessionStatus::Running); !marked)
            return marked;
        waitForOthers();
        m_publisher.announce(Activity::Running, {});
        const Result<PreparedHost> place =
            PreparedHost::prepare(*m_options.host, m_config.hostSetup(),
                                  m_recorder.info().workFolder, [this] { return shouldStop(); })
                .and_then([this](const PreparedHost &own) { return withTable(own); });
        if (place)
            work(*place);
        else if (!shouldStop())
            m_problem = place.error();
        const Result<void> concluded = m_finish && !m_problem
                                           ? m_recorder.finishWith(*m_finish)
                                           : m_recorder.conclude(SessionStatus::Interrupted);
        return m_problem ? fail(*m_problem) : concluded;
    }

    /// Writes the table that is to be confirmed into the ranks' working folder, if there is one.
    Result<PreparedHost> withTable(const PreparedHost &place) const
    {
        if (!m_config.confirmation)
            return place;
        return place
            .outputOf({u"sh"_s, u"-c"_s, uR"(printf %s "$1" > "$0")"_s,
                       m_config.confirmation->fileName, m_config.confirmation->fileText})
            .and_then([&](const QString &) {
                return m_config.confirmation->loadsPlugin() ? installPlugin(place, u"."_s)
                                                            : Result<void>();
            })
            .map([&] { return place; });
    }

    void waitForOthers()
    {
        for (const QString &other : m_options.after) {
            while (!shouldStop() && SessionLock::state(other) == SessionLock::State::Held) {
                m_publisher.announce(
                    Activity::Waiting,
                    Tr::tr("Waiting for %1 to end.").arg(QFileInfo(other).dir().dirName()));
                QThread::msleep(200);
            }
        }
    }

    void work(const PreparedHost &place)
    {
        NodePolicy policy = m_config.nodePolicy();
        policy.deadline = m_options.deadline;
        NodePool nodePool(place, policy, jobNameOf(m_recorder.info()));
        nodePool.cancelOldJobs();
        m_runsInPairs = nodePool.usesScheduler();
        m_makesChecks = m_config.startPolicy != StartPolicy::Off && usesCollectiveLibrary(m_config)
                        && !m_config.confirmation;
        // A session that has got going has passed the check, or was told to go on regardless.
        m_mustCheckStart = m_makesChecks && history().trials.empty();
        decideOnStepping();
        RunExecutor executor(place, nodePool, m_config, m_lock.runDescriptor());
        m_sinceLastRun.start();
        for (;;) {
            obey(executor);
            if (!isEnding() && m_backOff.hasExpired() && std::exchange(m_hasNews, false))
                sendRuns(executor);
            if (executor.batches() == 0 && (m_finish || isEnding()))
                return;
            m_publisher.publish();
            for (RunExecutor::Report &report : executor.reports())
                std::visit([this](auto &own) { take(own); }, report);
        }
    }

    /// A session that has begun with a launch for each setting goes on like that.
    void decideOnStepping()
    {
        if (!m_config.search.perSize || m_recorder.info().overrides.contains(SteppingKey)
            || !history().trials.empty())
            return;
        const Result<Stepping::Kind> kind = Stepping::kindOf(m_config);
        // Ranks of ringside-bench cannot differ in whether they step, so they need no probe.
        m_mustProbe = kind == Stepping::Kind::Tuner;
        if (!m_mustProbe)
            take(RunExecutor::SteppingProbed{{kind ? QString() : kind.error().cause}});
    }

    void take(const RunExecutor::SteppingProbed &report)
    {
        m_mustProbe = false;
        m_hasNews = true;
        stopFor(m_recorder.note(SteppingKey, report.stepping.encoded()).and_then([&] {
            return reconfigure({});
        }));
        if (!report.stepping.obstacle.isEmpty())
            m_observer.remark(
                Tr::tr("Each setting gets a launch of its own. %1").arg(report.stepping.obstacle));
    }

    void obey(RunExecutor &executor)
    {
        using enum SessionRequest::Kind;
        if (shouldStop())
            m_publisher.announce(Activity::Stopping, {});
        for (const SessionRequest &request : std::exchange(m_requests, {})) {
            if (request.kind == Pause && !isEnding()) {
                m_publisher.announce(Activity::Pausing, {});
            } else if (request.kind == Proceed && activity() == Activity::Pausing && !m_problem) {
                m_publisher.announce(Activity::Running, {});
            } else if (request.kind == Skip && m_pending.contains(request.runId)) {
                m_pending[request.runId].isSkipped = true;
                executor.cancel(request.runId);
            } else if (request.kind == Change) {
                change(request.overrides);
            }
        }
        if (activity() == Activity::Stopping)
            executor.cancelAll();
        if (activity() == Activity::Pausing)
            executor.cancelWaiting();
    }

    void change(const Overrides &overrides)
    {
        const Result<void> changed = reconfigure(overrides).and_then([&] {
            // The user has seen a gain being measured, and may have asked because of it, so it
            // counts as an answer.
            if (!currentValidation(history().trials).winner.empty())
                addLook();
            return m_recorder.conclude(SessionStatus::Running);
        });
        if (!changed)
            m_publisher.announce(activity(), changed.error().message());
        m_hasNews = true;
    }

    std::vector<PlannedRun> runsUnderWay() const
    {
        std::vector<PlannedRun> runs;
        for (const auto &[id, pending] : m_pending) {
            const auto partner = m_pending.find(pending.partnerId);
            if (!pending.hasEnded || (partner != m_pending.end() && !partner->second.hasEnded))
                runs.push_back(pending.planned);
        }
        return runs;
    }

    void sendRuns(RunExecutor &executor)
    {
        const Planner current = planner();
        if (executor.batches() == 0) {
            m_nextId = m_recorder.nextRunId();
            executor.setConfig(m_config);
            sendSharedLaunch(executor, current.sharedLaunch());
        }
        while (executor.batches()
               < (m_mustCheckStart || m_mustProbe ? 1 : m_config.nodes.parallel)) {
            std::vector<PlannedRun> underWay = runsUnderWay();
            std::optional<PlannedRun> next;
            if (executor.batches() > 0) {
                next = current.nextBeside(underWay);
            } else if (const Step step = current.next(); std::holds_alternative<Finish>(step)) {
                m_finish = std::get<Finish>(step);
            } else {
                next = std::get<PlannedRun>(step);
            }
            if (!next)
                return;
            std::vector<RunRequest> requests;
            requests.push_back(requestFor(*next));
            underWay.push_back(*next);
            if (const auto partner =
                    m_runsInPairs ? current.partnerOfLast(underWay) : std::nullopt) {
                requests.push_back(requestFor(*partner));
                m_pending[requests[0].runId].partnerId = requests[1].runId;
                m_pending[requests[1].runId].partnerId = requests[0].runId;
            }
            requests.front().checksStart = m_mustCheckStart;
            requests.front().probesStepping = m_mustProbe;
            showRun(requests.front().runId);
            executor.submit(std::move(requests));
        }
    }

    void sendSharedLaunch(RunExecutor &executor, const std::vector<PlannedRun> &runs)
    {
        std::vector<RunRequest> requests;
        for (const PlannedRun &run : runs)
            requests.emplace_back(requestFor(run)).sharesLaunch = true;
        if (requests.empty())
            return;
        if (runs.size() > 1)
            m_publisher.announce(activity(), Tr::tr("One launch measures %n setting(s).", nullptr,
                                                    std::ssize(runs)));
        requests.front().checksStart = m_mustCheckStart;
        showRun(requests.front().runId);
        executor.submit(std::move(requests));
    }

    RunRequest requestFor(const PlannedRun &planned)
    {
        double left = m_config.search.maxSeconds.value_or(1e12) - history().spent.seconds;
        double longest = 0;
        for (const Trial &trial : history().trials) {
            left -= trial.seconds;
            longest = std::max(longest, trial.value ? trial.seconds : 0);
        }
        const qint64 id = m_nextId++;
        m_pending[id] = {planned};
        // A run that hangs must not carry the session far past max_time.
        RunRequest request{
            id,
            planned,
            m_config.space.setting(planned.point),
            m_config.output.saveLogs ? logFolderOf(history().session.path, id) : QString(),
            std::min(m_config.benchmark.timeoutSeconds, std::max({left, 2 * longest, 1.0})),
            longest};
        if (planned.phase == Phase::Search)
            request.rival = m_progress.best;
        if (planned.phase == Phase::Validation)
            request.overlay = Deployment::of(history(), request.setting).confined;
        request.checksEffect =
            planned.phase == Phase::Validation && m_makesChecks && !m_isSilent
            && explain::canShowEffect(request.setting)
            && std::exchange(m_checkedWinner, request.setting) != request.setting;
        // If a run has worked without printing the library's version, the version has to be asked
        // for.
        m_pending[id].asksForVersion =
            !m_hasAskedForVersion && longest > 0 && needsVersion(history());
        if (m_pending[id].asksForVersion)
            request.overlay = overlaid(request.overlay, versionRequest(history()));
        if (m_mustReadConfFiles)
            request.checkConfFiles = std::bind_front(checkConfFiles, history());
        return request;
    }

    void stopFor(const Result<void> &stored)
    {
        if (stored)
            return;
        m_problem = m_problem.value_or(stored.error());
        m_publisher.announce(Activity::Stopping, {});
    }

    void learnVersion(const NewRun &record)
    {
        m_hasAskedForVersion =
            m_hasAskedForVersion || (m_pending[record.run.id].asksForVersion && record.run.value);
        if (const QString version = needsVersion(history()) ? versionIn(record.details) : QString();
            !version.isEmpty())
            stopFor(m_recorder.note(LibraryKey, version));
        m_config.search.exportable = exportableOf(history());
    }

    LiveRun &showRun(qint64 id)
    {
        std::vector<LiveRun> &runs = m_publisher.state().runs;
        if (const auto shown = std::ranges::find(runs, id, &LiveRun::id); shown != runs.end())
            return *shown;
        const PlannedRun &planned = m_pending[id].planned;
        return runs.emplace_back(LiveRun{id, planned.phase, m_config.space.setting(planned.point)});
    }

    void hideRun(qint64 id)
    {
        std::erase_if(m_publisher.state().runs, [&](const LiveRun &run) { return run.id == id; });
    }

    SessionProgress progressAt(qint64 id)
    {
        SessionProgress progress = m_progress;
        progress.runId = id;
        progress.phase = m_pending[id].planned.phase;
        progress.setting = m_config.space.setting(m_pending[id].planned.point);
        return progress;
    }

    void take(const RunExecutor::RunQueued &report)
    {
        if (std::exchange(showRun(report.runId).whereabouts, report.reason) != report.reason)
            m_observer.remark(report.reason);
    }

    void take(const RunExecutor::ConfFilesRead &report)
    {
        if (!std::exchange(m_mustReadConfFiles, false))
            return;
        stopFor(m_recorder.note(ConfFilesKey, report.files.encoded()));
        if (const QStringList paths = confFilesReadBy(history(), report.files).paths();
            !paths.isEmpty())
            m_observer.remark(
                Tr::tr(
                    "The ranks read %1. Its variables are part of the baseline, and of the export.")
                    .arg(paths.join(", "_L1)));
    }

    void take(const RunExecutor::StartChecked &report)
    {
        m_mustCheckStart = false;
        m_hasNews = true;
        const CheckedStart &checked = report.checked;
        m_isSilent = checked.log.isEmpty();
        if (m_isSilent)
            return;
        const QString &database = history().session.path;
        stopFor(m_recorder.note(StartCheckKey, checked.check.encoded()));
        stopFor(writeAtomically(explain::startCheckLogOf(database), checked.log.toUtf8()));
        const explain::Finding *obstacle = checked.obstacleTo(m_config);
        if (obstacle && m_config.startPolicy == StartPolicy::Stop) {
            m_problem = stopBecauseOf(*obstacle, database);
            return m_publisher.announce(Activity::Pausing, {});
        }
        for (const QString &warning : SessionHealth{checked.check.findings}.warnings())
            m_observer.remark(warning);
    }

    void take(const RunExecutor::EffectChecked &report)
    {
        stopFor(m_recorder.note(EffectCheckKey, report.check.encoded()));
    }

    void take(const RunExecutor::RunStarted &report)
    {
        LiveRun &shown = showRun(report.runId);
        shown.startedMs = QDateTime::currentMSecsSinceEpoch();
        shown.whereabouts = report.nodes.join(u',');
        if (m_progress.runsPlanned == 0)
            m_progress = progressOf(history());
        m_observer.runStarts(progressAt(report.runId));
    }

    void take(const RunExecutor::RunOutput &report)
    {
        m_publisher.addOutput(report.runId, report.bytes);
        m_observer.output(report.stream, report.bytes);
    }

    void take(RunExecutor::RunFinished &report)
    {
        Run &run = report.record.run;
        Pending &pending = m_pending[run.id];
        // A scheduler or a shutdown signals the benchmark and Ringside together, so a failure at
        // that moment is not the setting's fault.
        if (run.state != RunState::Ok && shouldStop())
            overrule(report.record, RunState::Interrupted,
                     Tr::tr("The session was stopped during this run."));
        else if (run.state != RunState::Ok && pending.isSkipped)
            overrule(report.record, RunState::Skipped, Tr::tr("The run was skipped."));
        // Half a pair says nothing about the gain, so it counts only once the other half is there.
        const bool opensPair = pending.partnerId > run.id;
        run.setAside = run.state == RunState::Skipped
                           ? run.phase != Phase::Search
                           : opensPair && run.isFinished() && run.state != RunState::WrongResults;
        const bool closesPair = !opensPair && run.isFinished() && !run.setAside;
        // Time in Slurm's queue does not count against the session's budget, and runs that share a
        // launch have its time among them.
        if (!m_runsInPairs && !history().sharesLaunches())
            run.overheadSeconds =
                std::max(0.0, double(m_sinceLastRun.nsecsElapsed()) / 1e9 - run.seconds);
        m_sinceLastRun.start();
        pending.hasEnded = true;
        hideRun(run.id);
        if (const Result<void> stored = m_recorder.add(report.record, pending.planned.point,
                                                       closesPair ? pending.partnerId : 0);
            !stored)
            return stopFor(stored);
        learnVersion(report.record);
        m_allocationFailures = run.state == RunState::Interrupted ? m_allocationFailures : 0;
        if (run.state == RunState::Ok && activity() == Activity::Running)
            m_publisher.state().note.clear();
        const std::optional<double> best = std::exchange(m_progress, progressOf(history())).best;
        m_observer.runEnded(progressAt(run.id), run);
        if (run.phase == Phase::Baseline && run.value && history().trials.size() == 1) {
            if (const QString room = SessionHealth::of(history(), std::array{run.id}).headroom();
                !room.isEmpty())
                m_observer.remark(room);
        }
        // The advice is kept up to date, so that even a killed session leaves some, and never any
        // that has since proved wrong or unreliable.
        if (best != m_progress.best || run.hasWrongResults() || run.phase != Phase::Search)
            publishAdvice(history());
    }

    void take(const RunExecutor::BatchFinished &report)
    {
        for (const qint64 id : report.runIds) {
            m_pending.erase(id);
            hideRun(id);
        }
        m_hasNews = true;
        if (!report.failure || report.failure->problem.cause.isEmpty() || isEnding())
            return;
        const Problem &problem = report.failure->problem;
        if (report.failure->kind == AllocationFailure::Kind::TimeLimit) {
            m_observer.timeIsUp();
            return m_publisher.announce(Activity::Pausing, problem.cause);
        }
        if (report.failure->kind == AllocationFailure::Kind::Transient
            && ++m_allocationFailures < MostAllocationFailures * m_config.nodes.parallel) {
            m_backOff.setRemainingTime(qint64(250) << std::min(2 * m_allocationFailures, 8));
            m_sinceLastRun.start();
            return m_publisher.announce(activity(), Tr::tr("%1 Trying again.").arg(problem.cause));
        }
        m_problem = problem;
        m_publisher.announce(Activity::Pausing, {});
    }

    SessionRecorder m_recorder;
    std::vector<Hint> m_hints;
    SessionLock &m_lock;
    const SessionOptions &m_options;
    SessionObserver &m_observer;
    LiveStatePublisher &m_publisher;
    Config m_config;
    std::vector<SessionRequest> m_requests;
    std::map<qint64, Pending> m_pending;
    std::optional<Finish> m_finish;
    std::optional<Problem> m_problem;
    SessionProgress m_progress;
    QElapsedTimer m_sinceLastRun;
    QDeadlineTimer m_backOff;
    qint64 m_nextId = 0;
    int m_allocationFailures = 0;
    bool m_runsInPairs = false;
    bool m_mustReadConfFiles = true;
    bool m_makesChecks = false;
    bool m_mustCheckStart = false;
    bool m_mustProbe = false;
    bool m_isSilent = false; ///< It is true if the benchmark gives no debug output when asked to.
    Setting m_checkedWinner;
    bool m_hasAskedForVersion = false;
    bool m_hasNews = true; ///< It is true if the planner may have a new answer.
};

} // namespace

QString jobNameOf(const SessionInfo &info)
{
    return u"ringside-%1"_s.arg(info.started.toMSecsSinceEpoch(), 0, 36);
}

Result<Session> tuneSession(Session session, SessionLock &lock, const SessionOptions &options,
                            SessionObserver &observer, LiveStatePublisher &publisher)
{
    session.isLive = false;
    const Result<std::vector<PriorRun>> priorRuns = readPriorRuns(session);
    if (!priorRuns)
        return fail(priorRuns.error());
    WorkloadRuns history = WorkloadRuns::of(std::move(session));
    if (!history.fitsConfig)
        return fail(history.session.path, Tr::tr("Some stored runs lie outside the stored config."),
                    Tr::tr("Start a new session, and name this file under warm_start."));
    std::vector<Hint> hints = hintsFor(history.space, *priorRuns);
    return Tuner(std::move(history), std::move(hints), lock, options, observer, publisher).run();
}

} // namespace ringside
