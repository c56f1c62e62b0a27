#pragma once

#include "tuning/analysis/differences.h"
#include "tuning/analysis/run_view.h"

#include <QJsonObject>

namespace ringside {

/// Returns the metric in the rows of the benchmark's output that is nearest to `metric`.
QString rowMetricFor(const QString &metric);

/// Compares several sessions with a baseline session. Each is represented by its recommended
/// setting.
struct Comparison {
    struct Entry {
        RunView view; ///< It shows the baseline's objective, if this session has that metric.
        QString name;
        /// These are the values of the runs of its recommended setting.
        std::vector<double> values;
        std::optional<double> value;
        SizeCurve curve;
        SizeCurve speedUp; ///< This is its speed-up over the baseline, at the sizes that both have.
        /// This says why it cannot be compared with the baseline. It is empty if it can.
        QString obstacle;
        /// This says how much better than the baseline it is, in percent.
        std::optional<double> percent;
        std::optional<Gain::Interval> interval;
        /// Where the two sweeps differ, the percentage is that of these sizes alone.
        QList<qint64> sharedSizes;
    };

    std::vector<Entry> entries;
    std::size_t baseline = 0;
    std::vector<Difference> differences;

    const Entry &reference() const { return entries[baseline]; }
    /// Returns text such as "+3.1 % vs a.db (95 % CI ...)", or the reason why there is no such
    /// figure.
    QString verdict(const Entry &entry) const;
    /// Returns a header row, and a row with the value and the verdict of each session.
    QList<QStringList> verdictTable() const;
    /// Returns a header row, and a row for each difference.
    QList<QStringList> differenceTable() const;
    QJsonObject toJson() const;
};

Comparison compare(const std::vector<ReviewPtr> &reviews, std::size_t baseline);

/// Compares the other sessions with the first, once for each workload that they share with it.
std::vector<Comparison> compareByWorkload(const std::vector<SessionReviews> &sessions);

/// Names a workload that a session failed at, or that it lacks although the first session has it.
struct Gap {
    QString session;
    Workload workload;

    QString text() const;
};
std::vector<Gap> gapsBetween(const std::vector<SessionReviews> &sessions);

} // namespace ringside
