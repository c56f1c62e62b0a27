#pragma once

#include "cluster/launchers/launcher.h"
#include "store/records.h"

namespace ringside {

/// Returns a shell script of the runs that can be planned before any result is known, with comments
/// on the rest.
QString dryRunScript(const Config &config, const LaunchSite &site);

/// Returns a script that shows what resuming these parts of a stored session would run, and where.
/// `host` is empty for the local host.
Result<QString> resumeScript(std::span<const Session> parts, const Overrides &overrides,
                             const QString &host);

QString partHeading(const Config &part);
/// Returns the start of both kinds of script: the set-up lines and the request to Slurm.
QString preparationScript(const Config &config);

/// Returns the config for showing its commands without asking the host. "~" stays as it is, and
/// otherHostNote() says so.
Config asOnAnotherHost(const Config &config, const Overrides &overrides = {});
QString otherHostNote(const QString &host);

} // namespace ringside
