#include "cli/tune.h"

#include "base/quantity.h"
#include "base/shell.h"
#include "base/spelling.h"
#include "cli/progress_line.h"
#include "cli/summary.h"
#include "cli/terminal.h"
#include "tuning/session/dry_run.h"
#include "tuning/session/session_setup.h"
#include "tuning/session/warm_start.h"

namespace ringside {
namespace {

int runAndReport(const QString &database, const Overrides &overrides, const Arguments &arguments)
{
    ProgressLine progress;
    const Result<Session> ended = runSession(database, overrides, progress);
    const auto sessions = ended.and_then([&](const Session &) { return reviewFile(database); });
    if (!sessions)
        return complain(sessions.error(), WorkFailed);
    const SessionReviews &reviews =
        *std::ranges::find(*sessions, ended->info.id, [](const SessionReviews &own) {
            return own.front()->session().info.id;
        });
    const bool hasAdvice = reviews.back()->answer.outcome != Outcome::NoResult;
    if (arguments.has("json")) {
        printSessionsJson({reviews}, {{u"database"_s, QFileInfo(database).absoluteFilePath()}});
    } else {
        printLine({});
        printSummary(reviews);
        if (hasAdvice)
            printLine(u'\n'
                      + Tr::tr("To use it: source %1").arg(shellQuote(bestConfigPath(database))));
    }

    const QString resume = Tr::tr("ringside tune --resume %1").arg(shellQuote(database));
    if (ended->info.status == SessionStatus::Interrupted)
        return complain({.cause = Tr::tr("The session was stopped."),
                         .fix = Tr::tr("To go on: %1").arg(resume)},
                        WorkFailed);
    if (ended->info.status == SessionStatus::Completed && hasAdvice)
        return Done;
    const QString reason = ended->runs.empty() ? QString() : ended->runs.back().reason;
    return complain(
        {.cause = Tr::tr("The session failed. %1").arg(reason),
         .fix = Tr::tr("If the cause lies outside the config, mend it and go on: %1").arg(resume)},
        WorkFailed);
}

int resume(const Arguments &arguments, const Overrides &overrides)
{
    const Result<Session> session = sessionToResume(arguments.text("resume"));
    if (!session)
        return complain(session.error(), WrongInput);
    if (arguments.has("config"))
        printLine(Tr::tr("A resumed session keeps its stored config, so --config is not read."),
                  stderr);
    if (session->info.origin != Origin::Legacy)
        return runAndReport(session->path, overrides, arguments);

    const Result<QString> copy = adoptLegacySession(*session, overrides);
    if (!copy)
        return complain(copy.error(), WorkFailed);
    printLine(
        Tr::tr("The legacy database stays as it is. The session goes on in a copy: %1").arg(*copy),
        stderr);
    return runAndReport(*copy, {}, arguments);
}

int runTune(const Arguments &arguments, const Graphics & /*graphics*/)
{
    const Result<Overrides> overrides = overridesFrom(arguments);
    if (!overrides)
        return complain(overrides.error(), WrongInput);
    if (arguments.has("resume") && arguments.has("dry-run"))
        return complain({.cause = Tr::tr("--dry-run works on a config, not with --resume.")},
                        WrongInput);
    if (arguments.has("resume"))
        return resume(arguments, *overrides);
    const QString path = arguments.has("config") ? arguments.text("config") : u"config.yaml"_s;
    return startSession(readConfig(path, *overrides), *overrides, arguments);
}

Result<void> checkFlag(const QString &flag, const QString &value)
{
    bool isWhole = false;
    const qint64 number = value.toLongLong(&isWhole);
    QString fix;
    if (flag == u"method" && !methodNames.value(value))
        fix = suggestWord(value, methodNames.all());
    else if (flag == u"max-time" && parseDuration(value).value_or(0) <= 0)
        fix = Tr::tr("Give a time such as 90s, 45m or 2h.");
    else if ((flag == u"iterations" || flag == u"max-runs") && number < 1)
        fix = Tr::tr("Give a whole number of 1 or more.");
    else if ((flag == u"validation-runs" || flag == u"seed") && (!isWhole || number < 0))
        fix = Tr::tr("Give a whole number of 0 or more.");
    return fix.isEmpty() ? Result<void>()
                         : fail({}, Tr::tr("--%1 cannot be “%2”.").arg(flag, value), fix);
}

} // namespace

std::vector<Option> budgetOptions()
{
    using enum Option::Kind;
    return {{"--iterations", Tr::tr("How many settings to search"), Value, "N"},
            {"--max-runs", Tr::tr("A cap on all runs: baseline, search, repeats and validation"),
             Value, "N"},
            {"--max-time", Tr::tr("A cap on the time, such as 2h"), Value, "TIME"},
            {"--validation-runs", Tr::tr("Fresh runs of the winner, and as many of the baseline"),
             Value, "N"},
            {"--method", Tr::tr("bayesian, random or grid"), Value, "METHOD"},
            {"--seed", Tr::tr("The same seed and results give the same runs"), Value, "N"},
            {"--output-dir", Tr::tr("Where the session's folder is made"), Value, "DIR"},
            {"--dry-run", Tr::tr("Print the commands, and run nothing")},
            jsonOption()};
}

Result<Overrides> overridesFrom(const Arguments &arguments)
{
    static constexpr std::array<std::pair<const char *, const char *>, 7> keys = {
        {{"iterations", "optimization.max_iterations"},
         {"max-runs", "optimization.max_runs"},
         {"max-time", "optimization.max_time"},
         {"validation-runs", "optimization.validation_runs"},
         {"method", "optimization.method"},
         {"seed", "optimization.seed"},
         {"output-dir", "output.output_dir"}}};
    Overrides overrides;
    for (const auto &[flag, key] : keys) {
        if (!arguments.has(flag))
            continue;
        if (const Result<void> valid = checkFlag(QString::fromLatin1(flag), arguments.text(flag));
            !valid)
            return fail(valid.error());
        overrides.insert(QString::fromLatin1(key), arguments.text(flag));
    }
    return overrides;
}

int startSession(const ConfigReading &reading, const Overrides &overrides,
                 const Arguments &arguments,
                 const std::function<int(const QString &database)> &watch)
{
    printFindings(reading.findings, stderr);
    if (!reading.config)
        return WrongInput;
    Config config = *reading.config;
    config.warmStart += arguments.all("warm-start");
    QStringList remarks;
    const Result<std::vector<PriorRun>> priorRuns = gatherPriorRuns(config, remarks);
    if (!priorRuns)
        return complain(priorRuns.error(), WrongInput);
    for (const QString &remark : remarks)
        printLine(remark, stderr);

    if (arguments.has("dry-run")) {
        config.search.hints = hintsFor(config.space, *priorRuns);
        const QString script = dryRunScript(config, LaunchSite::here());
        if (arguments.has("json"))
            printJson({{u"script"_s, script}});
        else
            print(script);
        return Done;
    }
    const Result<QString> database = createSession(config, overrides, *priorRuns);
    if (!database)
        return complain(database.error(), WorkFailed);
    return watch ? watch(*database) : runAndReport(*database, {}, arguments);
}

Command tuneCommand()
{
    using enum Option::Kind;
    Command command{
        "tune",
        Tr::tr("Search for the best setting by running a benchmark"),
        u"ringside tune --config config.yaml --max-runs 60"_s,
        {{"--config", Tr::tr("The config (default: config.yaml)"), Value, "FILE"},
         {"--resume", Tr::tr("Go on with a stopped session, or extend a finished one"), Value,
          "DB"},
         {"--warm-start", Tr::tr("An earlier database to guide the search"), Values, "DB"}},
        runTune};
    std::ranges::copy(budgetOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
