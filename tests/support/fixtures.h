#pragma once

#include "store/records.h"

// These helpers make files for tests to read. Their numbers are made up.
namespace ringside {

/// A MadeUpLog gives output in the layout of nccl-tests, with a row for each bus bandwidth, from 1
/// MiB up.
struct MadeUpLog {
    std::vector<double> busbw = {10, 20, 40};
    int nodes = 2;
    int wrongRow = -1;
    bool complete = true;
    QString library = "2.21.5";

    QString text() const;
};

struct LegacyRun {
    QString parameters; ///< These are the parameters as JSON.
    std::optional<double> busbw;
    int exitCode = 0;
    QString output;
    QString errors;
};

/// Writes a database as the legacy tool does when it tunes NCCL_IB_TC and NCCL_ALGO with
/// all_reduce_perf.
void writeLegacyDatabase(const QString &path, const std::vector<LegacyRun> &runs,
                         const QString &status = "completed",
                         const QString &objective = "busbw_oop",
                         const QString &direction = "maximize");

/// Writes a finished session with three baseline runs at 100 GB/s, a search over `knobs` knobs, and
/// a validated winner at `best`. Every seventh search run fails, always with K0=8.
void writeSession(const QString &path, int searchRuns, int knobs = 3, double best = 150,
                  const QString &firstWord = "Ring");

void runSql(const QString &path, const QStringList &statements);

} // namespace ringside
