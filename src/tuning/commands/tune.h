#pragma once

#include "cli/command.h"
#include "tuning/analysis/review.h"

// What `tune` and `demo` share.
namespace ringside {

std::vector<Option> budgetOptions();
/// The flags that stand for config keys.
Result<Overrides> overridesFrom(const Arguments &arguments);

/// Starts a session of a config that has just been read, and returns the exit status.
int startSession(const ConfigReading &reading, const Overrides &overrides,
                 const Arguments &arguments,
                 const std::function<int(const QString &database)> &watch = {});

/// Takes the session of a results file to its end, and returns the exit status.
int runAndReport(const QString &database, const Overrides &overrides, const Arguments &arguments,
                 SshConnection *connection = nullptr);

} // namespace ringside
