#pragma once

#include "cluster/hosts/ssh.h"
#include "store/records.h"

namespace ringside {

/// Where a session runs, if not here. It is kept as remote.json beside the local results file.
struct Placement {
    enum class Stage {
        Planned, ///< The host may not have the file yet.
        Running, ///< For all that we know.
        Resting, ///< The local file has all that the host's has.
        FromHere ///< The host has no agent, so the local file is the only one.
    };

    SshTarget target;
    QString path; ///< On the host, from the home folder.
    Stage stage = Stage::Planned;

    bool isOnHost() const { return stage == Stage::Running || stage == Stage::Resting; }
};

std::optional<Placement> placementOf(const QString &database);
Result<void> savePlacement(const QString &database, const Placement &placement);
/// Makes the session of a local file one of `target`'s.
Result<void> placeOnHost(const QString &database, SshTarget target);

/// Whether the user must be asked before these parts of one file are run, or their host is reached.
bool needsConsent(std::span<const Session> parts);
/// The script to show for that, and for --dry-run. A `given` host takes the place of the stored
/// one.
Result<QString> previewOf(std::span<const Session> parts, const Overrides &overrides = {},
                          const SshTarget &given = {});

} // namespace ringside
