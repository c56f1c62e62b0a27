#pragma once

#include "benchlog/row.h"

#include <limits>
#include <span>

namespace ringside {

/// One kind of call that an application makes.
struct Operation {
    QString collective; ///< "all_reduce"
    qint64 bytes = 0;   ///< As in the benchmark's size column.
    double weight = 1;  ///< How often.

    /// "all_reduce 4M 120"
    QString text() const;
    static std::optional<Operation> parse(const QString &text);

    bool operator==(const Operation &) const = default;
};

/// How the rows of a table become one number.
struct SizeScore {
    enum class Kind { Last, Geomean, Peak, Workload };

    Kind kind = Kind::Last;
    QString metric;
    qint64 from = 1;
    qint64 to = std::numeric_limits<qint64>::max();
    std::vector<Operation> operations;

    /// Its name as a metric, which metricTitle() and metricUnit() understand.
    QString name() const;
    /// Empty if no row is in its range.
    std::optional<double> of(std::span<const Row> rows) const;
};

/// The time of a row, from the half or the column that `metric` is about.
std::optional<double> microsecondsOf(const Row &row, const QString &metric);
/// What `metric` is in multiples of bytes per microsecond, if it is a bandwidth.
std::optional<double> bandwidthFactor(std::span<const Row> rows, const QString &metric);

} // namespace ringside
