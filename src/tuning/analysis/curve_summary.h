#pragma once

#include "store/records.h"

namespace ringside {

/// Maps each message size to the median of a metric over some runs.
using SizeCurve = std::map<qint64, double>;
SizeCurve sizeCurve(const Session &session, std::span<const qint64> runIds, const QString &metric);

/// Holds the two figures by which people judge a collective's curve. Unlike an average, neither
/// depends on where the sweep begins or how it steps.
struct CurveSummary {
    /// This is the median bus bandwidth from the first size that comes within a tenth of the peak.
    double plateau = 0;
    qint64 plateauFrom = 0;
    /// It is true if only the largest size comes that near, so that the plateau may lie higher.
    bool isRising = false;
    /// This is the median time of the smallest messages. It is empty if the sweep has none.
    std::optional<double> latency;
    qint64 latencyUpTo = 0;
    struct Fall {
        double peak = 0;
        double last = 0;
        qint64 size = 0;
    };
    /// A curve that ends over a quarter below its peak does not level off.
    std::optional<Fall> fall;

    /// Returns nothing unless the runs have a bus bandwidth at several sizes.
    static std::optional<CurveSummary> of(const Session &session, std::span<const qint64> runIds);

    /// Returns text such as "55.1 GB/s, 21 µs".
    QString headline() const;
    /// Returns a sentence with both figures, each beside that of `reference` if there is one.
    QString sentence(const std::optional<CurveSummary> &reference = {}) const;
    QJsonObject toJson() const;
};

} // namespace ringside
