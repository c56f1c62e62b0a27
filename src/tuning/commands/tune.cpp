#include "tuning/commands/tune.h"

#include "base/files.h"
#include "base/quantity.h"
#include "base/shell.h"
#include "base/spelling.h"
#include "cli/terminal.h"
#include "cluster/hosts/remote_files.h"
#include "store/results_file.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/commands/consent.h"
#include "tuning/commands/measure.h"
#include "tuning/commands/progress_line.h"
#include "tuning/commands/selection.h"
#include "tuning/commands/summary.h"
#include "tuning/config/metric_reader.h"
#include "tuning/editing/trial_config.h"
#include "tuning/remote/local_or_remote.h"
#include "tuning/remote/placement.h"
#include "tuning/remote/session_job.h"
#include "tuning/session/advice_files.h"
#include "tuning/session/dry_run.h"
#include "tuning/session/likeness.h"
#include "tuning/session/session_setup.h"
#include "tuning/session/warm_start.h"

namespace ringside {
namespace {

/// Makes a local mirror for a session that was started from elsewhere.
Result<QString> mirrorOf(const Snapshot &snapshot, const SshTarget &target,
                         const Arguments &arguments)
{
    const QFileInfo copy(snapshot.local);
    const QDir parent(arguments.has("output-dir") ? arguments.text("output-dir")
                                                  : OutputConfig().folder);
    const QString folder = parent.filePath(copy.dir().dirName());
    const QString database = QDir(folder).filePath(copy.fileName());
    if (const auto known = placementOf(database); known && known->path == snapshot.remote)
        return database;
    return makeFolder(folder)
        .and_then([&] { return copyResults(snapshot.local, database); })
        .and_then([&] {
            return savePlacement(database, {target, snapshot.remote, Placement::Stage::Resting});
        })
        .map([&] { return database; });
}

int tryVariables(const Arguments &arguments, Overrides overrides)
{
    overrides.insert(TrialKey, u"change"_s);
    Setting variables;
    for (const QString &assignment : arguments.all("try")) {
        if (!isVariableName(assignment.section(u'=', 0, 0)) || assignment.section(u'=', 1).isEmpty()
            || arguments.has("resume"))
            return printError({.cause = Tr::tr("--%1 cannot be “%2”.").arg(u"try"_s, assignment),
                               .fix = Tr::tr("Give NAME=VALUE, and a config to measure it with.")},
                              WrongInput);
        variables.insert(assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
    }
    const QString path = configPathFrom(arguments);
    const Result<QString> text =
        readStrictText(path, MaxYamlBytes).and_then([&](const QString &own) {
            return configToTry(own, variables);
        });
    if (!text)
        return printError({path, text.error().line, text.error().cause, text.error().fix},
                          WrongInput);
    return startSession(parseConfig(*text, path, overrides), overrides, arguments);
}

int runTune(const Arguments &arguments, const Context & /*context*/)
{
    const Result<Overrides> overrides = overridesFrom(arguments);
    if (!overrides)
        return printError(overrides.error(), WrongInput);
    if (const Result<SshTarget> target = targetFrom(arguments); !target)
        return printError(target.error(), WrongInput);
    if (arguments.has("into") && !arguments.has("resume"))
        return printError({.cause = Tr::tr("--%1 needs --%2.").arg(u"into"_s, u"resume"_s)},
                          WrongInput);
    if (arguments.has("try"))
        return tryVariables(arguments, *overrides);
    if (arguments.has("resume"))
        return resumeSession(arguments, *overrides, runAndReport);
    return startSession(readConfig(configPathFrom(arguments), *overrides), *overrides, arguments);
}

/// Makes the commands in a host's error name the mirror, so that they can be pasted here.
Problem withLocalPath(Problem problem, const QString &database)
{
    if (const std::optional<Placement> placement = placementOf(database);
        placement && !placement->path.isEmpty()) {
        const QRegularExpression path(uR"((ringside (?:explain|tune --resume)) \S*%1'?)"_s.arg(
            QRegularExpression::escape(placement->path)));
        for (QString *text : {&problem.cause, &problem.fix})
            text->replace(path, uR"(\1 )"_s + shellQuote(database));
    }
    return problem;
}

/// The demo and confirm run sessions too, but have fewer flags.
Arguments withFlagsOfTune(const Arguments &arguments)
{
    return arguments.allowing({u"after"_s, u"exclude"_s, u"follow"_s, u"host"_s, u"ignore-faults"_s,
                               u"into"_s, u"set"_s, u"ssh-config"_s, u"warm-start"_s});
}

Result<void> checkFlag(const QString &flag, const QString &value)
{
    bool isWhole = false;
    const qint64 number = value.toLongLong(&isWhole);
    QString fix;
    if (flag == u"method" && !methodNames.value(value))
        fix = suggestWord(value, methodNames.all());
    else if (flag == u"seed" && (!isWhole || number < 0))
        fix = Tr::tr("Give a whole number of 0 or more.");
    return fix.isEmpty() ? Result<void>()
                         : fail({}, Tr::tr("--%1 cannot be “%2”.").arg(flag, value), fix);
}

} // namespace

int resumeSession(const Arguments &arguments, const Overrides &overrides, const SessionRunner &run)
{
    const std::optional<RemotePath> remote = RemotePath::parse(arguments.text("resume"));
    const SshTarget target = remote ? SshTarget{remote->host, arguments.text("ssh-config")}
                                    : targetFrom(arguments).value_or(SshTarget());
    const Result<Snapshot> snapshot =
        remote ? fetchSnapshot(target, remote->path) : Snapshot{.local = arguments.text("resume")};
    const auto parts =
        snapshot.and_then([](const Snapshot &own) { return partsToResume(own.local); });
    if (const Result<void> alike =
            parts.and_then([&](const auto &own) { return checkLikeness(own, overrides); });
        !alike)
        return printError(alike.error(), WrongInput);
    const Session &session = parts->front();
    const bool isLegacy = session.info.origin == Origin::Legacy;
    if (remote && isLegacy)
        return printError({arguments.text("resume"), 0,
                           Tr::tr("A legacy database cannot go on where it lies."),
                           Tr::tr("Resume this copy of it with --host: %1").arg(snapshot->local)},
                          WrongInput);
    if (arguments.has("config"))
        printLine(Tr::tr("A resumed session keeps its stored config, so --config is not read."),
                  stderr);
    if (const std::optional<int> status =
            obtainConsent(arguments, *parts, *parts, overrides, target))
        return *status;
    if (!isLegacy) {
        const Result<QString> database =
            remote ? mirrorOf(*snapshot, target, arguments) : session.path;
        return database ? run(*database, overrides, arguments, nullptr)
                        : printError(database.error(), WrongInput);
    }

    const Result<QString> copy = adoptLegacySession(session, overrides);
    if (!copy)
        return printError(copy.error(), WorkFailed);
    printLine(
        Tr::tr("The legacy database stays as it is. The session goes on in a copy: %1").arg(*copy),
        stderr);
    return run(*copy, {}, arguments, nullptr);
}

Result<Session> runToItsEnd(const QString &database, const Overrides &overrides,
                            const Arguments &given, SshConnection *connection)
{
    const Arguments arguments = withFlagsOfTune(given);
    if (arguments.has("host")) {
        if (const Result<void> placed = targetFrom(arguments).and_then(
                [&](const SshTarget &target) { return placeOnHost(database, target); });
            !placed)
            return fail(placed.error());
    }
    ProgressLine progress;
    return runLocalOrRemote(
               database, {{overrides, arguments.all("after")}, arguments.has("follow"), connection},
               progress)
        .map_error([&](const Problem &problem) { return withLocalPath(problem, database); });
}

Result<void> checkEnded(const Session &session, const QString &resume)
{
    if (const auto placement = placementOf(session.path);
        placement && placement->stage == Placement::Stage::Running)
        return fail({}, Tr::tr("The session goes on at %1.").arg(placement->target.host),
                    Tr::tr("To catch up: %1").arg(resume + " --follow"_L1));
    if (const auto record = SessionJob::of(session.path);
        record && record->stage == SessionJob::Stage::Submitted)
        return fail({},
                    Tr::tr("The session goes on in %1 job %2.")
                        .arg(record->job.system->title, record->job.id),
                    Tr::tr("To catch up: %1").arg(resume + " --follow"_L1));
    if (session.info.status != SessionStatus::Completed
        && session.info.status != SessionStatus::Failed)
        return fail({}, Tr::tr("The session was stopped."), Tr::tr("To go on: %1").arg(resume));
    return {};
}

int runAndReport(const QString &database, const Overrides &overrides, const Arguments &arguments,
                 SshConnection *connection)
{
    const Result<Session> ended = runToItsEnd(database, overrides, arguments, connection);
    if (ended && ended->info.isScan()) {
        printLine(Tr::tr("For its verdict: %1").arg("ringside scan "_L1 + shellQuote(database)),
                  stderr);
        return ended->info.status == SessionStatus::Completed ? Done : WorkFailed;
    }
    const auto sessions = ended.and_then([&](const Session &) { return reviewFile(database); });
    if (!sessions)
        return printError(sessions.error(), WorkFailed);
    const SessionReviews &reviews =
        *std::ranges::find_if(*sessions | std::views::reverse, [&](const SessionReviews &own) {
            return sessionIdOf(own) <= ended->info.id;
        });
    if (ended->info.isMeasurement())
        return reportMeasurement(*ended, reviews, withFlagsOfTune(arguments));
    const bool hasAdvice = reviews.back()->answer.recommends();
    if (arguments.has("json")) {
        printSessionsJson({reviews}, {{u"database"_s, QFileInfo(database).absoluteFilePath()}});
    } else {
        printLine({});
        printSummary(reviews);
        const std::optional<Config> &config = reviews.back()->history.config;
        if (hasAdvice && config && config->search.perSize)
            printLine(
                u'\n'
                + Tr::tr("To measure the table: ringside confirm %1").arg(shellQuote(database)));
        else if (hasAdvice && !(config && config->confirmation))
            printLine(u'\n'
                      + Tr::tr("To use it: source %1").arg(shellQuote(bestConfigPath(database))));
    }

    const QString resume = Tr::tr("ringside tune --resume %1").arg(shellQuote(database));
    if (const Result<void> whole = checkEnded(*ended, resume); !whole)
        return printError(whole.error(), WorkFailed);
    for (const ReviewPtr &review : reviews) {
        const bool confirmsOnJob =
            Confirmation::decode(ended->info.overrides.value(TrialKey)).has_value();
        const bool brokeJob = !review->history.rulings.empty() || !review->answer.gain;
        if ((review->answer.table && !review->answer.gain)
            || (confirmsOnJob && brokeJob && review->answer.baseline))
            return printError(
                {.cause = describeAnswer(review->history, review->answer).paragraph()}, WorkFailed);
    }
    if (ended->info.status == SessionStatus::Completed && hasAdvice)
        return Done;
    const QString reason = ended->runs.empty() ? QString() : ended->runs.back().reason;
    return printError(
        {.cause = Tr::tr("The session failed. %1").arg(reason),
         .fix = Tr::tr("If the cause lies outside the config, mend it and go on: %1").arg(resume)},
        WorkFailed);
}

std::vector<Option> budgetOptions()
{
    using enum Option::Kind;
    return {countOption("--iterations", Tr::tr("How many settings to search")),
            countOption("--max-runs",
                        Tr::tr("A cap on all runs: baseline, search, repeats and validation")),
            secondsOption("--max-time", Tr::tr("A cap on the time, such as 2h"), 1e-9),
            countOption("--validation-runs",
                        Tr::tr("Fresh runs of the winner, and as many of the baseline"), 0),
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
    Overrides overrides = labelsFrom(arguments);
    for (const QString &change : withFlagsOfTune(arguments).all("set")) {
        if (!change.contains(QRegularExpression(uR"(^\w+\.\w+=)"_s))
            || change.startsWith(SessionKeyPrefix))
            return fail({}, Tr::tr("--%1 cannot be “%2”.").arg(u"set"_s, change),
                        Tr::tr("Give SECTION.KEY=VALUE, such as slurm.partition=gpu."));
        overrides.insert(change.section(u'=', 0, 0), change.section(u'=', 1));
    }
    if (withFlagsOfTune(arguments).has("ignore-faults"))
        overrides.insert(u"optimization.start_check"_s, startPolicyNames.name(StartPolicy::Report));
    if (const QStringList lists = withFlagsOfTune(arguments).all("exclude"); !lists.isEmpty())
        overrides.insert(u"test_config.exclude_hosts"_s, lists.join(u','));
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

int startSession(const ConfigReading &reading, const Overrides &overrides, const Arguments &given,
                 const std::function<int(const QString &database)> &watch)
{
    const Arguments arguments = withFlagsOfTune(given);
    printIssues(reading.issues, stderr);
    if (!reading.config)
        return WrongInput;
    Config config = *reading.config;
    if (config.space.dimensions() == 0 && !config.isMeasurement)
        return printError({config.path, 0, Tr::tr("The config has no knobs to tune."),
                           Tr::tr("Add optimize_params, or scan its nodes: %1")
                               .arg("ringside scan --config "_L1 + shellQuote(config.path))},
                          WrongInput);
    if (config.isMeasurement)
        config.warmStart.clear();
    config.warmStart += arguments.all("warm-start");
    QStringList remarks;
    const Result<Inheritance> inheritance =
        gatherInheritance(config, remarks, [&](const QString &path) {
            return localDatabase(path, arguments.text("ssh-config"));
        });
    if (!inheritance)
        return printError(inheritance.error(), WrongInput);
    for (const QString &remark : remarks)
        printLine(remark, stderr);

    if (arguments.has("dry-run")) {
        const bool isRemote = arguments.has("host");
        QString script = isRemote ? otherHostNote(arguments.text("host")) : QString();
        for (Config &part : partsOf(isRemote ? asOnAnotherHost(config, overrides) : config,
                                    overrides, isRemote ? u"~"_s : QString())) {
            part.search.hints = hintsFor(part.space, inheritance->runs);
            if (part.parts.size() > 1)
                script += partHeading(part);
            script += dryRunScript(part, LaunchSite::here());
        }
        printScript(arguments, script);
        return Done;
    }
    if (config.lacksMetric())
        return printError({config.path, 0, lackOfMetric().cause, lackOfMetric().fix}, WrongInput);
    if (!watch)
        return createAndRun(config, overrides, *inheritance, arguments, runAndReport);
    const Result<QString> database = createSession(config, overrides, *inheritance);
    return database ? watch(*database) : printError(database.error(), WorkFailed);
}

int createAndRun(const Config &config, const Overrides &overrides, const Inheritance &inheritance,
                 const Arguments &arguments, const SessionRunner &run)
{
    // The connection is tried first, so that a wrong host or key leaves no empty session behind.
    SshConnection connection(targetFrom(arguments).value_or(SshTarget()));
    if (arguments.has("host")) {
        if (const auto reached = connection.outputOf(u"true"_s, [] { return false; }); !reached)
            return printError(reached.error().problem, WorkFailed);
    }
    const Result<QString> database = createSession(config, overrides, inheritance);
    return database ? run(*database, {}, arguments, &connection)
                    : printError(database.error(), WorkFailed);
}

std::vector<Option> placeOptions()
{
    using enum Option::Kind;
    return {hostOption(),
            sshConfigOption(),
            {"--follow", Tr::tr("With --resume: catch up with a session on a host or in a batch "
                                "job, but do not restart it")},
            trustOption(),
            {"--exclude", Tr::tr("Leave these nodes out, such as 'gpu[017,101]'"), Values, "LIST"},
            {"--set", Tr::tr("Replace a key of the config"), Values, "SECTION.KEY=VALUE"}};
}

Command tuneCommand()
{
    using enum Option::Kind;
    Command command{
        "tune",
        Tr::tr("Search for the best setting by running a benchmark"),
        u"ringside tune --config config.yaml --max-runs 60"_s,
        {configOption(),
         {"--resume", Tr::tr("Go on with a stopped session, or extend a finished one"), Value,
          "DB"},
         {"--warm-start", Tr::tr("An earlier database to guide the search"), Values, "DB",
          Option::Type::ResultsFile},
         {"--after", Tr::tr("Wait for the session of this file to end first"), Values, "DB"},
         {"--ignore-faults", Tr::tr("Go on even if the check at the start finds a fault")},
         {"--try", Tr::tr("Search nothing, and measure this variable against the config as it is"),
          Values, "NAME=VALUE"},
         intoOption()},
        runTune};
    std::ranges::copy(labelOptions(), std::back_inserter(command.options));
    std::ranges::copy(placeOptions(), std::back_inserter(command.options));
    std::ranges::copy(budgetOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
