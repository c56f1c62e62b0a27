#pragma once

#include "store/live_state.h"
#include "tuning/session/observer.h"

#include <QDeadlineTimer>

namespace ringside {

/// Keeps a session's live state on disk for whoever watches, a few times a second at most.
class LiveStatePublisher
{
public:
    LiveStatePublisher(QString database, SessionObserver &observer);

    LiveState &state() { return m_state; }
    /// Also tells the observer, unless it is the same news again.
    void announce(LiveState::Activity activity, const QString &note);
    void addOutput(qint64 runId, const QByteArray &bytes);
    /// To be called often.
    void publish();
    /// The last word, written at once.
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
