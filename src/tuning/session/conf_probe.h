#pragma once

#include "cluster/launch.h"
#include "tuning/analysis/deployment.h"

namespace ringside {

/// The conf files as they are now.
struct ConfReading {
    ConfFiles files;
    QMap<QString, QDateTime> changed; ///< By path, when any host's file was last written.
};

/// Whether a conf file could bear on what this config tunes.
bool dependsOnConfFiles(const Config &config);

/// Reads them where the ranks run, which takes one launch unless they all run on this host.
ConfReading readConfFiles(const Config &config, const PreparedHost &place,
                          const Allocation &allocation, const ProcessOptions &options);

/// Fails if the study has runs that were made with other files.
Result<void> checkConfFiles(const WorkloadRuns &history, const ConfReading &now);

} // namespace ringside
