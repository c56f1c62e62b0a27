#pragma once

#include "cluster/hosts/ssh.h"
#include "tuning/session/study_run.h"

namespace ringside {

/// Holds the options of a session that may run on another host.
struct RemoteOptions : SessionOptions {
    /// If it is true, a session that has stopped on its host is not started again.
    bool onlyFollows = false;
    /// This is a connection to the session's host, if the caller has one.
    SshConnection *connection = nullptr;
};

/// Runs a session to its end, wherever it is placed. If the observer only stops following, the
/// returned session is still running.
Result<Session> runLocalOrRemote(const QString &database, const RemoteOptions &options,
                                 SessionObserver &observer);

} // namespace ringside
