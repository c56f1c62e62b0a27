#pragma once

#include "cluster/hosts/ssh.h"
#include "store/records.h"

namespace ringside {

/// Says where a session runs, if that is another host. It is kept as remote.json beside the local
/// results file.
struct Placement {
    enum class Stage {
        Planned, ///< The host may not have the file yet.
        Running, ///< The session was running when it was last seen.
        Resting, ///< The local file has all that the host's has.
        FromHere ///< The host has no agent, so the local file is the only one.
    };

    SshTarget target;
    QString path; ///< This is the results file on the host, relative to the home folder there.
    Stage stage = Stage::Planned;

    bool isOnHost() const { return stage == Stage::Running || stage == Stage::Resting; }
};

std::optional<Placement> placementOf(const QString &database);
Result<void> savePlacement(const QString &database, const Placement &placement);
/// Places the session of a local file on `target`, so that it will run there.
Result<void> placeOnHost(const QString &database, SshTarget target);

/// Says whether the user must be asked before these parts of one file are run, or their host is
/// contacted.
bool needsConsent(std::span<const Session> parts);
/// Returns the script that is shown when asking for consent, and for --dry-run. A `given` host
/// takes the place of the stored one.
Result<QString> previewOf(std::span<const Session> parts, const Overrides &overrides = {},
                          const SshTarget &given = {});

/// Places a new session on the host of an earlier one, if that has one. Returns `database`.
Result<QString> placeLike(const QString &earlier, const QString &database);

} // namespace ringside
