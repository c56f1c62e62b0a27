#include "tuning/remote/local_or_remote.h"

#include "cluster/hosts/ssh_host.h"
#include "tuning/remote/follower.h"
#include "tuning/remote/job_keeper.h"
#include "tuning/remote/session_job.h"
#include "tuning/session/session_setup.h"

namespace ringside {
namespace {

Result<Session> driveFromHere(const QString &database, SessionLock &lock, SshConnection &connection,
                              SessionOptions options, SessionObserver &observer)
{
    const auto host = SshHost::connect(connection, [&] { return observer.shouldStop(); });
    if (!host) {
        LiveStatePublisher(database, observer)
            .close(LiveState::Activity::Failed, host.error().problem.text());
        return fail(host.error().problem);
    }
    options.host = host->get();
    return runSession(database, lock, options, observer);
}

} // namespace

Result<Session> runLocalOrRemote(const QString &database, const RemoteOptions &options,
                                 SessionObserver &observer)
{
    const std::optional<Config> batch = batchConfigOf(database, options.overrides);
    if (batch && !placementOf(database))
        return keepSessionJob(database, *batch, options, observer);
    const auto lock = SessionLock::take(database);
    if (!lock)
        return fail(lock.error());
    std::optional<Placement> placement = placementOf(database);
    if (!placement)
        return runSession(database, **lock, options, observer);

    SshConnection own(placement->target);
    SshConnection &connection = options.connection ? *options.connection : own;
    if (placement->stage != Placement::Stage::FromHere) {
        const SshResult<void> followed =
            followSession({database, **lock, *placement, connection, options, observer});
        if (followed)
            return sessionToResume(database);
        if (followed.error().kind != SshFailure::Kind::NoAgent || placement->isOnHost() || batch)
            return fail(followed.error().problem);
        observer.remark(followed.error().problem.text());
        placement->stage = Placement::Stage::FromHere;
        if (const Result<void> saved = savePlacement(database, *placement); !saved)
            return fail(saved.error());
    }
    observer.remark(
        Tr::tr("Each run is started over ssh from here, so this machine must stay awake."));
    return driveFromHere(database, **lock, connection, options, observer);
}

} // namespace ringside
