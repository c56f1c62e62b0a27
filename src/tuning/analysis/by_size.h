#pragma once

#include "store/results_file.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/search/gain.h"

// These functions look at the runs of one workload at each message size.
namespace ringside {

/// Returns the metric in the rows of the benchmark's output from which the objective is computed.
QString rowMetricOf(const WorkloadRuns &history);

/// Returns the workload's trials, each with its curve of times for one collective. An empty
/// `collective` means the one in a run's first row.
std::vector<Trial> trialsWithCurves(const WorkloadRuns &history, const Curves &curves,
                                    const QString &collective = {});

/// Adds to the trials what a table search or max_slowdown needs to know about each message size.
/// Does nothing if the config uses neither.
void examineSizes(WorkloadRuns &history);

/// Says how much faster some runs are than others at one message size.
struct SizeChange {
    QString collective; ///< It is set only where a run measures several collectives.
    qint64 size = 0;
    double percent = 0;
    /// This is the 95 % confidence interval. It needs two runs or more on each side.
    std::optional<Gain::Interval> interval;

    /// Returns a label such as "64 KiB" or "all_gather at 64 KiB".
    QString place() const;
};
struct SizeChanges {
    std::vector<SizeChange> sizes;
    SizeChange overall; ///< This is the geometric mean over all sizes.
};
SizeChanges changesBySize(const WorkloadRuns &history, std::span<const qint64> runIds,
                          std::span<const qint64> referenceIds);

/// Returns the ids of the runs of one setting that gave a value.
std::vector<qint64> runsOf(const WorkloadRuns &history, const Setting &setting);

/// Holds what a session that confirms a table has measured.
struct Confirmed {
    SizeChanges overDefaults;
    SizeChanges overSingle; ///< It has no sizes if the best single setting is the defaults.

    QList<QStringList> table() const;
    QJsonObject toJson() const;
};
std::optional<Confirmed> confirmedBy(const WorkloadRuns &history);

QJsonObject changeJson(const SizeChange &change);
/// Returns text such as "+12.4 % (95 % CI +9.1 to +15.8 %)".
QString describeChange(const SizeChange &change);

} // namespace ringside
