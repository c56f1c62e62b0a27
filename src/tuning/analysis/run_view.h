#pragma once

#include "tuning/analysis/review.h"
#include "tuning/search/importance.h"

namespace ringside {

/// The number that stands for each run in charts and tables.
struct Measure {
    QString metric;             ///< Empty for the session's objective.
    std::optional<qint64> size; ///< Empty for the row that was scored.

    bool operator==(const Measure &) const = default;
};

/// The runs of a review that pass a filter, each with its value of a measure.
struct RunView {
    ReviewPtr review;
    QString filter;
    Measure measure;
    std::vector<int> rows; ///< Indexes of the session's runs, rising.
    /// For all runs, filtered or not. NaN where a run may not be ranked.
    std::shared_ptr<const std::vector<double>> values;

    static RunView of(const ReviewPtr &review);
    Result<RunView> filtered(const QString &expression) const;
    /// At a size, this reads the file.
    Result<RunView> measured(const Measure &wanted, const Progress &progress = noProgress) const;

    const Session &session() const { return review->session(); }
    const Run &run(int row) const { return session().runs[row]; }
    double value(int row) const { return (*values)[row]; }
    /// Of the filtered runs, without NaN.
    std::vector<double> goodValues() const;

    QString metric() const;
    bool showsObjective() const;
    Direction direction() const;
    QString unit() const { return metricUnit(metric()); }
    /// "Bus bandwidth, out of place, at 64 KiB"
    QString title() const;
    /// The median of the filtered or unfiltered baseline runs.
    std::optional<double> baseline() const;
    /// The defaults at the time of this run. Where the cluster held still, that is baseline().
    std::optional<double> baselineAt(int row) const;
    Importance importance() const;
};

/// The names that a filter may use.
QStringList filterNames(const Session &session);
/// `knob == "value"`, safely quoted. A null value is unset.
QString filterFor(const QString &name, const QString &value);
/// The message sizes that the session's tables have.
std::vector<qint64> sizesOf(const Review &review);

} // namespace ringside
