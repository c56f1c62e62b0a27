#pragma once

#include "base/progress.h"
#include "network/profile.h"

namespace ringside::network {

/// The runs in an output folder, a folder above it, a tar archive or a saved stdout, by name.
/// What is damaged becomes a notice. Fails only where there is no profile at all.
Result<std::vector<ProfilePtr>> readProfiles(const QString &path,
                                             const Progress &progress = noProgress);

/// Quick, and true of all that readProfiles() is meant for.
bool looksLikeProfile(const QString &path);

/// A real run of Ray on nine ranks.
inline constexpr QLatin1StringView ExampleProfile(":/ray-example.tar.gz");

} // namespace ringside::network
