#pragma once

#include "cli/scan_runner.h"

namespace ringside {

std::vector<Command> tuningCommands();
/// Returns the command `demo`. It is not among tuningCommands(), because another wing adds a demo
/// of its own to it.
Command demoCommand();
ScanRunner scanRunner();

} // namespace ringside
