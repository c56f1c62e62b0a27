#include "tuning/session/tuner.h"

#include "base/files.h"
#include "base/format.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/wording.h"
#include "tuning/session/benchmark_run.h"
#include "tuning/session/session_setup.h"
#include "tuning/session/warm_start.h"
#include "tuning/store/results_file.h"
#include "tuning/store/results_writer.h"
#include "tuning/store/session_builder.h"
#include "tuning/store/session_lock.h"

#include <QElapsedTimer>

namespace ringside {
namespace {

/// What asking a finished session for more implies for its other limits.
Overrides extended(const Session &session, Overrides wishes)
{
    const auto asks = [&](const char *key) {
        return wishes.contains("optimization."_L1 + QLatin1StringView(key));
    };
    if (session.info.status != SessionStatus::Completed)
        return wishes;
    if (asks("max_iterations") || asks("max_runs") || asks("max_time")) {
        wishes.insert(u"optimization.early_stopping_patience"_s, u"0"_s);
        if (!asks("max_iterations"))
            wishes.insert(u"optimization.max_iterations"_s, {});
    } else if (asks("validation_runs")) {
        const auto searched = std::ranges::count_if(session.runs, [](const Run &run) {
            return run.phase == Phase::Search && run.isFinished() && !run.setAside;
        });
        wishes.insert(u"optimization.max_iterations"_s,
                      QString::number(std::max<qint64>(1, searched)));
        wishes.insert(u"optimization.max_runs"_s, {});
        wishes.insert(u"optimization.max_time"_s, {});
    }
    return wishes;
}

class Tuner
{
public:
    Tuner(Study study, Config config, const SessionLock &lock, SessionObserver &observer)
        : m_study(std::move(study)), m_config(std::move(config)), m_lock(lock),
          m_observer(observer), m_writer(m_study.session.path, [this] { return keepWaiting(); })
    {
        m_progress.unit = m_study.unit();
        for (const Trial &trial : m_study.trials)
            noteValue(trial.value);
    }

    Result<Session> run()
    {
        m_observer.began(m_study);
        if (info().status == SessionStatus::Completed) {
            if (std::holds_alternative<Finish>(planner().next())) {
                m_observer.remark(Tr::tr("The session is complete. To go on, raise --iterations, "
                                         "--max-runs or --validation-runs."));
                return writeBestConfig().map([&] { return m_study.session; });
            }
            m_config.search.look = ++info().look;
        }
        Result<void> outcome = conclude(SessionStatus::Running).and_then([&] { return loop(); });
        // Also after an error, since the runs so far may still give an answer.
        const Result<void> written = writeBestConfig();
        return outcome.and_then([&] { return written; }).map([&] { return m_study.session; });
    }

private:
    SessionInfo &info() { return m_study.session.info; }
    Planner planner() const
    {
        return {m_config.space, m_config.search, m_study.trials, m_study.spent};
    }
    bool shouldStop() { return m_observer.shouldStop() || m_lock.stopWasRequested(); }

    bool keepWaiting()
    {
        if (++m_waits == 10)
            m_observer.remark(
                Tr::tr("Another program holds the database. Waiting for it to let go."));
        return m_waits < 10 || !shouldStop();
    }

    bool noteValue(std::optional<double> value)
    {
        const bool record =
            value && (!m_progress.best || isBetter(*value, *m_progress.best, info().direction));
        if (record)
            m_progress.best = value;
        return record;
    }

    Result<void> loop()
    {
        m_sinceLastRun.start();
        while (!shouldStop()) {
            const Planner current = planner();
            const Step step = current.next();
            if (const auto *finish = std::get_if<Finish>(&step))
                return finishWith(*finish);
            if (const Result<void> stored = makeRun(std::get<PlannedRun>(step), current); !stored)
                return stored;
        }
        return conclude(SessionStatus::Interrupted);
    }

    /// A run that hangs must not carry the session far past max_time.
    double timeoutSeconds() const
    {
        double left = m_config.search.maxSeconds.value_or(1e12) - m_study.spent.seconds;
        double longest = 0;
        for (const Trial &trial : m_study.trials) {
            left -= trial.seconds;
            longest = std::max(longest, trial.value ? trial.seconds : 0);
        }
        return std::min(m_config.benchmark.timeoutSeconds, std::max({left, 2 * longest, 1.0}));
    }

    Result<void> makeRun(const PlannedRun &planned, const Planner &current)
    {
        const int left = std::max(1, current.runsLeft());
        m_progress.runId = m_writer.nextRunId();
        m_progress.phase = planned.phase;
        m_progress.setting = m_config.space.setting(planned.point);
        m_progress.runsDone = int(m_study.trials.size()) + m_study.spent.runs;
        m_progress.runsPlanned = m_progress.runsDone + left;
        const std::optional<double> each = current.secondsPerRun();
        m_progress.secondsLeft = each ? std::optional(*each * left) : std::nullopt;
        m_observer.runStarts(m_progress);

        const QString logs =
            QFileInfo(m_study.session.path)
                .dir()
                .filePath(u"test_outputs/run_%1"_s.arg(m_progress.runId, 4, 10, QChar(u'0')));
        NewRun record = runBenchmark(
            m_config, m_progress.setting, m_site,
            {.folder = QFileInfo(info().workFolder).isDir() ? info().workFolder : u"."_s,
             .timeoutSeconds = timeoutSeconds(),
             .heldFd = m_lock.runDescriptor(),
             .shouldStop = [this] { return shouldStop(); },
             .onOutput = [this](Stream stream,
                                const QByteArray &bytes) { m_observer.output(stream, bytes); }},
            m_config.output.saveLogs ? logs : QString());
        record.run.id = m_progress.runId;
        record.run.phase = planned.phase;
        record.run.overheadSeconds =
            std::max(0.0, double(m_sinceLastRun.nsecsElapsed()) / 1e9 - record.run.seconds);
        m_sinceLastRun.start();
        return store(record, planned.point, left - 1);
    }

    Result<void> store(const NewRun &record, const Point &point, int runsLeft)
    {
        m_waits = 0;
        Result<void> stored =
            m_writer.commit([&](ResultsWriter &writer) { writer.addRun(info().id, record); });
        if (!stored) {
            const QString result =
                record.run.value ? exactNumber(*record.run.value) : record.run.reason;
            m_observer.remark(
                Tr::tr("Run %1 could not be stored. With %2 it gave: %3")
                    .arg(QString::number(record.run.id), describeSetting(record.setting), result));
            stored.error().fix += u' ' + Tr::tr("Then go on with tune --resume.");
            return stored;
        }
        SessionBuilder(m_study.session).add(record);
        m_study.addLastRun(point);
        if (record.run.value && m_study.workload.maxBytes == 0 && record.workload.maxBytes > 0)
            m_study.workload = record.workload;
        const bool isRecord = noteValue(record.run.value);
        m_progress.runsDone += record.run.isFinished() ? 1 : 0;
        m_progress.secondsLeft = planner().secondsPerRun().value_or(0) * runsLeft;
        m_observer.runEnded(m_progress, record.run);
        // So that even a killed session leaves advice, and never one that has since proved wrong.
        if (isRecord || record.run.state == RunState::WrongResults)
            writeBestConfig();
        return {};
    }

    Result<void> finishWith(const Finish &finish)
    {
        const std::span blameless = std::span(m_study.trialRunIds).last(finish.blameless);
        const Result<void> marked = m_writer.commit([&](ResultsWriter &writer) {
            for (const qint64 id : blameless)
                writer.setAside(id);
        });
        if (!marked)
            return marked;
        const bool failed =
            finish.reason == Stop::NothingWorked || finish.reason == Stop::SetupBroken;
        return conclude(failed ? SessionStatus::Failed : SessionStatus::Completed, finish.reason,
                        finish.winner.empty()
                            ? std::nullopt
                            : std::optional(m_config.space.setting(finish.winner)));
    }

    Result<void> conclude(SessionStatus status, std::optional<Stop> stop = {},
                          std::optional<Setting> winner = {})
    {
        info().status = status;
        info().stop = stop;
        info().winner = std::move(winner);
        info().ended =
            status == SessionStatus::Running ? QDateTime() : QDateTime::currentDateTime();
        return m_writer.commit([&](ResultsWriter &writer) { writer.putSession(info()); });
    }

    Result<void> writeBestConfig()
    {
        const Answer answer = answerOf(m_study);
        const QString path = bestConfigPath(m_study.session.path);
        if (answer.outcome != Outcome::NoResult)
            return writeAtomically(path, envExport(m_study, answer).toUtf8());
        QFile::remove(path);
        return {};
    }

    Study m_study;
    Config m_config;
    const SessionLock &m_lock;
    SessionObserver &m_observer;
    ResultsWriter m_writer;
    LaunchSite m_site = LaunchSite::here();
    SessionProgress m_progress;
    QElapsedTimer m_sinceLastRun;
    int m_waits = 0;
};

} // namespace

Result<Session> runSession(const QString &path, const Overrides &overrides,
                           SessionObserver &observer)
{
    const auto lock = SessionLock::take(path);
    if (!lock)
        return fail(lock.error());
    Result<Session> session = sessionToResume(path);
    if (!session)
        return session;
    session->isLive = false;
    session->info.overrides.insert(extended(*session, overrides));
    Result<Config> config = storedConfig(session->info).result();
    if (!config)
        return fail(config.error());
    const Result<std::vector<PriorRun>> priorRuns = readPriorRuns(*session);
    if (!priorRuns)
        return fail(priorRuns.error());
    config->search.hints = hintsFor(config->space, *priorRuns);
    session->info.method = methodNames.name(config->search.method);

    Study study = Study::of(std::move(*session));
    if (!study.fitsConfig)
        return fail(path, Tr::tr("Some stored runs lie outside the stored config."),
                    Tr::tr("Start a new session, and name this file under warm_start."));
    return Tuner(std::move(study), std::move(*config), **lock, observer).run();
}

QString bestConfigPath(const QString &database)
{
    return QFileInfo(database).dir().filePath(u"best_config.txt"_s);
}

} // namespace ringside
