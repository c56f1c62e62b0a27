#pragma once

#include "figures/figure.h"
#include "gui/kit/job.h"
#include "store/live_state.h"
#include "tuning/analysis/review.h"
#include "tuning/remote/placement.h"

#include <QTimer>

namespace ringside {

/// Holds a session that the window started, as it was last seen on disk.
struct TrackedSession {
    QString database;
    QString stamp;
    ReviewPtr review; ///< It is null until the file has been read.
    LiveState live;
    std::optional<Placement> placement;
    /// It is true if the session's lock is held by its process or, for a session on a host, by its
    /// follower.
    bool isHeld = false;

    QString host() const { return placement ? placement->target.host : QString(); }
    /// Says whether the session may be running on its host while no local process follows it.
    bool isAdrift() const;
    QString stateTitle() const;
    Tone stateTone() const;
};

/// Starts sessions, watches their files, and remembers them from one start of the window to the
/// next. It is used on the GUI thread, and reads the files on other threads.
class Tracker : public QObject
{
    Q_OBJECT

public:
    explicit Tracker(QObject *parent = nullptr);

    /// Finds the sessions of the window's last start again, and reattaches to those on hosts.
    void restore();
    /// Starts a session. `prepare` makes the results file, off the GUI thread. `flags` are those of
    /// `tune`. `then` gets the path, or the reason why the session did not start.
    void start(const std::function<Result<QString>()> &prepare, const QStringList &flags = {},
               const std::function<void(const Result<QString> &)> &then = {});
    void forget(const QString &database);

    /// Returns the sessions, the newest first.
    const std::vector<TrackedSession> &sessions() const { return m_sessions; }
    const TrackedSession *find(const QString &database) const;

signals:
    void started(const QString &database);
    void changed();
    void ended(const TrackedSession &session);
    void failed(const Problem &problem);

private:
    void track(const QString &database);
    void poll();
    void take(const TrackedSession &seen);
    void save() const;

    std::vector<TrackedSession> m_sessions;
    /// The end of these sessions is announced, even if they were never seen running.
    QSet<QString> m_expected;
    QSet<QString> m_restored; ///< These sessions were restored, and have not been looked at yet.
    QTimer m_timer;
    Job m_polling;
    std::list<Job> m_starts;
};

} // namespace ringside
