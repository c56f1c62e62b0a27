#pragma once

#include "tuning/analysis/run_view.h"

#include <QJsonObject>

namespace ringside {

/// The median of a metric at each message size, over some runs.
using SizeCurve = std::map<qint64, double>;
SizeCurve sizeCurve(const Session &session, std::span<const qint64> runIds, const QString &metric);
/// The metric of the tables' rows that is nearest to `metric`.
QString rowMetricFor(const QString &metric);

/// Something that is not the same everywhere. A null value is unset.
struct Difference {
    QString group; ///< "Setting", "Environment", "Config", "Platform"
    QString name;
    QStringList values;
};
/// What differs between two runs.
std::vector<Difference> compareRuns(const Session &session, const Run &first, const Run &second);

/// Sessions side by side. Each stands for its recommended setting.
struct Comparison {
    struct Entry {
        RunView view; ///< In the baseline's objective, if it has that metric.
        QString name;
        std::vector<double> values; ///< Of the runs of its recommended setting.
        std::optional<double> value;
        SizeCurve curve;
        SizeCurve speedUp; ///< Over the baseline, at the sizes that both have.
        QString obstacle;  ///< Why it cannot be compared with the baseline, or nothing.
        /// How much better than the baseline it is, in percent.
        std::optional<double> percent;
        std::optional<Gain::Interval> interval;
    };

    std::vector<Entry> entries;
    std::size_t baseline = 0;
    std::vector<Difference> differences;

    const Entry &reference() const { return entries[baseline]; }
    /// "+3.1 % vs a.db (95 % CI ...)", or why there is no such figure.
    QString verdict(const Entry &entry) const;
    /// These have a header.
    QList<QStringList> verdictTable() const;
    QList<QStringList> differenceTable() const;
    QJsonObject toJson() const;
};

Comparison compare(const std::vector<ReviewPtr> &reviews, std::size_t baseline);

/// Compares the other sessions with the first, once for each workload that they share with it.
std::vector<Comparison> compareByWorkload(const std::vector<SessionReviews> &sessions);

/// A workload that a session failed at, or that it lacks although the first session has it.
struct Gap {
    QString session;
    Workload workload;

    QString text() const;
};
std::vector<Gap> gapsBetween(const std::vector<SessionReviews> &sessions);

} // namespace ringside
