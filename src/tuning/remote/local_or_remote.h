#pragma once

#include "cluster/hosts/ssh.h"
#include "tuning/session/study_run.h"

namespace ringside {

struct RemoteOptions : SessionOptions {
    bool onlyFollows = false;            ///< A session on a host that has stopped stays stopped.
    SshConnection *connection = nullptr; ///< To its host, if one is at hand.
};

/// Takes a session to its end, wherever it is placed. If the observer only leaves, what is returned
/// is still running.
Result<Session> runLocalOrRemote(const QString &database, const RemoteOptions &options,
                                 SessionObserver &observer);

} // namespace ringside
