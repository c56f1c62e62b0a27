#include "apps/commands.h"

#include "advice/commands.h"
#include "advice/tuning_config.h"
#include "cli/command_line.h"
#include "health/commands/commands.h"
#include "io/commands/commands.h"
#include "network/commands/commands.h"
#include "training/commands/commands.h"
#include "tuning/commands/commands.h"

namespace ringside {

std::vector<Command> allCommands()
{
    std::vector<Command> all = {withIoDemo(demoCommand())};
    for (const std::vector<Command> &ofWing : {tuningCommands(),
                                               healthCommands(scanRunner()),
                                               {trainingCommand(configForCollectives)},
                                               networkCommands(),
                                               ioCommands(configFromFacts)})
        all.insert(all.end(), ofWing.begin(), ofWing.end());
    all.insert(all.end(), {planCommand(), traceCommand(), hintsCommand(), describeCommand()});
    return all;
}

} // namespace ringside
