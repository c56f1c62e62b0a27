#include "tuning/session/demo.h"
#include "cli/terminal.h"
#include "tuning/commands/tune.h"

namespace ringside {
namespace {

int runDemo(const Arguments &arguments, const Context &context)
{
    const Result<Overrides> wishes = overridesFrom(arguments);
    if (!wishes)
        return printError(wishes.error(), WrongInput);
    const Result<Demo> demo = prepareDemo(*wishes);
    if (!demo)
        return printError(demo.error(), WorkFailed);
    const bool inTerminal = arguments.has("terminal") || arguments.has("json");
    return startSession(parseConfig(demo->text, u"demo.yaml"_s, demo->overrides), demo->overrides,
                        arguments, inTerminal ? nullptr : context.watch);
}

} // namespace

Command demoCommand()
{
    Command command{"demo", Tr::tr("Tune Open MPI on this machine's CPUs, in about a minute"),
                    u"ringside demo --iterations 20 --output-dir /tmp/demo"_s, budgetOptions(),
                    runDemo};
    command.options.push_back({"--terminal",
                               Tr::tr("Stay in the terminal even where there is a display"),
                               Option::Kind::Flag, "", Option::Type::NoWindow});
    return command;
}

} // namespace ringside
