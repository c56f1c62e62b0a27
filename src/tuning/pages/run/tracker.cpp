#include "tuning/pages/run/tracker.h"

#include "store/results_file.h"
#include "store/session_lock.h"
#include "tuning/session/session_process.h"

namespace ringside {
namespace {

using Activity = LiveState::Activity;

constexpr std::size_t MostRemembered = 30;

/// Reads a session's state from disk again. The result has no review if its file is gone.
TrackedSession lookAt(TrackedSession session)
{
    session.isHeld = SessionLock::state(session.database) == SessionLock::State::Held;
    session.live = readLiveState(session.database);
    if (const QString stamp = changeStamp(session.database); stamp != session.stamp) {
        session.placement = placementOf(session.database);
        if (const auto reviews = reviewFile(session.database)) {
            session.review = reviews->back().back();
            session.stamp = stamp;
        } else if (!QFileInfo::exists(session.database)) {
            session.review = nullptr;
        }
    }
    return session;
}

} // namespace

bool TrackedSession::isAdrift() const
{
    return !isHeld && placement && placement->stage == Placement::Stage::Running;
}

QString TrackedSession::stateTitle() const
{
    if (isAdrift())
        return Tr::tr("Not connected");
    if (!isHeld && live.activity == Activity::Paused)
        return Tr::tr("Paused");
    if (!isHeld && live.activity == Activity::Failed)
        return Tr::tr("Failed");
    if (!isHeld)
        return review ? review->session().statusTitle() : QString();
    const bool isInQueue =
        !live.runs.empty() && std::ranges::all_of(live.runs, [](const LiveRun &run) {
            return run.startedMs == 0 && !run.whereabouts.isEmpty();
        });
    switch (live.activity) {
    case Activity::Connecting:
        return Tr::tr("Connecting");
    case Activity::Waiting:
        return Tr::tr("Queued");
    case Activity::Pausing:
        return Tr::tr("Pausing after this run");
    case Activity::Stopping:
        return Tr::tr("Stopping");
    case Activity::Reconnecting:
        return Tr::tr("Reconnecting");
    default:
        return isInQueue ? Tr::tr("In Slurm’s queue") : Tr::tr("Running");
    }
}

Tone TrackedSession::stateTone() const
{
    if (isHeld)
        return live.activity == Activity::Reconnecting ? Tone::Error : Tone::First;
    const SessionStatus status = review ? review->session().info.status : SessionStatus::Running;
    if (live.activity == Activity::Failed || status == SessionStatus::Failed)
        return Tone::Error;
    return status == SessionStatus::Completed ? Tone::Third : Tone::Text;
}

Tracker::Tracker(QObject *parent) : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, &Tracker::poll);
    m_timer.start(300);
}

void Tracker::restore()
{
    for (const QString &database : QSettings().value("sessions"_L1).toStringList()) {
        m_sessions.push_back({database});
        m_restored << database;
    }
    poll();
}

void Tracker::start(const std::function<Result<QString>()> &prepare, const QStringList &flags,
                    const std::function<void(const Result<QString> &)> &then)
{
    m_starts.remove_if([](const Job &job) { return !job.isRunning(); });
    m_starts.emplace_back().start(
        Tr::tr("Starting the session"),
        [prepare, flags](const Progress &) {
            const Result<QString> path = prepare();
            return std::pair(path.value_or(QString()), path.and_then([&](const QString &own) {
                return startSessionProcess(own, flags);
            }));
        },
        [this, then](const std::pair<QString, Result<void>> &outcome) {
            if (then)
                then(outcome.second.map([&] { return outcome.first; }));
            else if (!outcome.second)
                emit failed(outcome.second.error());
            if (!outcome.first.isEmpty())
                track(outcome.first);
        });
}

void Tracker::track(const QString &database)
{
    const QString path = QFileInfo(database).canonicalFilePath();
    if (!find(path))
        m_sessions.insert(m_sessions.begin(), {path});
    while (m_sessions.size() > MostRemembered && !m_sessions.back().isHeld)
        m_sessions.pop_back();
    m_expected << path;
    save();
    m_polling.cancel();
    poll();
    emit started(path);
}

void Tracker::forget(const QString &database)
{
    std::erase_if(m_sessions,
                  [path = database](const TrackedSession &own) { return own.database == path; });
    save();
    emit changed();
}

const TrackedSession *Tracker::find(const QString &database) const
{
    const auto found = std::ranges::find(m_sessions, database, &TrackedSession::database);
    return found == m_sessions.end() ? nullptr : &*found;
}

void Tracker::save() const
{
    QStringList paths;
    std::ranges::transform(m_sessions, std::back_inserter(paths), &TrackedSession::database);
    QSettings().setValue("sessions"_L1, paths);
}

void Tracker::poll()
{
    if (m_polling.isRunning() || m_sessions.empty())
        return;
    m_polling.start(
        {},
        [known = m_sessions](const Progress &) {
            std::vector<TrackedSession> seen;
            std::ranges::transform(known, std::back_inserter(seen), lookAt);
            return seen;
        },
        [this](const std::vector<TrackedSession> &seen) {
            for (const TrackedSession &session : seen)
                take(session);
        });
}

void Tracker::take(const TrackedSession &seen)
{
    const auto known = std::ranges::find(m_sessions, seen.database, &TrackedSession::database);
    if (known == m_sessions.end())
        return;
    if (!seen.review && !QFileInfo::exists(seen.database))
        return forget(seen.database);
    const bool differs =
        known->review != seen.review || known->live != seen.live || known->isHeld != seen.isHeld;
    *known = seen;
    if (m_restored.remove(seen.database) && seen.isAdrift())
        start([path = seen.database] { return path; }, {u"--follow"_s});
    if (differs)
        emit changed();
    if (seen.isHeld)
        m_expected << seen.database;
    else if (seen.review && m_expected.remove(seen.database))
        emit ended(seen);
}

} // namespace ringside
