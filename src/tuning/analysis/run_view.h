#pragma once

#include "tuning/analysis/review.h"
#include "tuning/search/importance.h"

namespace ringside {

/// Chooses the number that stands for each run in charts and tables.
struct Measure {
    QString metric;             ///< It is empty for the session's objective.
    std::optional<qint64> size; ///< It is empty for the row that was scored.

    bool operator==(const Measure &) const = default;
};

/// Holds the runs of a review that pass a filter, each with its value of a measure. Its shared data
/// never changes, so a copy can go to another thread.
struct RunView {
    ReviewPtr review;
    QString filter;
    Measure measure;
    std::vector<int> rows; ///< These are indexes of the session's runs, in rising order.
    /// These are the values of all runs, filtered or not. A run that may not be ranked has NaN.
    std::shared_ptr<const std::vector<double>> values;

    static RunView of(const ReviewPtr &review);
    Result<RunView> filtered(const QString &expression) const;
    /// Returns this view with another measure. A measure at one size makes it read the results
    /// file.
    Result<RunView> measured(const Measure &wanted, const Progress &progress = noProgress) const;

    const Session &session() const { return review->session(); }
    const Run &run(int row) const { return session().runs[row]; }
    double value(int row) const { return (*values)[row]; }
    /// Returns the values of the filtered runs, without NaN.
    std::vector<double> goodValues() const;

    QString metric() const;
    bool showsObjective() const;
    Direction direction() const;
    QString unit() const { return metricUnit(metric()); }
    /// Returns a title such as "Bus bandwidth, out of place at 64 KiB".
    QString title() const;
    /// Returns the value of the baseline in this measure, whether or not its runs pass the filter.
    std::optional<double> baseline() const;
    /// Returns the value of the defaults at the time of this run. Where the cluster kept its speed,
    /// that is baseline().
    std::optional<double> baselineAt(int row) const;
    Importance importance() const;
};

/// Returns text such as "2026-02-03 10:11", which sorts by time, or an empty string.
QString startTimeOf(const Run &run);
/// Returns the names that a filter may use.
QStringList filterNames(const Session &session);
/// Returns the filter `name == "value"`, safely quoted. A null value means unset.
QString filterFor(const QString &name, const QString &value);
/// Returns the message sizes in the output of the session's best run.
std::vector<qint64> sizesOf(const Review &review);

} // namespace ringside
