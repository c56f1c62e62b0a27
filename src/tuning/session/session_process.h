#pragma once

#include "tuning/config/config.h"

namespace ringside {

/// Runs `tune --resume` on a results file, in a process that outlives this one. The user must have
/// made the session or agreed to it. Returns once that process has the file's lock, or has ended.
Result<void> startSessionProcess(const QString &database, const QStringList &flags = {});
/// Returns the flags of "tune" that reproduce these overrides.
QStringList sessionFlags(const Overrides &overrides, const QStringList &after = {});

} // namespace ringside
