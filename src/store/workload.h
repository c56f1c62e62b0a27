#pragma once

#include "benchlog/bench_log.h"

#include <QJsonObject>
#include <span>

namespace ringside {

/// A workload says what a run measured. Only runs of one workload may be ranked against each other,
/// in sessions, imports and comparisons alike. What a log does not say is empty or 0.
struct Workload {
    QString collective;
    int nodes = 0;
    int ranks = 0;
    qint64 minBytes = 0;
    qint64 maxBytes = 0;
    QString dataType; ///< Several are joined with "+", as are several reductions.
    QString reduction;
    QString device; ///< This is the GPU's model, without its maker.
    /// These are the ranks and nodes of each communicator, where the job was split into several.
    int groupRanks = 0;
    int groupNodes = 0;
    QString mode; ///< See LogRun::mode.
    /// This is the number of message sizes. It is 0 for a workload that is known only from a config
    /// or from the first release, where the split and the mode are unknown too.
    int sizeCount = 0;

    static Workload of(const LogRun &run);
    /// Makes a workload from the keys of a config's test_config.
    static Workload configured(const QString &testName, int ranks, const QString &hosts,
                               const QString &minBytes, const QString &maxBytes);
    static Workload fromJson(const QJsonObject &json);
    QJsonObject toJson() const;

    /// Returns text that tells it from other workloads, and is the same in every language.
    QString key() const;
    /// Returns text such as "all_reduce, 32 ranks on 8 nodes, 8 B to 4 GiB".
    QString title() const;
    /// Returns the title with the device.
    QString fullTitle() const;
    /// Returns text such as "32 ranks on 8 nodes".
    QString scaleTitle() const;
    QString sizesTitle() const;

    void setSizes(const QList<qint64> &sizes);
    Workload withoutSizes() const;
    /// Returns this workload without its scale and sizes, which is what a scaling curve keeps
    /// fixed.
    Workload kind() const;
    /// Returns what else but the sizes keeps a run of this workload from being compared with one of
    /// `other`, or an empty string. What either does not know is no obstacle.
    QString obstacleTo(const Workload &other) const;

    bool operator==(const Workload &) const = default;
};

/// Returns the different sizes at which the rows have a measurement, in rising order.
QList<qint64> measuredSizes(std::span<const Row> rows);
QString deviceModel(const QString &printedName);

} // namespace ringside
