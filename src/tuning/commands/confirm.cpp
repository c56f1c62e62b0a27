#include "tuning/remote/confirm.h"
#include "cli/terminal.h"
#include "tuning/commands/consent.h"
#include "tuning/commands/selection.h"
#include "tuning/commands/tune.h"
#include "tuning/config/catalogue.h"
#include "tuning/editing/trial_config.h"
#include "tuning/tables/table_export.h"

namespace ringside {
namespace {

constexpr QLatin1StringView JobTableName("ringside-table.conf");

/// Returns what a deployment changes. The benchmark's other variables were in its baseline too, so
/// they are no part of the gain, and the job has its own.
Setting changeOf(const Variables &deployed, const WorkloadRuns &history)
{
    const Variables baseline = Deployment::of(history, {}).variables;
    Setting change;
    for (const Variable &variable : deployed) {
        const bool isNew = std::ranges::count(baseline, variable) == 0;
        if (variable.value && !onlyAffectsLogging(variable.name) && isNew)
            change.insert(variable.name, *variable.value);
    }
    for (const QString &name : change.keys()) {
        if (const KnownVariable *known = catalogue().find(name);
            known && !known->requiredVariable.isEmpty())
            change.insert(known->requiredVariable, u"1"_s);
    }
    return change;
}

/// Returns what is to be tried on the job. A table is written beside its results file.
Result<Confirmation> winnerOf(const SessionReviews &reviews, const Arguments &arguments)
{
    const Review &review = *reviews.back();
    const QFileInfo file(review.session().path);
    Confirmation winner{.fileName = JobTableName,
                        .source = file.absoluteFilePath(),
                        .sourceId = review.session().info.id,
                        .sourceStartedMs = review.session().info.started.toMSecsSinceEpoch()};
    if (!review.history.config || !review.history.config->search.perSize) {
        if (!review.answer.recommends() || review.answer.deployment.knobs.isEmpty())
            return fail(review.session().path,
                        Tr::tr("It recommends no change, so there is nothing to confirm."));
        winner.table = changeOf(review.answer.deployment.variables, review.history);
        winner.choices = {review.answer.recommended};
        return winner;
    }
    if (arguments.has("host"))
        return fail({}, Tr::tr("A table must lie where the job runs."),
                    Tr::tr("Run this command on that host."));
    const auto plans = assumedVariables(arguments).and_then(
        [&](const Setting &assumed) { return sizePlansOf(reviews, nullptr, assumed); });
    const QString path = file.absoluteDir().filePath(JobTableName);
    return plans.and_then(checkTables)
        .and_then(
            [&] { return arguments.has("dry-run") ? QStringList() : saveTable(*plans, path); })
        .map([&](const QStringList &) {
            winner.table = changeOf(exportTable(*plans, path).variables, review.history);
            for (const SizePlan &plan : *plans) {
                winner.table.insert(plan.format->switchOn(path));
                for (const SizeRange &range : rangesOf(plan.table))
                    winner.choices.push_back(plan.settings[range.curve]);
            }
            return winner;
        });
}

/// Measures a session's answer against another config as it is, which is usually the real job.
int confirmOnJob(const Arguments &arguments)
{
    const QString path = arguments.text("on");
    const auto sessions = selectedSessions(arguments);
    const Result<Config> job = sessions.and_then(
        [&](const auto &) { return readConfig(path, {{MeasureKey, u"1"_s}}).result(); });
    if (!job)
        return printError(job.error(), WrongInput);
    Result<Confirmation> winner = winnerOf(sessions->back(), arguments);
    if (!winner)
        return printError(winner.error(), WorkFailed);
    Setting &change = winner->table;
    change.removeIf([&](const Setting::iterator &own) {
        return std::ranges::count(job->fixed, Variable{own.key(), *own}) > 0;
    });
    if (change.isEmpty())
        return printError({path, 0, Tr::tr("It has that setting already."),
                           Tr::tr("Give the config of the job as it was before.")},
                          WrongInput);
    const Result<QString> text = configToTry(job->text, change, true);
    if (!text)
        return printError({path, text.error().line, text.error().cause, text.error().fix},
                          WrongInput);
    Overrides overrides = {
        {u"optimization.validation_runs"_s, QString::number(arguments.count("rounds", 6))},
        {TrialKey, winner->encoded()}};
    if (arguments.has("output-dir"))
        overrides.insert(u"output.output_dir"_s, arguments.text("output-dir"));
    const Session &tuned = sessions->back().back()->session();
    const std::array stored = {Session{tuned.path, tuned.info}};
    const std::array planned = {
        Session{tuned.path,
                {.configText = *text, .overrides = overrides, .workFolder = QDir::currentPath()}}};
    if (const std::optional<int> status = obtainConsent(
            arguments, stored, planned, {}, targetFrom(arguments).value_or(SshTarget())))
        return *status;
    // Warnings would be about lines that the user's file does not have.
    ConfigReading reading = parseConfig(*text, path, overrides);
    std::erase_if(reading.issues.all,
                  [](const ConfigIssue &issue) { return issue.severity == Severity::Warning; });
    return startSession(reading, overrides, arguments);
}

int runConfirm(const Arguments &arguments, const Context & /*context*/)
{
    if (arguments.has("on"))
        return confirmOnJob(arguments);
    const int rounds = arguments.count("rounds", Confirmation().rounds);
    const auto plans =
        targetFrom(arguments)
            .and_then([&](const SshTarget &) { return selectedSessions(arguments); })
            .and_then([&](const std::vector<SessionReviews> &sessions) {
                return assumedVariables(arguments).and_then([&](const Setting &assumed) {
                    return sizePlansOf(sessions.back(), nullptr, assumed);
                });
            });
    if (!plans)
        return printError(plans.error(), WrongInput);
    const Result<std::vector<Session>> planned = plannedConfirmation(*plans, rounds);
    if (!planned)
        return printError(planned.error(), WorkFailed);
    std::vector<Session> stored;
    for (const SizePlan &plan : *plans)
        stored.push_back({plan.review->session().path, plan.review->session().info});
    if (const std::optional<int> status = obtainConsent(
            arguments, stored, *planned, {}, targetFrom(arguments).value_or(SshTarget())))
        return *status;
    const Result<QString> database =
        createConfirmation(*plans, rounds, arguments.text("output-dir"));
    return database ? runAndReport(*database, {}, arguments)
                    : printError(database.error(), WorkFailed);
}

} // namespace

Command confirmCommand()
{
    using enum Option::Kind;
    Command command{"confirm",
                    Tr::tr("Measure a session's winner on the real job, or its table by size "
                           "against the defaults"),
                    u"ringside confirm results.db --rounds 7"_s, selectionOptions(), runConfirm};
    std::erase_if(command.options,
                  [](const Option &option) { return option.name == QByteArrayView("--filter"); });
    command.options.insert(
        command.options.end(),
        {{"--on", Tr::tr("The config of the real job, which needs no knobs"), Value, "FILE"},
         countOption("--rounds", Tr::tr("Runs of each setting (default: 5, and 6 with --on)"), 2,
                     1000),
         {"--output-dir",
          Tr::tr("Where the new session's folder is made (default: beside the old one)"), Value,
          "DIR"},
         {"--dry-run", Tr::tr("Print the commands, and run nothing")},
         trustOption(),
         assumeOption(),
         hostOption(),
         jsonOption()});
    return command;
}

} // namespace ringside
