#pragma once

#include "explain/ceiling.h"
#include "steps/job_steps.h"

namespace ringside::steps {

/// Holds what a job's collectives are held against.
struct Yardsticks {
    explain::Hardware hardware; ///< This is what the user gave, beyond the trace's GPU.
    /// This returns the bus bandwidth that a benchmark reached on the cluster. It may be empty.
    std::function<std::optional<double>(const explain::JobShape &, qint64 bytes)> measured;
};

/// Sums up the calls of one collective, size and group. Times are for the mean rank and step.
struct CollectiveRow {
    QString collective;
    QString library;
    qint64 bytes = 0;
    explain::JobShape shape;
    double count = 0;
    double time = 0;
    double wait = 0;
    double exposedTransfer = 0;
    bool isSplit = false; ///< Otherwise its time may hold waiting, and its bandwidth be too low.
    std::optional<double> busbw;
    std::optional<double> ceiling;
    std::optional<double> measured;
    /// These say where its longest exposed transfer is.
    int rank = 0;
    int call = 0;

    /// Returns text such as "all_reduce 30 MiB".
    QString title() const;
};

/// Returns the rows with the longest time first.
std::vector<CollectiveRow> collectiveRows(const JobSteps &job, const Yardsticks &yardsticks);
QList<QStringList> collectiveTable(const std::vector<CollectiveRow> &rows);
/// Returns the calls with a known size as they are in a config's workload, counted over all steps.
QJsonArray workloadJson(const JobSteps &job, const std::vector<CollectiveRow> &rows);
/// Returns what a tuning config needs: the library, and the scale and calls of the process group
/// with the most exposed transfer. `obstacle` says why there is nothing to tune, if so.
QJsonObject tuningRequest(const JobSteps &job, const std::vector<CollectiveRow> &rows);

/// Returns text such as "5.86 ms".
QString formatNanos(double nanos);
QString formatPercent(double share);

} // namespace ringside::steps
