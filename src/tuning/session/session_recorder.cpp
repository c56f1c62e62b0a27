#include "tuning/session/session_recorder.h"

#include "base/files.h"
#include "base/format.h"
#include "store/session_builder.h"
#include "store/session_secrets.h"
#include "tuning/analysis/wording.h"
#include "tuning/session/likeness.h"
#include "tuning/session/observer.h"

namespace ringside {

SessionRecorder::SessionRecorder(WorkloadRuns history, SessionObserver &observer,
                                 std::function<bool()> shouldStop)
    : m_history(std::move(history)), m_observer(observer), m_shouldStop(std::move(shouldStop)),
      m_writer(m_history.session.path, [this] { return keepWaiting(); })
{
    // This file reserves disk space for storing the run that finds the disk full, and for reporting
    // that.
    Random random(0);
    // The bytes are random, so that no file system can compress them.
    QByteArray noise(1 << 19, Qt::Uninitialized);
    std::ranges::generate(noise, [&] { return char(random.below(256)); });
    if (!writeQuickly(reservePath(), noise))
        QFile::remove(reservePath());
}

SessionRecorder::~SessionRecorder()
{
    QFile::remove(reservePath());
}

QString SessionRecorder::reservePath() const
{
    return hiddenCompanion(m_history.session.path, u"reserve"_s);
}

bool SessionRecorder::keepWaiting()
{
    if (++m_waits == 10)
        m_observer.remark(Tr::tr("Another program holds the database. Waiting for it to let go."));
    return m_waits < 10 || !m_shouldStop();
}

Result<void> SessionRecorder::reconfigure(const Overrides &overrides, const QString &home)
{
    if (const Result<void> alike = checkLikeness({&m_history.session, 1}, overrides); !alike)
        return alike;
    SessionInfo changed = info();
    changed.overrides.insert(overrides);
    return storedConfig(changed, home).result().map([&](Config config) {
        rememberSecrets(m_history.session.path, config.secrets);
        config.secrets = rememberedSecrets(m_history.session.path);
        m_history.session.info = changed;
        m_history.session.info.method = methodNames.name(config.search.method);
        m_history.config = config;
    });
}

Result<void> SessionRecorder::note(QLatin1StringView key, const QString &value)
{
    m_history.session.info.overrides.insert(key, value);
    if (key == LibraryKey)
        m_history.sample.library = value;
    return m_writer.commit([&](ResultsWriter &writer) { writer.putSession(info()); });
}

void SessionRecorder::addLook()
{
    ++m_history.session.info.look;
    if (m_history.config)
        m_history.config->search.look = info().look;
}

Result<void> SessionRecorder::conclude(SessionStatus status, std::optional<Stop> stop,
                                       std::optional<Setting> winner)
{
    SessionInfo &own = m_history.session.info;
    own.status = status;
    own.stop = stop;
    own.winner = std::move(winner);
    own.ended = status == SessionStatus::Running ? QDateTime() : QDateTime::currentDateTime();
    return m_writer.commit([&](ResultsWriter &writer) { writer.putSession(own); });
}

Result<void> SessionRecorder::finishWith(const Finish &finish)
{
    const std::span blameless = std::span(m_history.trialRunIds).last(finish.blameless);
    const Result<void> marked = m_writer.commit([&](ResultsWriter &writer) {
        for (const qint64 id : blameless)
            writer.setAside(id);
    });
    if (!marked)
        return marked;
    const bool failed = finish.reason == Stop::NothingWorked || finish.reason == Stop::SetupBroken;
    return conclude(failed ? SessionStatus::Failed : SessionStatus::Completed, finish.reason,
                    finish.winner.empty() ? std::nullopt
                                          : std::optional(m_history.space.setting(finish.winner)));
}

Result<void> SessionRecorder::add(const NewRun &record, const Point &point, qint64 partnerId)
{
    m_waits = 0;
    const auto write = [&](ResultsWriter &writer) {
        writer.addRun(info().id, record);
        if (partnerId != 0)
            writer.setAside(partnerId, false);
    };
    Result<void> stored = m_writer.commit(write);
    if (!stored)
        stored.error().fix += u' ' + Tr::tr("Then go on with tune --resume.");
    if (!stored && !(QFile::remove(reservePath()) && m_writer.commit(write))) {
        const QString result =
            record.run.value ? exactNumber(*record.run.value) : record.run.reason;
        m_observer.remark(
            Tr::tr("Run %1 could not be stored. With %2 it gave: %3")
                .arg(QString::number(record.run.id), describeSetting(record.setting), result));
        return stored;
    }
    std::vector<Run> &runs = m_history.session.runs;
    const bool isLast = runs.empty() || runs.back().id < record.run.id;
    // Some runs need everything worked out again: the first good run says what the session runs on,
    // and any run can move the blame for wrong results.
    const bool changesOthers =
        record.run.hasWrongResults() || !m_history.rulings.empty()
        || (record.run.value && std::ranges::none_of(runs, &Run::canBeRanked));
    SessionBuilder(m_history.session).add(record);
    if (isLast && partnerId == 0 && !changesOthers
        && !(m_history.config && m_history.config->needsCurves())) {
        m_history.addLastRun(point);
    } else {
        std::ranges::sort(runs, {}, &Run::id);
        if (partnerId != 0)
            std::ranges::find(runs, partnerId, &Run::id)->setAside = false;
        std::optional<Config> config = std::move(m_history.config);
        m_history = WorkloadRuns::of(std::move(m_history.session));
        m_history.config = std::move(config);
    }
    if (record.run.value && m_history.workload.maxBytes == 0 && record.workload.maxBytes > 0)
        m_history.adoptWorkload(record.workload);
    return stored;
}

} // namespace ringside
