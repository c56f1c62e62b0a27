#include "apps/commands.h"
#include "base/language.h"
#include "cli/command_line.h"
#include "cluster/hosts/askpass.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (ringside::isStartedAsAskpass())
        return ringside::runAskpass(QCoreApplication::arguments().value(1));
    ringside::useCommandLineLocale();
    return ringside::runCommandLine(QCoreApplication::arguments(), {ringside::allCommands()});
}
