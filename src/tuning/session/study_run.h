#pragma once

#include "tuning/session/tuner.h"

namespace ringside {

/// Runs the session in one of Ringside's results files from where it stands, until it ends or is
/// stopped. For a study, it runs each part in turn, and returns the part that best shows the
/// study's state.
Result<Session> runSession(const QString &path, SessionLock &lock, const SessionOptions &options,
                           SessionObserver &observer);

/// Stores the overrides in all parts at once, so that a study that is stopped halfway does not
/// forget them. The caller holds the lock.
Result<void> applyOverrides(std::vector<Session> &parts, const Overrides &overrides);

} // namespace ringside
