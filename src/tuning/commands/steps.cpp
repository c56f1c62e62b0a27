#include "base/files.h"
#include "base/json.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "tuning/config/config.h"
#include "tuning/config/trainers.h"

namespace ringside {
namespace {

QJsonObject readingJson(const StepReading &reading)
{
    QJsonArray steps;
    std::ranges::copy(reading.steps, std::back_inserter(steps));
    const RunJudgement &judgement = reading.judgement;
    return {{u"log"_s, reading.trainer ? QJsonValue(reading.trainer->name) : QJsonValue()},
            {u"objective"_s, reading.objective},
            {u"value"_s, judgement.value ? QJsonValue(*judgement.value) : QJsonValue()},
            {u"state"_s, runStateNames.name(judgement.state)},
            {u"reason"_s, judgement.reason},
            {u"counted"_s, reading.counted},
            {u"steps"_s, steps}};
}

int runSteps(const Arguments &arguments, const Context & /*context*/)
{
    const QString path = arguments.text("LOG");
    const Result<QString> log = readText(path == u"-" ? u"/dev/stdin"_s : path, MaxLogBytes);
    if (!log)
        return printError(log.error(), WrongInput);
    std::vector<StepReading> readings;
    if (arguments.has("config")) {
        const Result<Config> config = readConfigToRun(arguments.text("config")).result();
        if (!config)
            return printError(config.error(), WrongInput);
        if (!config->scoring.patterns.isEmpty())
            readings = {StepReading::of(*log, config->scoring)};
    }
    if (readings.empty())
        readings = readByTrainers(*log);
    QJsonArray list;
    for (const StepReading &reading : readings) {
        list.append(readingJson(reading));
        if (arguments.has("json"))
            continue;
        if (reading.trainer)
            printLine(inked(reading.trainer->title, Ink::Bold));
        printLine(printable(reading.sentence()));
        if (reading.trainer)
            printLine(reading.trainer->needs + u'\n'
                      + Tr::tr("For the config: %1")
                            .arg(u"steps: {log: %1}\n"_s.arg(reading.trainer->name)));
    }
    if (arguments.has("json"))
        printJson({{u"readings"_s, list}});
    if (readings.empty())
        return printError({path, 0,
                           Tr::tr("It has the step lines of no trainer that Ringside knows."),
                           Tr::tr("Give a pattern under metrics, and check it with --config.")},
                          WorkFailed);
    return readings.front().judgement.value ? Done : WorkFailed;
}

} // namespace

Command stepsCommand()
{
    using enum Option::Kind;
    return {"steps",
            Tr::tr("Show what a run would measure in the log of a training script"),
            u"ringside steps train.log"_s,
            {{"LOG", Tr::tr("What the script printed, or - to paste it"), Value},
             {"--config", Tr::tr("Check this config's patterns, in place of the known trainers'"),
              Value, "FILE"},
             jsonOption()},
            runSteps};
}

} // namespace ringside
