#pragma once

#include "tuning/launch/invocation.h"

namespace ringside {

/// What a command depends on besides the config.
struct LaunchSite {
    bool isRoot = false;
    bool hasHydra = false; ///< Whether MPICH's launcher is on PATH under its unambiguous name.

    static LaunchSite here();
};

/// The command of one run.
Invocation buildInvocation(const Config &config, const Setting &setting, const LaunchSite &site);

} // namespace ringside
