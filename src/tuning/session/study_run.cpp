#include "tuning/session/study_run.h"

#include "store/results_file.h"
#include "store/results_writer.h"
#include "store/session_secrets.h"
#include "tuning/analysis/rulings.h"
#include "tuning/session/likeness.h"
#include "tuning/session/scanner.h"
#include "tuning/session/session_setup.h"
#include "tuning/session/trust.h"
#include "tuning/session/warm_start.h"

namespace ringside {
namespace {

using Activity = LiveState::Activity;

Result<void> commitTo(const QString &path, const ResultsWriter::Changes &changes)
{
    int waits = 0;
    return ResultsWriter(path, [&] { return ++waits < 120; }).commit(changes);
}

Result<void> guideByNeighbours(Session &part, std::span<const Session> earlier)
{
    const std::vector<PriorRun> runs = neighbourRuns(part, earlier);
    part.info.status = SessionStatus::Running;
    return commitTo(part.path, [&](ResultsWriter &writer) {
        for (const PriorRun &run : runs)
            writer.addPriorRun(part.info.id, run);
        writer.putSession(part.info);
    });
}

/// Says whether the study should stop after this part. One part may fail for its own reasons, but a
/// broken cluster would waste time failing them all.
bool endsStudy(const Session &part, std::span<const Session> earlier)
{
    if (part.info.status != SessionStatus::Failed)
        return part.info.status != SessionStatus::Completed;
    return part.info.stop == Stop::SetupBroken || earlier.empty()
           || earlier.back().info.status == SessionStatus::Failed;
}

Result<Session> runParts(const QString &path, SessionLock &lock, const SessionOptions &options,
                         SessionObserver &observer, LiveStatePublisher &publisher)
{
    Result<std::vector<Session>> parts = partsToResume(path);
    if (const Result<void> changed = parts.and_then(
            [&](std::vector<Session> &own) { return applyOverrides(own, options.overrides); });
        !changed)
        return fail(changed.error());
    if (parts->front().info.isScan())
        return scanSession(parts->front(), lock, options, observer, publisher);
    for (std::size_t index = 0; index < parts->size(); ++index) {
        Session &part = parts->at(index);
        const std::span earlier = std::span(*parts).first(index);
        const Result<Session> ended =
            (part.info.status == SessionStatus::Planned ? guideByNeighbours(part, earlier)
                                                        : Result<void>())
                .and_then([&] { return tuneSession(part, lock, options, observer, publisher); });
        if (!ended)
            return ended;
        part = *ended;
        for (Session &other : *parts) {
            if (&other != &part)
                addRulings(other.rulings, rulingsOf(part));
        }
        const Activity activity = publisher.state().activity;
        if (endsStudy(part, earlier) || activity == Activity::Pausing
            || activity == Activity::Stopping)
            break;
    }
    return parts->at(currentPart(*parts));
}

} // namespace

Result<void> applyOverrides(std::vector<Session> &parts, const Overrides &overrides)
{
    if (const Result<void> alike = checkLikeness(parts, overrides); !alike)
        return alike;
    for (Session &part : parts) {
        part.info.overrides.insert(extended(part, overrides));
        const Result<Config> config = storedConfig(part.info).result();
        if (!config)
            return fail(config.error());
        rememberSecrets(part.path, config->secrets);
        if (std::ranges::none_of(part.runs, &Run::canBeRanked)) {
            part.info.objective = config->scoring.objective;
            part.info.direction = config->search.direction;
        }
        // A user who gets here has made the session or agreed to it, and has made these changes.
        trust(part.info);
    }
    if (overrides.isEmpty())
        return {};
    return commitTo(parts.front().path, [&](ResultsWriter &writer) {
        for (const Session &part : parts)
            writer.putSession(part.info);
    });
}

Result<Session> runSession(const QString &path, SessionLock &lock, const SessionOptions &options,
                           SessionObserver &observer)
{
    LiveStatePublisher publisher(path, observer);
    Result<Session> session = runParts(path, lock, options, observer, publisher);
    if (!session)
        publisher.close(Activity::Failed, session.error().message());
    else if (publisher.state().activity == Activity::Pausing
             && session->info.status != SessionStatus::Completed)
        publisher.close(Activity::Paused, publisher.state().note);
    else
        publisher.close(Activity::Ended, {});
    return session;
}

} // namespace ringside
