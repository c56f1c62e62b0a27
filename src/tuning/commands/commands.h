#pragma once

#include "cli/command.h"

namespace ringside {

std::vector<Command> tuningCommands();
/// Returns the command `demo`. It is not among tuningCommands(), because another wing adds a demo
/// of its own to it.
Command demoCommand();

} // namespace ringside
