#include "apps/commands.h"

#include "advice/commands.h"
#include "advice/tuning_config.h"
#include "base/questions.h"
#include "cli/command_line.h"
#include "health/commands/commands.h"
#include "io/commands/commands.h"
#include "network/commands/commands.h"
#include "training/commands/commands.h"
#include "tuning/commands/commands.h"

namespace ringside {

namespace {

/// Sorts the commands by the question that they answer. The rest come last.
std::vector<Command> byQuestion(std::vector<Command> commands)
{
    const QStringList answers = {
        u"explain training io diagnose network trace"_s, u"scan latency"_s,
        u"import analyze compare accept parse"_s,
        u"demo init check doctor tune table confirm export workload steps plan hints"_s,
        u"measure history label"_s};
    const QStringList order = answers.join(u' ').split(u' ');
    for (Command &command : commands) {
        const auto answer = std::ranges::find_if(answers, [&](const QString &names) {
            return names.split(u' ').contains(QLatin1StringView(command.name));
        });
        command.group = answer == answers.end() ? Tr::tr("More")
                                                : questionText(Question(answer - answers.begin()));
    }
    std::ranges::stable_sort(commands, {}, [&](const Command &command) {
        return std::size_t(order.indexOf(QLatin1StringView(command.name)));
    });
    return commands;
}

} // namespace

std::vector<Command> allCommands()
{
    std::vector<Command> all = {withIoDemo(demoCommand())};
    for (const std::vector<Command> &ofWing : {tuningCommands(),
                                               healthCommands(scanRunner()),
                                               {trainingCommand(configForCollectives)},
                                               networkCommands(),
                                               ioCommands(configFromFacts)})
        all.insert(all.end(), ofWing.begin(), ofWing.end());
    all.insert(all.end(),
               {planCommand(), traceCommand(), hintsCommand(), acceptCommand(), describeCommand()});
    return byQuestion(std::move(all));
}

} // namespace ringside
