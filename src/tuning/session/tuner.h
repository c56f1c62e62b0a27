#pragma once

#include "tuning/launch/host.h"
#include "tuning/session/observer.h"

namespace ringside {

class SessionLock;

struct SessionOrders {
    Overrides overrides; ///< They change the config from now on.
    QStringList after;   ///< Results files whose sessions must end first.
    const Host *host = &localHost();
};

/// Runs the session in a results file of Ringside's from where it stands, until it ends or is
/// stopped.
Result<Session> runSession(const QString &path, SessionLock &lock, const SessionOrders &orders,
                           SessionObserver &observer);

} // namespace ringside
