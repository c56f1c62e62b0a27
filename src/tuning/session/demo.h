#pragma once

#include "tuning/config/config.h"

namespace ringside {

/// The config that tunes ringside-bench under Open MPI, and what fits it to this machine.
struct Demo {
    QString text;
    Overrides overrides;
};

/// Fails, saying what to install, where the demo cannot run.
Result<Demo> prepareDemo(const Overrides &wishes);

} // namespace ringside
