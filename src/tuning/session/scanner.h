#pragma once

#include "tuning/session/tuner.h"

namespace ringside {

/// Makes the tests of a scan, round by round, until it ends or is stopped.
Result<Session> scanSession(Session session, SessionLock &lock, const SessionOptions &options,
                            SessionObserver &observer, LiveStatePublisher &publisher);

/// Returns the line with which a scan reports one of its runs.
QString describeScanRun(const Run &run, const Setting &setting, const QString &objective);

} // namespace ringside
