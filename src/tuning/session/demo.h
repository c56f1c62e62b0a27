#pragma once

#include "tuning/config/config.h"

namespace ringside {

/// Holds the config that tunes ringside-bench under Open MPI, and the overrides that fit it to the
/// local host.
struct Demo {
    QString text;
    Overrides overrides;
};

/// Returns the demo's config. Where the demo cannot run, it fails and says what to install.
Result<Demo> prepareDemo(const Overrides &wishes);

} // namespace ringside
