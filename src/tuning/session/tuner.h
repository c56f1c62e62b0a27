#pragma once

#include "cluster/hosts/prepared_host.h"
#include "tuning/session/live_state_publisher.h"

namespace ringside {

class SessionLock;

/// Holds what the caller chooses for one start of a session.
struct SessionOptions {
    Overrides overrides; ///< They change the config from now on.
    QStringList after;   ///< The sessions of these results files must end first.
    const Host *host = &localHost();
    QDeadlineTimer deadline{
        QDeadlineTimer::Forever}; ///< No run is begun that would end after this.
};

/// Returns the name of the jobs that a session asks a scheduler for.
QString jobNameOf(const SessionInfo &info);

/// Makes the runs of one session, or of one part of a study, until it ends or is stopped.
Result<Session> tuneSession(Session session, SessionLock &lock, const SessionOptions &options,
                            SessionObserver &observer, LiveStatePublisher &publisher);

} // namespace ringside
