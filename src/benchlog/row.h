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
    /// Says whether the table printed the host's time for the call (-C 1) in place of its duration.
    /// The times are then worked out from the bandwidths, or 0 where those have too few digits.
    bool hasCpuTime() const;
    /// Returns into how many shares the ranks divide the size, as in all_gather. It is 1 for
    /// collectives such as all_reduce, and 0 where the row does not tell.
    qint64 shares() const;

    bool operator==(const Row &) const = default;
};

/// A table's further rows count as lost, so that an endless log cannot fill the memory.
inline constexpr std::size_t MaxRowsInTable = 200'000;

/// Returns the names of the objectives that can be read from a benchmark's table.
QStringList tableMetrics();
/// Returns the names of the scores over all sizes that imported runs have.
QStringList geomeanMetrics();
/// Returns a unit such as "GB/s" or "µs", or an empty string for a metric of the user's own.
QString metricUnit(const QString &name);
/// Returns a title such as "Bus bandwidth, out of place", or the name itself for an unknown metric.
QString metricTitle(const QString &name);

/// Returns the metric from which a score over sizes is made, such as busbw_oop for busbw_oop_peak.
/// Any other name is returned as it is.
QString baseMetric(const QString &name);
bool isBusBandwidth(const QString &name);

} // namespace ringside
