#pragma once

#include "base/progress.h"
#include "network/profile.h"

namespace ringside::network {

/// Reads the runs in an output folder, a folder above it, a tar archive or a saved stdout, in the
/// order of their folders' names. Damage becomes a notice, and is no reason to fail as long as
/// there is a profile.
Result<std::vector<ProfilePtr>> readProfiles(const QString &path,
                                             const Progress &progress = noProgress);

/// Guesses quickly whether a path holds a profile. It is true for every kind of input that
/// readProfiles() is meant for.
bool looksLikeProfile(const QString &path);

/// This resource is a real run of Ray on nine ranks.
inline constexpr QLatin1StringView ExampleProfile(":/ray-example.tar.gz");

} // namespace ringside::network
