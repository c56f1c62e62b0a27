#pragma once

#include "benchlog/row.h"
#include "explain/ceiling.h"
#include "explain/finding.h"

namespace ringside::explain {

/// Holds the bus bandwidth of one benchmark by size, and what to hold it against.
struct Curve {
    struct Point {
        qint64 bytes = 0;
        double busbw = 0;
    };

    JobShape shape;
    std::vector<Point> points; ///< They are sorted by rising size, and none has a bandwidth of 0.
    Ceiling ceiling;
    Evidence start;

    /// Returns the median bandwidth at each size of these rows.
    static std::vector<Point> pointsOf(std::span<const Row> rows);

    /// Returns the bandwidth at the largest sizes. There must be a point.
    double plateau() const;
    /// Says whether the sizes are too small to show the plateau.
    bool isStillRising() const;
    /// Returns the plateau as a share of the ceiling, if both are known.
    std::optional<double> share() const;
    /// Returns one or two sentences on whether the number is good.
    QString verdict() const;
    /// Returns what the curve's shape and height suggest.
    Findings findings() const;
};

/// `curve` is null where nothing was measured.
QJsonObject ceilingJson(const Ceiling &ceiling, const Curve *curve);

} // namespace ringside::explain
