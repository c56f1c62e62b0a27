#pragma once

#include "cluster/launch.h"
#include "explain/setting_effect.h"
#include "explain/start_check.h"
#include "tuning/config/config.h"

// These functions make the short runs with debug output that a session neither times nor stores.
namespace ringside {

/// Says whether the config's benchmark uses NCCL or RCCL, as far as the config tells.
bool usesCollectiveLibrary(const Config &config);

struct CheckedStart {
    explain::StartCheck check; ///< Its findings still have their evidence.
    QString log; ///< This is the run's output and the nodes' facts. It is empty if there was no
                 ///< debug output.

    /// Returns the first fault that makes it a waste to search this config, or null.
    const explain::Finding *obstacleTo(const Config &config) const;
};
CheckedStart checkStart(const Config &config, const Setting &setting, const PreparedHost &place,
                        const Allocation &allocation, const ProcessOptions &options);

/// Returns the error with which a session stops for a fault.
Problem stopBecauseOf(const explain::Finding &fault, const QString &database);

explain::EffectCheck checkEffect(const Config &config, const Setting &setting,
                                 const PreparedHost &place, const Allocation &allocation,
                                 const ProcessOptions &options);

} // namespace ringside
