#pragma once

#include "figures/figure.h"
#include "gui/kit/job.h"
#include "store/live_state.h"
#include "tuning/analysis/review.h"
#include "tuning/remote/placement.h"

#include <QTimer>

namespace ringside {

/// A session that the window started, as it was last seen on disk.
struct TrackedSession {
    QString database;
    QString stamp;
    ReviewPtr review; ///< Null until it has been read.
    LiveState live;
    std::optional<Placement> placement;
    bool isHeld = false; ///< By its process or, for one on a host, by its follower.

    QString host() const { return placement ? placement->target.host : QString(); }
    /// It may be running on its host, with nobody here following it.
    bool isAdrift() const;
    QString stateTitle() const;
    Tone stateTone() const;
};

/// Starts sessions, watches their files, and remembers them from one start of the window to the
/// next.
class Tracker : public QObject
{
    Q_OBJECT

public:
    explicit Tracker(QObject *parent = nullptr);

    /// Finds those of the last time again, and reattaches to those on hosts.
    void restore();
    /// `prepare` makes the results file, off the GUI thread. `flags` are those of `tune`.
    /// `then` gets the path, or why it did not start.
    void start(const std::function<Result<QString>()> &prepare, const QStringList &flags = {},
               const std::function<void(const Result<QString> &)> &then = {});
    void forget(const QString &database);

    /// The newest first.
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
    QSet<QString> m_expected; ///< Their end is news, even if they were never seen running.
    QSet<QString> m_restored; ///< Not looked at yet.
    QTimer m_timer;
    Job m_polling;
    std::list<Job> m_starts;
};

} // namespace ringside
