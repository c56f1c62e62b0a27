#pragma once

#include "tuning/launch/launchers.h"
#include "tuning/launch/process.h"
#include "tuning/store/records.h"

namespace ringside {

/// Runs the benchmark once and judges it. Its output goes to `logFolder` as it comes, unless
/// that is empty.
NewRun runBenchmark(const Config &config, const Setting &setting, const LaunchSite &site,
                    ProcessOptions options, const QString &logFolder);

} // namespace ringside
