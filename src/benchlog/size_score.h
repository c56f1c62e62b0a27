#pragma once

#include "benchlog/row.h"

#include <limits>
#include <span>

namespace ringside {

/// An Operation is one kind of call that an application makes: a collective at one size.
struct Operation {
    QString collective; ///< This is a name such as "all_reduce".
    qint64 bytes = 0;   ///< This is the size, counted as in the benchmark's size column.
    double weight = 1;  ///< This says how often the call is made.

    /// Returns the form that parse() reads, such as "all_reduce 4M 120".
    QString text() const;
    static std::optional<Operation> parse(const QString &text);

    bool operator==(const Operation &) const = default;
};

/// A SizeScore says how the rows of a table become one number.
struct SizeScore {
    enum class Kind { Last, Geomean, Peak, Workload };

    Kind kind = Kind::Last;
    QString metric;
    qint64 from = 1;
    qint64 to = std::numeric_limits<qint64>::max();
    std::vector<Operation> operations;

    /// Returns the score's name as a metric, which metricTitle() and metricUnit() understand.
    QString name() const;
    /// Returns the score of these rows. It is empty if no row is in the range of sizes.
    std::optional<double> of(std::span<const Row> rows) const;
};

/// Returns the time of a row, from the half or the column that `metric` is about.
std::optional<double> microsecondsOf(const Row &row, const QString &metric);
/// Returns the factor that turns bytes per microsecond into `metric`. It is empty unless `metric`
/// is a bandwidth in GB/s that the rows have.
std::optional<double> bandwidthFactor(std::span<const Row> rows, const QString &metric);

} // namespace ringside
