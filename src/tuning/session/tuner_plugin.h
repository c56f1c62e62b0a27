#pragma once

#include "cluster/launch.h"
#include "store/records.h"
#include "tuning/config/stepping.h"

// These functions bring the tuner plugin to the ranks, and find out whether it got there.
namespace ringside {

/// Puts the plugin into a folder below the ranks' working folder. On a host of another CPU type it
/// is compiled there.
Result<void> installPlugin(const PreparedHost &place, const QString &folder);
/// Returns the variables that load the plugin from that folder, and make it report.
Variables loadingPlugin(const PreparedHost &place, const QString &folder);
/// Sessions that step keep the plugin in this folder.
inline constexpr QLatin1StringView PluginFolder(".ringside");

/// Makes a short launch in which the plugin only watches. Stepping is safe only if every rank
/// loads it, and all count the same cycles.
Stepping probeStepping(const Config &config, const PreparedHost &place,
                       const Allocation &allocation, const ProcessOptions &options);

/// Fails if a run that worked was not made with the table that it should have loaded.
Result<void> checkTableWasLoaded(const NewRun &record, const Confirmation &confirmation);

} // namespace ringside
