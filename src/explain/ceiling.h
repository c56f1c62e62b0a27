#pragma once

#include "explain/hardware.h"

namespace ringside::explain {

/// Says what a benchmark did, and on how much of the cluster. An unknown number is 0.
struct JobShape {
    QString collective;
    int ranks = 0;
    int nodes = 0;

    bool operator==(const JobShape &) const = default;
};

/// A ceiling is the bus bandwidth that the hardware allows at large sizes; see docs/health.md.
struct Ceiling {
    std::optional<double> busbw;
    QString limit;   ///< This names what sets it, such as "4 × 400 Gb/s".
    QString formula; ///< It is written out with its inputs.
    /// If there is no ceiling, this says what is missing. Otherwise it says why the ceiling is not
    /// firm, and is empty for a firm one.
    QString doubt;
    bool needsHardware = false; ///< It is true if the user can supply what is missing.

    /// Returns text for a legend, such as "Ceiling: 196 GB/s".
    QString title() const;
    bool isFirm() const { return busbw && doubt.isEmpty(); }
    /// Returns a sentence such as "196 GB/s, all that 4 × 400 Gb/s allows."
    QString verdictOn(double measured) const;
};

/// A plateau with this share of the ceiling is healthy.
inline constexpr double HealthyShare = 0.8;
/// A plateau above this share shows that the hardware is not what was assumed.
inline constexpr double ImpossibleShare = 1.15;

Ceiling ceilingOf(const JobShape &shape, const Hardware &hardware);
/// Returns what others have measured with this GPU in a job of this shape.
std::vector<PublishedFigure> publishedFor(const JobShape &shape, const Hardware &hardware);

} // namespace ringside::explain
