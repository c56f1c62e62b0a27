#include "tuning/remote/session_job.h"

#include "base/files.h"
#include "base/shell.h"
#include "store/scan_record.h"
#include "store/session_lock.h"
#include "store/session_secrets.h"
#include "tuning/session/session_setup.h"
#include <QStandardPaths>

namespace ringside {
namespace {

using JobStage = SessionJob::Stage;
constexpr Names<JobStage, 4> jobStageNames{{{{JobStage::Submitted, "submitted"},
                                             {JobStage::Cancelled, "cancelled"},
                                             {JobStage::OutOfTime, "out-of-time"},
                                             {JobStage::Over, "over"}}}};

/// One job may be lost to a failed node, but a second without a run shows that none will ever fit.
constexpr int MostIdleJobs = 2;

QString jobFileOf(const QString &database)
{
    return QFileInfo(database).dir().filePath(u"batch.json"_s);
}

/// Passes a session's events on, and stops it at the deadline.
class DeadlineObserver : public SessionObserver
{
public:
    DeadlineObserver(SessionObserver &inner, QDeadlineTimer deadline)
        : m_inner(inner), m_deadline(deadline)
    {
    }

    void began(const WorkloadRuns &history) override { m_inner.began(history); }
    void runEnded(const SessionProgress &progress, const Run &run) override
    {
        m_inner.runEnded(progress, run);
    }
    void remark(const QString &text) override { m_inner.remark(text); }
    void timeIsUp() override { m_isTimeUp = true; }
    bool shouldStop() override
    {
        m_isTimeUp = m_isTimeUp || m_deadline.hasExpired();
        return m_inner.shouldStop() || m_deadline.hasExpired();
    }

    bool isTimeUp() const { return m_isTimeUp; }

private:
    SessionObserver &m_inner;
    QDeadlineTimer m_deadline;
    bool m_isTimeUp = false;
};

/// Returns the moment that leaves a job the time to end its run and to submit the next job.
QDeadlineTimer deadlineOf(const Config &config)
{
    const std::optional<double> limit = config.nodes.request.limitSeconds;
    return limit ? QDeadlineTimer(qint64(1000 * (*limit - std::min(0.15 * *limit, 60.0))))
                 : QDeadlineTimer(QDeadlineTimer::Forever);
}

} // namespace

std::optional<SessionJob> SessionJob::of(const QString &database)
{
    static const QRegularExpression plainId(uR"(\A[^-\s]\S*\z)"_s);
    const QJsonObject json = readJsonObject(jobFileOf(database));
    const BatchSystem *system = batchSystems().find(json[u"system"].toString());
    const std::optional<Stage> stage = jobStageNames.value(json[u"stage"].toString());
    // The job of a folder that was copied works on the original.
    if (!system || !stage || !json[u"id"].toString().contains(plainId)
        || QFileInfo(json[u"database"].toString()) != QFileInfo(database))
        return std::nullopt;
    return SessionJob{{system, json[u"id"].toString()},
                      *stage,
                      json[u"number"].toInt(),
                      json[u"runs_before"].toInteger(),
                      json[u"idle_jobs"].toInt()};
}

Result<void> SessionJob::save(const QString &database) const
{
    return writeAtomically(jobFileOf(database),
                           QJsonDocument({{u"database"_s, QFileInfo(database).absoluteFilePath()},
                                          {u"system"_s, job.system->name},
                                          {u"id"_s, job.id},
                                          {u"stage"_s, jobStageNames.name(stage)},
                                          {u"number"_s, number},
                                          {u"runs_before"_s, runsBefore},
                                          {u"idle_jobs"_s, idleJobs}})
                               .toJson());
}

std::optional<Config> batchConfigOf(const QString &database, const Overrides &overrides)
{
    const Result<std::vector<Session>> parts = partsToResume(database);
    if (!parts)
        return std::nullopt;
    // The last part of a study has the most nodes.
    SessionInfo info = parts->back().info;
    info.overrides.insert(overrides);
    std::optional<Config> config = storedConfig(info).config;
    if (!config || !config->nodes.batch)
        return std::nullopt;
    config->workFolder = info.workFolder;
    config->secrets.insert(rememberedSecrets(database));
    return config;
}

Result<PreparedHost> submittingHost(const QString &database, const Config &config)
{
    // The set-up is meant for the nodes, and may fail elsewhere.
    if (config.place.setup.isEmpty()
        || !QStandardPaths::findExecutable(config.nodes.batch->state.first()).isEmpty())
        return PreparedHost::here(QFileInfo(database).absolutePath());
    return PreparedHost::prepare(localHost(), config.hostSetup(), config.workFolder,
                                 [] { return false; });
}

Result<SessionJob> submitSession(const QString &database, const SessionJob *cutShort)
{
    const Result<std::vector<Session>> parts = partsToResume(database);
    const std::optional<Config> config = batchConfigOf(database);
    if (!parts || !config)
        return parts ? fail(database, Tr::tr("Its config names no batch system."))
                     : fail(parts.error());
    SessionJob next{.number =
                        SessionJob::of(database).value_or(SessionJob{.number = 0}).number + 1};
    for (const Session &part : *parts)
        next.runsBefore += std::ranges::count_if(part.runs, &Run::isFinished);
    next.idleJobs =
        cutShort && cutShort->runsBefore == next.runsBefore ? cutShort->idleJobs + 1 : 0;
    if (next.idleJobs >= MostIdleJobs)
        return fail(
            {},
            Tr::tr("%n job(s) in a row ended before a run was finished.", nullptr, next.idleJobs),
            Tr::tr("Give them more time: %1")
                .arg(u"ringside tune --resume %1 --set batch.time_limit=TIME"_s.arg(
                    shellQuote(database))));

    NodeRequest request = config->nodePolicy().request;
    request.jobName = jobNameOf(parts->front().info);
    // A scan can only go on with the nodes that it began with.
    if (const QString nodes = parts->front().info.overrides.value(ScanNodesKey); !nodes.isEmpty()) {
        const int each = request.ranks.value_or(1)
                         / std::max(1, request.wanted.isEmpty() ? request.nodes.value_or(1)
                                                                : int(request.wanted.size()));
        request.wanted = nodes.split(u',');
        request.ranks = std::max(1, each) * int(request.wanted.size());
    }
    Secrets secrets;
    for (const QString &name : config->secretNames) {
        if (const QString value =
                config->secrets.value(name, qEnvironmentVariable(name.toUtf8().constData()));
            !value.isEmpty())
            secrets.insert(name, value);
    }
    const QFileInfo file(database);
    const QString lines = u"exec %1 >> %2 2>&1\n"_s.arg(
        shellJoin({agentProgram(), u"queue"_s, file.absoluteFilePath(), u"--work"_s, u"--trust"_s}),
        shellQuote(file.absoluteDir().filePath(u"session.log"_s)));
    return submittingHost(database, *config)
        .and_then([&](const PreparedHost &host) {
            return BatchJob::submit(*config->nodes.batch, host, request, file.absolutePath(), lines,
                                    secrets);
        })
        .and_then([&](const BatchJob &job) {
            next.job = job;
            return next.save(database);
        })
        .map([&] { return next; });
}

Result<void> cancelSession(const QString &database, const PreparedHost &host)
{
    std::optional<SessionJob> record = SessionJob::of(database);
    if (!record || !record->mayBeAlive())
        return {};
    record->stage = JobStage::Cancelled;
    return record->save(database).and_then([&] {
        SessionLock::send(database, {}, SessionLock::Role::Writer);
        const Result<void> cancelled = record->job.cancel(host);
        return cancelled || record->job.state(host).phase != JobState::Phase::Ended
                   ? cancelled
                   : Result<void>();
    });
}

Result<void> workInJob(const QString &database, SessionObserver &observer)
{
    const std::optional<Config> config = batchConfigOf(database);
    if (!config)
        return fail(database, Tr::tr("Its config names no batch system."));
    const SessionOptions options{.deadline = deadlineOf(*config)};
    DeadlineObserver own(observer, options.deadline);
    // The lock is given up before the next job is submitted, since that may start at once.
    const Result<Session> ended =
        SessionLock::take(database).and_then([&](const std::unique_ptr<SessionLock> &lock) {
            return runSession(database, *lock, options, own);
        });
    const Result<void> outcome = ended.map([](const Session &) {});
    std::optional<SessionJob> record = SessionJob::of(database);
    if (!record)
        return outcome;
    const bool isDone = ended
                        && (ended->info.status == SessionStatus::Completed
                            || ended->info.status == SessionStatus::Failed);
    const bool mayGoOn = !isDone && record->stage == JobStage::Submitted;
    // A signal may come from the time limit or from a person, and only the system knows which.
    if (mayGoOn && !own.isTimeUp() && observer.shouldStop()
        && !record->job.state(PreparedHost::here(u"/"_s)).isCutShort)
        return outcome;
    const bool goesOn = mayGoOn && (own.isTimeUp() || observer.shouldStop());
    if (const Result<SessionJob> next =
            goesOn ? submitSession(database, &*record) : Result<SessionJob>();
        goesOn) {
        observer.remark(next ? Tr::tr("The session goes on in %1 job %2.")
                                   .arg(next->job.system->title, next->job.id)
                             : next.error().text());
        if (next)
            return {};
    }
    record->stage = goesOn ? JobStage::OutOfTime : JobStage::Over;
    const Result<void> saved = record->save(database);
    return outcome ? saved : outcome;
}

} // namespace ringside
