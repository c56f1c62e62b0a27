#pragma once

#include "tuning/remote/conduct.h"
#include "tuning/remote/placement.h"
#include "tuning/session/bulletin.h"
#include "tuning/store/session_lock.h"

namespace ringside {

struct Following {
    const QString &database;
    SessionLock &lock;
    Placement &placement;
    SshConnection &connection;
    const ConductOrders &orders;
    SessionObserver &observer;
};

/// Starts a session on its host, and makes the local folder look as if it ran here: results and
/// live state come this way, and requests go that way. Reconnects for as long as it takes.
SshResult<void> followSession(const Following &following);

} // namespace ringside
