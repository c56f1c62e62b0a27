#pragma once

#include "tuning/session/tuner.h"

namespace ringside {

/// Runs the session in a results file of Ringside's from where it stands, until it ends or is
/// stopped. Of a study, it runs each part in turn, and returns the one that says most of its state.
Result<Session> runSession(const QString &path, SessionLock &lock, const SessionOptions &options,
                           SessionObserver &observer);

} // namespace ringside
