#pragma once

#include "base/progress.h"
#include "store/records.h"

// These functions read results files, both Ringside's and the legacy tool's. They never change a
// byte of them.
namespace ringside {

inline constexpr int FormatVersion = 1;
inline constexpr int ApplicationId = 0x52534445; // The bytes spell "RSDE".

bool isSqliteFile(const QString &path);
/// Says whether a file holds a scan of nodes. It does not read the runs.
bool holdsScan(const QString &path);
/// Says whether measurements were added to a file. It does not read the runs.
bool holdsHistory(const QString &path);
/// Returns the database in a session's folder, if there is exactly one. Any other path is returned
/// as it is.
QString databaseAt(const QString &path);

Result<std::vector<Session>> readSessions(const QString &path,
                                          const Progress &progress = noProgress);
Result<RunDetails> readDetails(const Session &session, qint64 runId);
/// Returns the measurements that were added to a file, by rising run id.
Result<std::vector<Measurement>> readMeasurements(const QString &path);
Result<std::vector<PriorRun>> readPriorRuns(const Session &session);
/// Calls `visit` with each run of an imported session as its own files gave it: with all its
/// variables as its setting, its own workload and its rows, but without its output.
Result<void> readImportedRuns(const Session &session, const std::function<void(NewRun)> &visit,
                              const Progress &progress = noProgress);

/// Returns a stamp that changes after every commit, and when the session starts or ends.
QString changeStamp(const QString &path);

/// Copies a results file as of one moment, even while a session writes it. It never replaces a
/// results file.
Result<void> copyResults(const QString &from, const QString &to);

using Curves = std::map<qint64, std::vector<Row>>;
/// Returns the benchmark's tables of these runs, by run id. With `size`, it returns only the rows
/// of that size.
Result<Curves> readAllCurves(const Session &session, std::span<const qint64> runIds,
                             std::optional<qint64> size = {},
                             const Progress &progress = noProgress);
/// Works like readAllCurves(), but keeps only the first collective of a run that measured several.
Result<Curves> readCurves(const Session &session, std::span<const qint64> runIds,
                          std::optional<qint64> size = {}, const Progress &progress = noProgress);

} // namespace ringside
