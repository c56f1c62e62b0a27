#pragma once

#include "tuning/launch/launchers.h"

namespace ringside {

/// A shell script of the runs that are known before any result is, with comments on the rest.
QString dryRunScript(const Config &config, const LaunchSite &site);

/// Its start: the set-up lines and the request to Slurm.
QString preparationScript(const Config &config);

} // namespace ringside
