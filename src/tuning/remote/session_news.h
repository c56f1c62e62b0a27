#pragma once

#include "store/live_state.h"
#include "tuning/session/observer.h"

namespace ringside {

/// Tells an observer what a session does in another process, from its results file and live state.
class SessionNews
{
public:
    /// Beside a mirror, it also writes the logs and the advice that the session wrote elsewhere.
    SessionNews(QString database, SessionObserver &observer, bool isMirror)
        : m_database(std::move(database)), m_observer(observer), m_isMirror(isMirror)
    {
    }

    /// Tells of these runs, which are new in the file.
    Result<void> noteRuns(const std::vector<qint64> &ids);
    void noteLive(const LiveState &live);
    /// Returns the session's status as noteRuns() last saw it.
    SessionStatus status() const { return m_status; }

private:
    void tellOfTests(const Session &scan, const std::vector<qint64> &ids);
    void tellOfRuns(const WorkloadRuns &history, const std::vector<qint64> &ids);

    QString m_database;
    SessionObserver &m_observer;
    bool m_isMirror;
    LiveState m_live;
    SessionProgress m_progress;
    SessionStatus m_status = SessionStatus::Running;
    std::map<qint64, SessionStatus> m_partStates;
};

} // namespace ringside
