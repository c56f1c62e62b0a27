#pragma once

#include "cli/command.h"
#include "io/diagnosis/config_proposer.h"

namespace ringside {

std::vector<Command> ioCommands(const io::ConfigProposer &propose);

} // namespace ringside
