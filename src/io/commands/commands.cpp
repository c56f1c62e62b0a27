#include "io/commands/commands.h"

namespace ringside {

Command ioCommand(const io::ConfigProposer &propose);
Command diagnoseCommand();
Command ioTaskCommand();

std::vector<Command> ioCommands(const io::ConfigProposer &propose)
{
    return {ioCommand(propose), diagnoseCommand(), ioTaskCommand()};
}

} // namespace ringside
