#include "base/shell.h"
#include "base/spelling.h"
#include "cli/terminal.h"
#include "tuning/commands/commands.h"
#include "tuning/commands/consent.h"
#include "tuning/commands/tune.h"
#include "tuning/session/dry_run.h"
#include "tuning/session/scan_nodes.h"
#include "tuning/session/session_setup.h"

namespace ringside {
namespace {

int runAndJudge(const ScanRunner::Judge &judge, const QString &database, const Overrides &overrides,
                const Arguments &arguments, SshConnection *connection)
{
    if (const Result<Session> stored = sessionToResume(database); stored && !stored->info.isScan())
        return printError({database, 0, Tr::tr("It holds no scan to go on with."),
                           Tr::tr("Go on with a session by tune --resume.")},
                          WrongInput);
    const QString resume = "ringside scan --resume "_L1 + shellQuote(database);
    const Result<Session> ended = runToItsEnd(database, overrides, arguments, connection);
    if (!ended) {
        Problem problem = ended.error();
        problem.fix = (problem.fix + u'\n' + Tr::tr("To go on: %1").arg(resume)).trimmed();
        return printError(problem, WorkFailed);
    }
    if (ended->info.status == SessionStatus::Failed)
        return printError(
            {.cause = Tr::tr("No test worked, so no node is blamed. %1")
                          .arg(ended->runs.empty() ? QString() : ended->runs.back().reason),
             .fix =
                 Tr::tr("If the cause lies outside the config, mend it and go on: %1").arg(resume)},
            WorkFailed);
    const int status = judge(database);
    const Result<void> whole = checkEnded(*ended, resume);
    return whole ? status : printError(whole.error(), WorkFailed);
}

int startScan(const Arguments &arguments, Overrides overrides, const SessionRunner &run)
{
    overrides.insert(ScanKey, arguments.text("method"));
    const ConfigReading reading = readConfig(arguments.text("config"), overrides);
    printIssues(reading.issues, stderr);
    if (!reading.config)
        return WrongInput;
    const bool isRemote = arguments.has("host");
    const Config shown = isRemote ? asOnAnotherHost(*reading.config, overrides) : *reading.config;
    const Result<QString> script = scanScript(shown, LaunchSite::here());
    if (!script)
        return printError(script.error(), WrongInput);
    if (!arguments.has("dry-run"))
        return createAndRun(*reading.config, overrides, {}, arguments, run);
    printScript(arguments, (isRemote ? otherHostNote(arguments.text("host")) : QString())
                               + preparationScript(shown) + *script
                               + shellComment(Tr::tr("Nothing was run.")));
    return Done;
}

int runScanSession(const Arguments &arguments, const ScanRunner::Judge &judge)
{
    const QString method = arguments.text("method");
    if (arguments.has("method")
        && (arguments.has("resume") || !explain::scanMethodNames.value(method)))
        return printError({.cause = Tr::tr("--%1 cannot be “%2”.").arg(u"method"_s, method),
                           .fix = arguments.has("resume")
                                      ? Tr::tr("A scan keeps its method. Start a new one.")
                                      : suggestWord(method, explain::scanMethodNames.all())},
                          WrongInput);
    Arguments::Given given = arguments.given();
    given.remove(u"method"_s);
    const Result<Overrides> overrides = targetFrom(arguments).and_then([&](const SshTarget &) {
        return overridesFrom(arguments.with(
            given, u"iterations max-runs max-time validation-runs seed"_s.split(u' ')));
    });
    if (!overrides)
        return printError(overrides.error(), WrongInput);
    const SessionRunner run = std::bind_front(runAndJudge, judge);
    return arguments.has("resume") ? resumeSession(arguments, *overrides, run)
                                   : startScan(arguments, *overrides, run);
}

} // namespace

ScanRunner scanRunner()
{
    using enum Option::Kind;
    ScanRunner runner{
        {{"--config", Tr::tr("Test the nodes of this config"), Value, "FILE"},
         {"--method", Tr::tr("quick (default), all-pairs, halving or single"), Value, "METHOD"},
         {"--resume", Tr::tr("Go on with a stopped scan"), Value, "DB"},
         {"--output-dir", Tr::tr("Where the session's folder is made"), Value, "DIR"},
         {"--dry-run", Tr::tr("Print the commands, and run nothing")}},
        runScanSession};
    std::ranges::copy(placeOptions(), std::back_inserter(runner.options));
    return runner;
}

} // namespace ringside
