#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace ringside {

/// The out-of-place or the in-place half of a row of nccl-tests.
struct RowHalf {
    double timeUs = 0;
    double algbw = 0; ///< GB/s
    double busbw = 0; ///< GB/s
    /// A count of wrong elements or, in tables before 2022, the largest rounding error.
    /// Empty where results were not checked.
    std::optional<double> check;
    bool checkIsCount = true;

    bool operator==(const RowHalf &) const = default;
};

/// What a benchmark measured at one message size.
struct Row {
    std::optional<qint64> size; ///< Bytes; IMB's Barrier has none.
    std::optional<qint64> count;
    QString type;
    QString redop;
    std::optional<int> root;
    std::optional<RowHalf> outOfPlace;
    std::optional<RowHalf> inPlace;
    QString algo;
    QString proto;
    std::optional<int> channels;
    /// The cells of OSU and IMB tables, and optional ones of nccl-tests, by metric name.
    std::vector<std::pair<QString, double>> columns;
    QString collective; ///< Only where one run measures several.

    /// By the name that an objective uses: "busbw_oop", "time_ip", "latency_us".
    std::optional<double> metric(const QString &name) const;
    QStringList metricNames() const;
    bool hasWrongResults() const;

    bool operator==(const Row &) const = default;
};

/// The objectives that can be read from a benchmark's table.
QStringList tableMetrics();
/// "GB/s", "µs", or nothing for a metric of the user's own.
QString metricUnit(const QString &name);
/// "Bus bandwidth, out of place", or the name itself.
QString metricTitle(const QString &name);

/// For a score over sizes, such as busbw_oop_peak, the metric that it is made of. Else the name
/// itself.
QString baseMetric(const QString &name);

} // namespace ringside
