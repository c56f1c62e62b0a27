#pragma once

#include "tuning/remote/local_or_remote.h"

namespace ringside {

/// Submits a session unless its job is there already, and follows it from job to job until it ends.
/// If the observer only stops following, the job goes on.
Result<Session> keepSessionJob(const QString &database, const Config &config,
                               const RemoteOptions &options, SessionObserver &observer);

} // namespace ringside
