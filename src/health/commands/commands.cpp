#include "health/commands/commands.h"

namespace ringside {

Command explainCommand();
Command scanCommand(const ScanRunner &runner);

std::vector<Command> healthCommands(const ScanRunner &runner)
{
    return {explainCommand(), scanCommand(runner)};
}

} // namespace ringside
