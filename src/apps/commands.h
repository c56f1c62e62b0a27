#pragma once

#include "cli/command.h"

namespace ringside {

/// Returns the commands of all wings, in the order in which help lists them.
std::vector<Command> allCommands();

} // namespace ringside
