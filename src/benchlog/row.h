#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace ringside {

/// A RowHalf holds the out-of-place or the in-place half of a row of nccl-tests.
struct RowHalf {
    double timeUs = 0;
    double algbw = 0; ///< This is the algorithm bandwidth in GB/s.
    double busbw = 0; ///< This is the bus bandwidth in GB/s.
    /// This is the count of wrong elements or, in tables before 2022, the largest rounding error.
    /// It is empty where results were not checked.
    std::optional<double> check;
    bool checkIsCount = true;

    bool operator==(const RowHalf &) const = default;
};

/// A Row holds what a benchmark measured at one message size.
struct Row {
    std::optional<qint64> size; ///< This is the size in bytes. IMB's Barrier has none.
    std::optional<qint64> count;
    QString type;
    QString redop;
    std::optional<int> root;
    std::optional<RowHalf> outOfPlace;
    std::optional<RowHalf> inPlace;
    QString algo;
    QString proto;
    std::optional<int> channels;
    /// These are the cells of OSU and IMB tables, and the optional ones of nccl-tests, by metric
    /// name.
    std::vector<std::pair<QString, double>> columns;
    QString collective; ///< It is set only where one run measures several collectives.

    /// Returns a metric by the name that an objective uses, such as "busbw_oop", "time_ip" or
    /// "latency_us".
    std::optional<double> metric(const QString &name) const;
    QStringList metricNames() const;
    bool hasWrongResults() const;

    bool operator==(const Row &) const = default;
};

/// Returns the names of the objectives that can be read from a benchmark's table.
QStringList tableMetrics();
/// Returns a unit such as "GB/s" or "µs", or an empty string for a metric of the user's own.
QString metricUnit(const QString &name);
/// Returns a title such as "Bus bandwidth, out of place", or the name itself for an unknown metric.
QString metricTitle(const QString &name);

/// Returns the metric from which a score over sizes is made, such as busbw_oop for busbw_oop_peak.
/// Any other name is returned as it is.
QString baseMetric(const QString &name);

} // namespace ringside
