#pragma once

#include "base/progress.h"
#include "store/records.h"

// Reads results files, Ringside's and the legacy tool's. None of this changes a byte of them.
namespace ringside {

inline constexpr int FormatVersion = 1;
inline constexpr int ApplicationId = 0x52534445; // "RSDE"

bool isSqliteFile(const QString &path);
/// For a session's folder, the one database in it. Otherwise the path as it is.
QString databaseAt(const QString &path);

Result<std::vector<Session>> readSessions(const QString &path,
                                          const Progress &progress = noProgress);
Result<RunDetails> readDetails(const Session &session, qint64 runId);
Result<std::vector<PriorRun>> readPriorRuns(const Session &session);

/// Differs after every commit, and when the session starts or ends.
QString changeStamp(const QString &path);

/// As of one moment, even while a session writes it. Never replaces a results file.
Result<void> copyResults(const QString &from, const QString &to);

using Curves = std::map<qint64, std::vector<Row>>;
/// The tables of these runs, by run id. With `size`, just the rows of that size.
Result<Curves> readAllCurves(const Session &session, std::span<const qint64> runIds,
                             std::optional<qint64> size = {},
                             const Progress &progress = noProgress);
/// Of a run that measured several collectives, just the first.
Result<Curves> readCurves(const Session &session, std::span<const qint64> runIds,
                          std::optional<qint64> size = {}, const Progress &progress = noProgress);

} // namespace ringside
