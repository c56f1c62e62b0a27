#include "tuning/session/demo.h"
#include "cli/terminal.h"
#include "cli/trace.h"
#include "cli/tune.h"

namespace ringside {
namespace {

int runDemo(const Arguments &arguments, const Graphics &graphics)
{
    if (arguments.has("io"))
        return runIoDemo(arguments);
    const Result<Overrides> wishes = overridesFrom(arguments);
    if (!wishes)
        return complain(wishes.error(), WrongInput);
    const Result<Demo> demo = prepareDemo(*wishes);
    if (!demo)
        return complain(demo.error(), WorkFailed);
    const bool inTerminal = arguments.has("terminal") || arguments.has("json");
    return startSession(parseConfig(demo->text, u"demo.yaml"_s, demo->overrides), demo->overrides,
                        arguments, inTerminal ? nullptr : graphics.watch);
}

} // namespace

Command demoCommand()
{
    Command command{"demo", Tr::tr("Tune Open MPI on this machine's CPUs, in about a minute"),
                    u"ringside demo --iterations 20 --output-dir /tmp/demo"_s, budgetOptions(),
                    runDemo};
    command.options.push_back(
        {"--terminal", Tr::tr("Stay in the terminal even where there is a display")});
    command.options.push_back(
        {"--io", Tr::tr("Instead, diagnose and tune a small data loader, in the terminal")});
    return command;
}

} // namespace ringside
