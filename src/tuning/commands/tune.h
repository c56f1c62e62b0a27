#pragma once

#include "cli/command.h"
#include "tuning/analysis/review.h"

// The commands that run sessions, such as `tune` and `demo`, share these functions.
namespace ringside {

std::vector<Option> budgetOptions();
/// Returns the overrides that --set and the other flags for config keys ask for.
Result<Overrides> overridesFrom(const Arguments &arguments);

/// Starts a session of a config that has just been read, and returns the exit status.
int startSession(const ConfigReading &reading, const Overrides &overrides, const Arguments &given,
                 const std::function<int(const QString &database)> &watch = {});

/// Runs the session of a results file to its end, prints the answer, and returns the exit status.
int runAndReport(const QString &database, const Overrides &overrides, const Arguments &given,
                 SshConnection *connection = nullptr);

} // namespace ringside
