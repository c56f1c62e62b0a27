#pragma once

#include "tuning/analysis/deployment.h"
#include "tuning/launch/allocation.h"

namespace ringside {

/// The conf files as they are now.
struct ConfReading {
    ConfFiles files;
    QMap<QString, QDateTime> changed; ///< By path, when any host's file was last written.
};

/// Whether a conf file could bear on what this config tunes.
bool dependsOnConfFiles(const Config &config);

/// Reads them where the ranks run, which takes one launch unless they all run on this host.
ConfReading readConfFiles(Config config, const Workplace &place, const Allocation *allocation,
                          const ProcessOptions &options);

/// Fails if the study has runs that were made with other files.
Result<void> checkConfFiles(const Study &study, const ConfReading &now);

} // namespace ringside
