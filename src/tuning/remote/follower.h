#pragma once

#include "store/session_lock.h"
#include "tuning/remote/local_or_remote.h"
#include "tuning/remote/placement.h"
#include "tuning/session/live_state_publisher.h"

namespace ringside {

struct Following {
    const QString &database;
    SessionLock &lock;
    Placement &placement;
    SshConnection &connection;
    const RemoteOptions &options;
    SessionObserver &observer;
};

/// Starts a session on its host, and makes the local folder look as if it ran here: results and
/// live state come this way, and requests go that way. Reconnects for as long as it takes.
SshResult<void> followSession(const Following &following);

} // namespace ringside
