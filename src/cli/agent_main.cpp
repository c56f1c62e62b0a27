#include "cli/command_line.h"
#include "tuning/remote/askpass.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (ringside::isStartedAsAskpass())
        return ringside::runAskpass(QCoreApplication::arguments().value(1));
    return ringside::runCommandLine(QCoreApplication::arguments(), {});
}
