#pragma once

#include "cli/scan_runner.h"

namespace ringside {

std::vector<Command> healthCommands(const ScanRunner &runner);

} // namespace ringside
