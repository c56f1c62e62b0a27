#pragma once

#include "cli/command.h"

namespace ringside {

Command acceptCommand();
Command hintsCommand();
Command planCommand();
Command traceCommand();
/// Adds --io to the tuning wing's demo. With that flag, the demo traces ringside-loader, diagnoses
/// it, tunes it, and compares the traces.
Command withIoDemo(Command demo);

} // namespace ringside
