#pragma once

#include "benchlog/bench_log.h"

#include <QJsonObject>

namespace ringside {

/// Sums up a log whose runs are printed one by one, as `ringside parse --json` does.
struct LogTotals {
    LogStatus status = LogStatus::Failed; ///< This is the worst status of the runs.
    QString reason;
    QString family;
    bool interleaved = false;
    qint64 runs = 0;
    qint64 rows = 0;

    void add(const LogRun &run);
    QJsonObject toJson() const;
};

QJsonObject toJson(const LogRun &run);
QJsonObject toJson(const Row &row);

} // namespace ringside
