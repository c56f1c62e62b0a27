#include "tuning/remote/doctor.h"
#include "cli/command.h"
#include "cli/stop_signal.h"
#include "cli/terminal.h"
#include "tuning/commands/selection.h"

namespace ringside {
namespace {

void printCheckup(const Checkup &checkup)
{
    using enum Checkup::Outcome;
    constexpr std::array inks = {Ink::Green, Ink::Yellow, Ink::Red, Ink::Faint};
    if (checkup.outcome == UnderWay) {
        if (!checkup.detail.isEmpty())
            printLine(printable(checkup.detail), stderr);
        return;
    }
    printLine(
        u"%1 %2 %3"_s
            .arg(inked(checkup.outcomeTitle().leftJustified(8), inks.at(int(checkup.outcome))),
                 checkup.title.leftJustified(24), printable(checkup.detail))
            .trimmed());
    if (!checkup.fix.isEmpty())
        printLine(QString(34, u' ') + printable(checkup.fix));
}

int runDoctor(const Arguments &arguments, const Context & /*context*/)
{
    const Result<SshTarget> target = targetFrom(arguments);
    if (!target)
        return printError(target.error(), WrongInput);
    catchStopSignals();
    QJsonArray checks;
    int status = Done;
    examine(
        configPathFrom(arguments), *target,
        arguments.has("latency") ? LastCheck::Latency : LastCheck::Benchmark,
        [] { return stopSignal() != 0; },
        [&](const Checkup &checkup) {
            if (checkup.outcome == Checkup::Outcome::Failed || stopSignal() != 0)
                status = checkup.name == u"config" ? WrongInput : WorkFailed;
            if (checkup.outcome != Checkup::Outcome::UnderWay)
                checks.append(checkup.toJson());
            if (arguments.has("json-lines"))
                printLine(QString::fromUtf8(
                    QJsonDocument(checkup.toJson()).toJson(QJsonDocument::Compact)));
            else if (!arguments.has("json") || checkup.outcome == Checkup::Outcome::UnderWay)
                printCheckup(checkup);
        });
    if (arguments.has("json"))
        printJson({{u"ok"_s, status == Done}, {u"checks"_s, checks}});
    return status;
}

} // namespace

Command doctorCommand()
{
    return {
        "doctor",
        Tr::tr("Try the whole set-up of a config, with one small run"),
        u"ringside doctor --config config.yaml --host login1"_s,
        {configOption(),
         hostOption(),
         sshConfigOption(),
         {"--latency", Tr::tr("In place of the benchmark, time round trips between the ranks")},
         jsonOption(),
         {"--json-lines", Tr::tr("Print a line of JSON whenever a check begins, waits or ends")}},
        runDoctor};
}

} // namespace ringside
