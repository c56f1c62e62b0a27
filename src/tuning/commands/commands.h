#pragma once

#include "cli/command.h"

namespace ringside {

std::vector<Command> tuningCommands();
/// It stands apart, because another wing adds a demo of its own to it.
Command demoCommand();

} // namespace ringside
