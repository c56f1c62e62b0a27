#include "tuning/commands/commands.h"

namespace ringside {

Command initCommand();
Command tuneCommand();
Command checkCommand();
Command doctorCommand();
Command analyzeCommand();
Command compareCommand();
Command tableCommand();
Command confirmCommand();
Command exportCommand();
Command importCommand();
Command parseCommand();
Command workloadCommand();
Command serveCommand();

std::vector<Command> tuningCommands()
{
    return {initCommand(),    tuneCommand(),    checkCommand(), doctorCommand(),
            analyzeCommand(), compareCommand(), tableCommand(), confirmCommand(),
            exportCommand(),  importCommand(),  parseCommand(), workloadCommand(),
            serveCommand()};
}

} // namespace ringside
