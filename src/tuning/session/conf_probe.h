#pragma once

#include "cluster/launch.h"
#include "tuning/analysis/deployment.h"

namespace ringside {

/// Holds the conf files as they are now.
struct ConfReading {
    ConfFiles files;
    /// For each path, this is the last time that the file was written on any host.
    QMap<QString, QDateTime> changed;
};

/// Says whether a conf file could affect what this config tunes.
bool dependsOnConfFiles(const Config &config);

/// Reads the conf files where the ranks run. That takes one launch, unless all ranks run on this
/// host.
ConfReading readConfFiles(const Config &config, const PreparedHost &place,
                          const Allocation &allocation, const ProcessOptions &options);

/// Fails if the session has runs that were made with other conf files.
Result<void> checkConfFiles(const WorkloadRuns &history, const ConfReading &now);

} // namespace ringside
