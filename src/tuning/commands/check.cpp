#include "cli/command.h"
#include "cli/terminal.h"
#include "tuning/commands/selection.h"
#include "tuning/editing/estimate.h"

namespace ringside {
namespace {

int runCheck(const Arguments &arguments, const Context & /*context*/)
{
    const QString path = configPathFrom(arguments);
    const ConfigReading reading = readConfigToRun(path);
    if (arguments.has("json")) {
        printJson({{u"problems"_s, issuesJson(reading.issues)}});
    } else {
        printIssues(reading.issues, stdout);
        if (reading.config) {
            printLine(Tr::tr("%1 can be run, with %n warning(s).", nullptr,
                             std::ssize(reading.issues.all))
                          .arg(path));
            if (reading.config->space.dimensions() == 0) {
                printLine(
                    Tr::tr("It has no knobs, so it is for “measure” and “scan”, not for “tune”."));
                return Done;
            }
            QList<QStringList> rows;
            for (const auto &[label, value] :
                 estimateOf(*reading.config, earlierRunTime(*reading.config)).figures())
                rows << QStringList{label, value};
            printTable(rows, 2, u"  "_s);
        }
    }
    return reading.config ? Done : WrongInput;
}

} // namespace

Command checkCommand()
{
    return {"check",
            Tr::tr("Check a config, and run nothing"),
            u"ringside check --config config.yaml"_s,
            {configOption(), jsonOption()},
            runCheck};
}

} // namespace ringside
