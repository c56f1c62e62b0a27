#pragma once

#include "store/results_file.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/search/gain.h"

// A study's runs size by size.
namespace ringside {

/// The metric of the tables' rows that a study's objective is made of.
QString rowMetricOf(const WorkloadRuns &history);

/// The study's trials, with the curves of one collective. Empty is that of a run's first rows.
std::vector<Trial> trialsWithCurves(const WorkloadRuns &history, const Curves &curves,
                                    const QString &collective = {});

/// Gives the trials what a table search or a guard needs to know of their sizes, if there is one.
void examineSizes(WorkloadRuns &history);

/// How much faster some runs are than others.
struct SizeChange {
    QString collective; ///< Only where a run measures several.
    qint64 size = 0;
    double percent = 0;
    std::optional<Gain::Interval> interval; ///< 95 %, with two runs or more on each side.

    /// "64 KiB", or "all_gather at 64 KiB"
    QString place() const;
};
struct SizeChanges {
    std::vector<SizeChange> sizes;
    SizeChange overall; ///< The geometric mean.
};
SizeChanges changesBySize(const WorkloadRuns &history, std::span<const qint64> runIds,
                          std::span<const qint64> referenceIds);

/// The good runs of one setting.
std::vector<qint64> runsOf(const WorkloadRuns &history, const Setting &setting);

/// What a session that confirms a table has measured.
struct Confirmed {
    SizeChanges overDefaults;
    SizeChanges overSingle; ///< Without sizes if the best single setting is the defaults.

    QList<QStringList> table() const;
    QJsonObject toJson() const;
};
std::optional<Confirmed> confirmedBy(const WorkloadRuns &history);

QJsonObject changeJson(const SizeChange &change);
/// "+12.4 % (95 % CI +9.1 to +15.8 %)"
QString describeChange(const SizeChange &change);

} // namespace ringside
