#pragma once

#include "benchlog/bench_log.h"

#include <QJsonObject>

namespace ringside {

/// A workload says what a run measured. Only runs of one workload may be ranked against each other.
/// What a log does not say is empty or 0.
struct Workload {
    QString collective;
    int nodes = 0;
    int ranks = 0;
    qint64 minBytes = 0;
    qint64 maxBytes = 0;
    QString dataType;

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
    /// Returns text such as "32 ranks on 8 nodes".
    QString scaleTitle() const;
    QString sizesTitle() const;

    bool operator==(const Workload &) const = default;
};

} // namespace ringside
