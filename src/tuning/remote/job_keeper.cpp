#include "tuning/remote/job_keeper.h"

#include "cluster/schedulers/poll_clock.h"
#include "store/results_file.h"
#include "store/session_lock.h"
#include "tuning/remote/session_job.h"
#include "tuning/remote/session_news.h"
#include "tuning/session/session_setup.h"

#include <QThread>

namespace ringside {
namespace {

class JobKeeper
{
public:
    JobKeeper(QString database, PreparedHost host, SessionLock &lock, SessionObserver &observer)
        : m_database(std::move(database)), m_host(std::move(host)), m_lock(lock),
          m_observer(observer), m_publisher(m_database, observer),
          m_news(m_database, observer, false)
    {
    }

    Result<void> run(const RemoteOptions &options)
    {
        if (Result<Session> session = sessionToResume(m_database);
            session && !session->info.isScan())
            m_observer.began(WorkloadRuns::of(std::move(*session)));
        newRuns();
        const Result<void> outcome = begin(options).and_then(
            [&](bool hasJob) { return hasJob ? follow() : Result<void>(); });
        if (!outcome)
            m_publisher.close(LiveState::Activity::Failed, outcome.error().message());
        else if (!isWritten() && readLiveState(m_database).activity == LiveState::Activity::Waiting)
            m_publisher.close(LiveState::Activity::Ended, {});
        return outcome;
    }

private:
    using Stage = SessionJob::Stage;

    bool isWritten() const
    {
        return SessionLock::state(m_database, SessionLock::Role::Writer)
               == SessionLock::State::Held;
    }

    Result<void> change(const Overrides &overrides) const
    {
        if (overrides.isEmpty())
            return {};
        if (isWritten())
            return SessionLock::send(m_database, {SessionRequest::Kind::Change, 0, overrides},
                                     SessionLock::Role::Writer);
        return SessionLock::take(m_database).and_then([&](const std::unique_ptr<SessionLock> &) {
            return partsToResume(m_database).and_then([&](std::vector<Session> parts) {
                return applyOverrides(parts, overrides);
            });
        });
    }

    /// Returns whether there is a job to follow.
    Result<bool> begin(const RemoteOptions &options)
    {
        const std::optional<SessionJob> known = SessionJob::of(m_database);
        const bool hasJob =
            known && known->mayBeAlive()
            && (isWritten() || known->job.state(m_host).phase != JobState::Phase::Ended);
        if (const Result<void> changed = change(options.overrides); !changed)
            return fail(changed.error());
        const bool isComplete = sessionToResume(m_database).map([](const Session &own) {
            return own.info.status;
        }) == SessionStatus::Completed;
        if (hasJob || options.onlyFollows || (isComplete && options.overrides.isEmpty()))
            return hasJob;
        for (const QString &other : options.after) {
            while (SessionLock::state(other) == SessionLock::State::Held) {
                m_publisher.announce(
                    LiveState::Activity::Waiting,
                    Tr::tr("Waiting for %1 to end.").arg(QFileInfo(other).dir().dirName()));
                if (m_observer.shouldStop() || !m_lock.takeRequests().empty())
                    return false;
                QThread::msleep(200);
            }
        }
        if (isWritten())
            return fail(m_database, Tr::tr("Another session is writing this file."));
        return submit(nullptr).map([] { return true; });
    }

    Result<void> submit(const SessionJob *cutShort)
    {
        // Once the job runs, the live state is its own.
        m_publisher.announce(LiveState::Activity::Waiting, {});
        return submitSession(m_database, cutShort).map([](const SessionJob &) {});
    }

    Result<void> obey()
    {
        using enum SessionRequest::Kind;
        std::vector<SessionRequest> requests = m_lock.takeRequests();
        if (m_observer.shouldStop() && !std::exchange(m_wasAsked, true))
            requests.emplace_back();
        Result<void> outcome;
        for (const SessionRequest &request : requests) {
            // A job that has not begun has no run to finish, so a pause ends it too.
            m_isStopping =
                m_isStopping || request.kind == Stop || (request.kind == Pause && !isWritten());
            if (request.kind == Change)
                change(request.overrides).or_else([&](const Problem &problem) {
                    m_observer.remark(problem.text());
                });
            else if (!m_isStopping)
                SessionLock::send(m_database, request, SessionLock::Role::Writer);
        }
        // This also catches a successor that was submitted in the same moment.
        if (m_isStopping
            && SessionJob::of(m_database).value_or(SessionJob()).stage == Stage::Submitted) {
            outcome = cancelSession(m_database, m_host);
            m_clock = {};
        }
        return outcome;
    }

    std::vector<qint64> newRuns()
    {
        std::vector<qint64> ids;
        const QString stamp = changeStamp(m_database);
        const auto parts = stamp == m_stamp ? std::vector<Session>() : partsToResume(m_database);
        for (const Session &part : parts.value_or(std::vector<Session>())) {
            m_stamp = stamp;
            for (const Run &run : part.runs) {
                if (m_told.insert(run.id).second)
                    ids.push_back(run.id);
            }
        }
        return ids;
    }

    void tellNews()
    {
        if (const std::vector<qint64> ids = newRuns(); !ids.empty())
            m_news.noteRuns(ids);
        if (isWritten())
            m_news.noteLive(readLiveState(m_database));
    }

    /// Asks the system about a job whose process is not at work. Returns its state once it has
    /// ended.
    std::optional<JobState> endOf(const SessionJob &record)
    {
        if (std::exchange(m_jobId, record.job.id) != record.job.id) {
            m_observer.remark(Tr::tr("The session is %1 job %2, and goes on without this process.")
                                  .arg(record.job.system->title, record.job.id));
            m_clock = {};
        }
        if (isWritten())
            m_clock = {};
        if (!m_clock.isDue())
            return std::nullopt;
        const JobState state = record.job.state(m_host);
        if (state.phase != JobState::Phase::Ended && state.phase != JobState::Phase::Running
            && !isWritten())
            m_publisher.announce(LiveState::Activity::Waiting, record.job.describe(state));
        return state.phase == JobState::Phase::Ended ? std::optional(state) : std::nullopt;
    }

    /// Deals with a job that ended without saying how its session stands.
    Result<void> bury(SessionJob record, const JobState &state)
    {
        const bool wasStopped = record.stage == Stage::Cancelled
                                || sessionToResume(m_database).map([](const Session &own) {
                                       return own.info.status;
                                   }) != SessionStatus::Running;
        record.stage =
            state.isCutShort && record.stage == Stage::Submitted ? Stage::OutOfTime : Stage::Over;
        return record.save(m_database).and_then([&]() -> Result<void> {
            m_observer.remark(record.job.describe(state));
            if (wasStopped || record.stage == Stage::OutOfTime)
                return {};
            return fail(m_database, Tr::tr("The job ended before the session did."),
                        Tr::tr("If nobody cancelled it, see job.log and session.log beside that "
                               "file. Its nodes must see that folder and %1.")
                            .arg(agentProgram()));
        });
    }

    Result<void> follow()
    {
        for (; !(m_observer.shouldStop() && m_observer.onlyLeaves()); QThread::msleep(200)) {
            Result<void> outcome = obey();
            const SessionJob record =
                SessionJob::of(m_database).value_or(SessionJob{.stage = Stage::Over});
            tellNews();
            if (record.stage == Stage::Over || (record.stage == Stage::OutOfTime && m_isStopping)) {
                const LiveState live = readLiveState(m_database);
                return live.activity == LiveState::Activity::Failed ? fail({}, live.note) : outcome;
            }
            if (record.stage == Stage::OutOfTime)
                outcome = submit(&record);
            // A job writes its record before it ends, so the record is read once more.
            else if (const std::optional<JobState> state = endOf(record)) {
                if (const auto last = SessionJob::of(m_database);
                    last && last->mayBeAlive() && last->job.id == record.job.id)
                    outcome = bury(*last, *state);
            }
            if (!outcome)
                return outcome;
        }
        return {};
    }

    QString m_database;
    PreparedHost m_host;
    SessionLock &m_lock;
    SessionObserver &m_observer;
    LiveStatePublisher m_publisher;
    SessionNews m_news;
    PollClock m_clock;
    QString m_jobId;
    QString m_stamp;
    std::set<qint64> m_told;
    bool m_wasAsked = false;
    bool m_isStopping = false;
};

} // namespace

Result<Session> keepSessionJob(const QString &database, const Config &config,
                               const RemoteOptions &options, SessionObserver &observer)
{
    return SessionLock::take(database, SessionLock::Role::Keeper)
        .and_then([&](const std::unique_ptr<SessionLock> &lock) {
            return submittingHost(database, config).and_then([&](const PreparedHost &host) {
                return JobKeeper(database, host, *lock, observer).run(options);
            });
        })
        .and_then([&] { return sessionToResume(database); });
}

} // namespace ringside
