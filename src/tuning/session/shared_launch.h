#pragma once

#include "cluster/launch.h"
#include "store/records.h"
#include "tuning/config/stepping.h"

namespace ringside {

/// Holds what one launch measured of several settings.
struct SharedRuns {
    /// These are by the index of their setting. One that the launch did not reach has no run.
    std::map<std::size_t, NewRun> runs;
    std::optional<std::size_t> culprit; ///< The launch ended early in this setting's turn.
    QString
        obstacle; ///< If the benchmark did not step at all, this says so, and there are no runs.
};

/// Launches the benchmark once, with a cycle of its sizes for each setting. The defaults must be
/// alone, and are launched without the plugin. The timeout of `options` is that of one cycle.
SharedRuns runInOneLaunch(const Config &config, const std::vector<Setting> &settings,
                          const PreparedHost &place, const Allocation &allocation,
                          ProcessOptions options, const QString &logFolder);

} // namespace ringside
