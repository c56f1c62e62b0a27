#pragma once

#include "cli/command.h"
#include "tuning/analysis/review.h"

// The commands that run sessions, such as `tune` and `demo`, share these functions.
namespace ringside {

std::vector<Option> budgetOptions();
/// Returns the options that say where a session runs.
std::vector<Option> placeOptions();
/// Returns the overrides that --set and the other flags for config keys ask for.
Result<Overrides> overridesFrom(const Arguments &arguments);

/// Starts a session of a config that has just been read, and returns the exit status.
int startSession(const ConfigReading &reading, const Overrides &overrides, const Arguments &given,
                 const std::function<int(const QString &database)> &watch = {});

/// Runs the session of a results file, and returns the exit status.
using SessionRunner = std::function<int(const QString &database, const Overrides &,
                                        const Arguments &, SshConnection *)>;
int createAndRun(const Config &config, const Overrides &overrides, const Inheritance &inheritance,
                 const Arguments &arguments, const SessionRunner &run);
/// Goes on with the session that --resume names.
int resumeSession(const Arguments &arguments, const Overrides &overrides, const SessionRunner &run);

/// Runs a session where the flags place it, and shows its progress.
Result<Session> runToItsEnd(const QString &database, const Overrides &overrides,
                            const Arguments &given, SshConnection *connection);
/// Fails for a session that was stopped or still runs. `resume` is the command that goes on with
/// it.
Result<void> checkEnded(const Session &session, const QString &resume);

/// Runs the session of a results file to its end, prints the answer, and returns the exit status.
int runAndReport(const QString &database, const Overrides &overrides, const Arguments &arguments,
                 SshConnection *connection = nullptr);

} // namespace ringside
