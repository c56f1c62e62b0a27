#include "health/commands/commands.h"

namespace ringside {

Command explainCommand();
Command scanCommand();

std::vector<Command> healthCommands()
{
    return {explainCommand(), scanCommand()};
}

} // namespace ringside
