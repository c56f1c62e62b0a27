#include "tuning/commands/measure.h"

#include "base/shell.h"
#include "cli/terminal.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/commands/consent.h"
#include "tuning/commands/selection.h"
#include "tuning/commands/summary.h"
#include "tuning/commands/tune.h"
#include "tuning/history/measurements.h"

namespace ringside {
namespace {

QString historyFor(const Arguments &arguments, const QString &outputFolder)
{
    return arguments.has("into") ? arguments.text("into") : usualHistoryIn(outputFolder);
}

int runMeasure(const Arguments &given, const Context & /*context*/)
{
    const Arguments arguments = given.allowing({u"iterations"_s, u"max-runs"_s, u"max-time"_s,
                                                u"validation-runs"_s, u"method"_s, u"seed"_s});
    Result<Overrides> overrides =
        targetFrom(arguments).and_then([&](const SshTarget &) { return overridesFrom(arguments); });
    if (overrides && arguments.has("deployed"))
        overrides = deployedOverrides(arguments.text("deployed")).map([&](Overrides deployed) {
            deployed.insert(*overrides);
            return deployed;
        });
    if (!overrides)
        return printError(overrides.error(), WrongInput);
    overrides->insert(MeasureKey, QString::number(arguments.count("runs", 0)));
    const ConfigReading reading = readConfig(configPathFrom(arguments), *overrides);
    if (reading.config && !arguments.has("dry-run")) {
        if (const auto usable =
                checkHistoryFile(historyFor(arguments, reading.config->output.folder));
            !usable)
            return printError(usable.error(), WrongInput);
    }
    return startSession(reading, *overrides, arguments);
}

} // namespace

Option intoOption()
{
    return {"--into", Tr::tr("The history that a measurement is added to"), Option::Kind::Value,
            "DB", Option::Type::OutputFile};
}

int reportMeasurement(const Session &ended, const SessionReviews &reviews,
                      const Arguments &arguments)
{
    const QDir folder = QFileInfo(ended.path).absoluteDir();
    const QString history = historyFor(arguments, QFileInfo(folder.path()).path());
    // A host or a batch job resumes the session too, and leaves the history to whoever sent it.
    const bool isResumed = arguments.given().contains(u"resume"_s);
    const bool adds = !isResumed || arguments.has("into");
    const QString resume =
        shellJoin({u"ringside"_s, u"tune"_s, u"--resume"_s, ended.path, u"--into"_s, history});
    const Result<void> added = checkEnded(ended, resume).and_then([&] {
        return adds ? addToHistory(ended.path, history) : Result<void>();
    });
    if (arguments.has("json")) {
        printSessionsJson(
            {reviews},
            {{u"database"_s, QFileInfo(adds && added ? history : ended.path).absoluteFilePath()}});
    } else {
        printLine({});
        printSummary(reviews);
        if (added)
            printLine(u'\n'
                      + (adds ? Tr::tr("To see whether it got worse: %1")
                                    .arg("ringside history "_L1 + shellQuote(history))
                              : Tr::tr("To add it to a history: %1").arg(resume)));
    }
    if (!added)
        return printError(added.error(), WorkFailed);
    for (const ReviewPtr &review : reviews) {
        for (const Run &run : review->session().runs) {
            if (run.isFinished() && run.state != RunState::Ok)
                return printError({.cause = Tr::tr("A run failed. %1").arg(run.reason),
                                   .fix = Tr::tr("Its logs are in %1.").arg(folder.path())},
                                  WorkFailed);
        }
    }
    // The history has the runs and their output, so a night leaves no folder. A resumed session's
    // folder is the user's own choice, and may hold other files.
    if (!isResumed)
        QDir(folder).removeRecursively();
    return Done;
}

Command measureCommand()
{
    using enum Option::Kind;
    Command command{
        "measure",
        Tr::tr("Run the benchmark without a search, and add the result to a history"),
        u"ringside measure --config config.yaml --into history.db"_s,
        {configOption(),
         intoOption(),
         {"--deployed", Tr::tr("Measure with these export lines, such as a best_config.txt"), Value,
          "FILE"},
         countOption("--runs", Tr::tr("Runs of each workload (default: baseline_runs, or 1)"), 1,
                     1000),
         {"--output-dir", Tr::tr("Where the session's folder is made"), Value, "DIR"},
         {"--dry-run", Tr::tr("Print the commands, and run nothing")},
         jsonOption()},
        runMeasure};
    std::ranges::copy(labelOptions(), std::back_inserter(command.options));
    std::ranges::copy_if(
        placeOptions(), std::back_inserter(command.options), [](const Option &option) {
            return option.key() != u"follow" && option.key() != trustOption().key();
        });
    return command;
}

} // namespace ringside
