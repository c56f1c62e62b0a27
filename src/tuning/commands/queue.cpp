#include "cli/terminal.h"
#include "store/results_file.h"
#include "store/session_lock.h"
#include "tuning/commands/consent.h"
#include "tuning/commands/progress_line.h"
#include "tuning/remote/placement.h"
#include "tuning/remote/session_job.h"
#include "tuning/session/session_setup.h"

namespace ringside {
namespace {

int workAsJob(const Arguments &arguments, const std::vector<Session> &parts)
{
    if (const std::optional<int> status =
            obtainConsent(arguments.allowing({u"dry-run"_s}), parts, parts, {}, {}))
        return *status;
    ProgressLine progress;
    const Result<void> worked = workInJob(parts.front().path, progress);
    return worked ? Done : printError(worked.error(), WorkFailed);
}

int runQueue(const Arguments &arguments, const Context & /*context*/)
{
    const Result<std::vector<Session>> parts = partsToResume(arguments.text("DATABASE"));
    if (!parts)
        return printError(parts.error(), WrongInput);
    if (arguments.has("work"))
        return workAsJob(arguments, *parts);
    const QString &database = parts->front().path;
    const std::optional<SessionJob> record = SessionJob::of(database);
    const std::optional<Config> config = batchConfigOf(database);
    if (!record || !config)
        return printError(
            {database, 0, Tr::tr("No batch job was submitted for this file."),
             placementOf(database)
                 ? Tr::tr("It is a mirror. Follow its job with tune --resume and --follow.")
                 : Tr::tr("Give its config a batch section.")},
            WrongInput);
    // The set-up lines of somebody else's file must not run unasked.
    const Result<PreparedHost> host =
        needsConsent(*parts) ? PreparedHost::here(u"."_s) : submittingHost(database, *config);
    if (const Result<void> done = host.and_then([&](const PreparedHost &own) {
            return arguments.has("cancel") ? cancelSession(database, own) : Result<void>();
        });
        !done)
        return printError(done.error(), WorkFailed);

    JobState state = record->job.state(*host);
    if (state.phase == JobState::Phase::Unknown && !record->mayBeAlive())
        state = {JobState::Phase::Ended};
    qint64 runs = 0;
    for (const Session &part : *parts)
        runs += std::ranges::count_if(part.runs, &Run::isFinished);
    if (arguments.has("json"))
        printJson({{u"system"_s, record->job.system->name},
                   {u"job"_s, record->job.id},
                   {u"state"_s, jobPhaseNames.name(state.phase)},
                   {u"detail"_s, state.detail},
                   {u"jobs"_s, record->number},
                   {u"runs"_s, runs}});
    else
        printLine(printable(record->job.describe(state)) + u' '
                  + Tr::tr("It is job %1 of the session, which has %n run(s).", nullptr, runs)
                        .arg(record->number));
    return Done;
}

} // namespace

Command queueCommand()
{
    return {"queue",
            Tr::tr("Show or cancel the batch job of a session or a scan"),
            u"ringside queue optimization_runs/run_20260114_093000"_s,
            {{"DATABASE", Tr::tr("A results file, or its folder"), Option::Kind::Value},
             {"--cancel", Tr::tr("Stop the session, and cancel its job")},
             {"--work", Tr::tr("Make the session's runs here, as the job's script does")},
             trustOption(),
             jsonOption()},
            runQueue};
}

} // namespace ringside
