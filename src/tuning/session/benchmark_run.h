#pragma once

#include "cluster/launch.h"
#include "store/records.h"
#include "tuning/config/config.h"

namespace ringside {

/// Runs the benchmark once, on the nodes of `allocation`, and judges it.
/// Its output goes to `logFolder` as it comes, unless that is empty.
NewRun runBenchmark(const Config &config, const Setting &setting, const PreparedHost &place,
                    const Allocation &allocation, ProcessOptions options, const QString &logFolder);

/// Replaces the verdict on a run, except that wrong results stay wrong however a run ended.
void overrule(NewRun &record, RunState state, const QString &reason);

QString logFolderOf(const QString &database, qint64 runId);
/// The files of a run that was made elsewhere.
void writeRunLogs(const Session &session, const Run &run, const RunDetails &details);

} // namespace ringside
