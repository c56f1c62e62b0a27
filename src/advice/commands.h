#pragma once

#include "cli/command.h"

namespace ringside {

Command planCommand();
Command traceCommand();
/// Adds --io to the tuning wing's demo. It traces ringside-loader, diagnoses it, tunes it, and
/// compares.
Command withIoDemo(Command demo);

} // namespace ringside
