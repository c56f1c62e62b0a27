#pragma once

#include "store/live_state.h"
#include "tuning/session/observer.h"

#include <QDeadlineTimer>

namespace ringside {

/// Writes a session's live state to disk for whoever watches it, at most a few times a second. Only
/// the thread that runs or follows the session uses it.
class LiveStatePublisher
{
public:
    LiveStatePublisher(QString database, SessionObserver &observer);

    LiveState &state() { return m_state; }
    /// Sets the activity and the note. It also tells the observer, unless the note is the same as
    /// before.
    void announce(LiveState::Activity activity, const QString &note);
    void addOutput(qint64 runId, const QByteArray &bytes);
    /// Writes the state if it has changed and a write is due. It must be called often.
    void publish();
    /// Writes the final state at once.
    void close(LiveState::Activity activity, const QString &note);

private:
    QString m_database;
    SessionObserver &m_observer;
    LiveState m_state;
    LiveState m_published;
    QDeadlineTimer m_next;
    qint64 m_printingRun = 0;
};

} // namespace ringside
