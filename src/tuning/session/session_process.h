#pragma once

#include "tuning/config/config.h"

namespace ringside {

/// Runs `tune --resume` on a results file, in a process that outlives this one.
/// The user must have made the session or agreed to it. Returns once that has the file's lock, or
/// has ended.
Result<void> startSessionProcess(const QString &database, const QStringList &flags = {});
/// Those of `tune` that say the same.
QStringList sessionFlags(const Overrides &overrides, const QStringList &after = {});

/// ringside-agent or, where it is missing, this program.
QString agentProgram();

} // namespace ringside
