#include "cli/command_line.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return ringside::runCommandLine(QCoreApplication::arguments(), {});
}
