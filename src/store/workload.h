#pragma once

#include "benchlog/bench_log.h"

#include <QJsonObject>

namespace ringside {

/// What a run measured. Only runs of one workload may be ranked against each other.
/// What a log does not say is empty or 0.
struct Workload {
    QString collective;
    int nodes = 0;
    int ranks = 0;
    qint64 minBytes = 0;
    qint64 maxBytes = 0;
    QString dataType;

    static Workload of(const LogRun &run);
    /// From the keys of a config's test_config.
    static Workload configured(const QString &testName, int ranks, const QString &hosts,
                               const QString &minBytes, const QString &maxBytes);
    static Workload fromJson(const QJsonObject &json);
    QJsonObject toJson() const;

    /// Tells it from other workloads, in any language.
    QString key() const;
    /// "all_reduce, 32 ranks on 8 nodes, 8 B to 4 GiB"
    QString title() const;
    /// "32 ranks on 8 nodes"
    QString scaleTitle() const;
    QString sizesTitle() const;

    bool operator==(const Workload &) const = default;
};

} // namespace ringside
