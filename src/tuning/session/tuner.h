#pragma once

#include "tuning/launch/host.h"
#include "tuning/session/bulletin.h"

namespace ringside {

class SessionLock;

struct SessionOrders {
    Overrides overrides; ///< They change the config from now on.
    QStringList after;   ///< Results files whose sessions must end first.
    const Host *host = &localHost();
};

/// Makes the runs of one session, or of one part of a study, until it ends or is stopped.
Result<Session> tuneSession(Session session, SessionLock &lock, const SessionOrders &orders,
                            SessionObserver &observer, Bulletin &bulletin);

} // namespace ringside
