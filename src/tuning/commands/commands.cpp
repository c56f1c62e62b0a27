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
Command stepsCommand();
Command queueCommand();
Command mpiJobCommand();
Command measureCommand();
Command historyCommand();
Command labelCommand();
Command serveCommand();

std::vector<Command> tuningCommands()
{
    return {initCommand(),    tuneCommand(),    checkCommand(),  doctorCommand(),
            analyzeCommand(), compareCommand(), tableCommand(),  confirmCommand(),
            exportCommand(),  importCommand(),  parseCommand(),  workloadCommand(),
            stepsCommand(),   queueCommand(),   mpiJobCommand(), measureCommand(),
            historyCommand(), labelCommand(),   serveCommand()};
}

} // namespace ringside
