#pragma once

#include "cluster/launchers/launcher.h"
#include "store/records.h"

namespace ringside {

/// A shell script of the runs that are known before any result is, with comments on the rest.
QString dryRunScript(const Config &config, const LaunchSite &site);

/// What going on with these parts of a stored session would run, and where. `host` is empty for
/// this machine.
Result<QString> resumeScript(std::span<const Session> parts, const Overrides &overrides,
                             const QString &host);

QString partHeading(const Config &part);
/// The start of either script: the set-up lines and the request to Slurm.
QString preparationScript(const Config &config);

/// To show its commands without asking the host: "~" stays as it is, and the note says so.
Config asOnAnotherHost(const Config &config, const Overrides &overrides = {});
QString otherHostNote(const QString &host);

} // namespace ringside
