#pragma once

#include "cluster/launch.h"
#include "store/records.h"
#include "tuning/config/config.h"

namespace ringside {

/// Runs the benchmark once, on the nodes of `allocation`, and judges the run. Its output goes to
/// `logFolder` as it comes, unless that is empty.
NewRun runBenchmark(const Config &config, const Setting &setting, const PreparedHost &place,
                    const Allocation &allocation, ProcessOptions options, const QString &logFolder);

/// Replaces the state and the reason of a run. A run with wrong results keeps them, however it
/// ended.
void overrule(NewRun &record, RunState state, const QString &reason);

QString logFolderOf(const QString &database, qint64 runId);
/// Writes the log files of a run that was made on another host.
void writeRunLogs(const Session &session, const Run &run, const RunDetails &details);

} // namespace ringside
