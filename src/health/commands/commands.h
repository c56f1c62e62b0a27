#pragma once

#include "cli/command.h"

namespace ringside {

std::vector<Command> healthCommands();

} // namespace ringside
