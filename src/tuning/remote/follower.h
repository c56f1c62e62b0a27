#pragma once

#include "store/session_lock.h"
#include "tuning/remote/local_or_remote.h"
#include "tuning/remote/placement.h"
#include "tuning/session/live_state_publisher.h"

namespace ringside {

/// Holds what followSession() works with. Everything that it refers to must outlive that call.
struct Following {
    const QString &database;
    SessionLock &lock;
    Placement &placement;
    SshConnection &connection;
    const RemoteOptions &options;
    SessionObserver &observer;
};

/// Starts a session on its host, and makes the local folder look as if it ran here. Results and
/// live state are copied from the host, and requests are sent to it. Reconnects for as long as it
/// takes.
SshResult<void> followSession(const Following &following);

} // namespace ringside
