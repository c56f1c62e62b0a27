#pragma once

#include "explain/ceiling.h"

namespace ringside {

/// Says what one or more workloads must reach. What it leaves open is empty or 0.
struct PassMark {
    QString collective;
    int nodes = 0;
    int ranks = 0;
    qint64 size = 0; ///< Without one, a bandwidth is the plateau and a time is the smallest size's.
    std::optional<double> leastBusbw;
    std::optional<double> mostMicroseconds;
};

/// Holds what a cluster must reach to be accepted; see docs/acceptance.md.
struct PassMarks {
    QString title;
    explain::Hardware hardware;
    /// These two are in percent. With 0, the check is not made.
    double shareOfCeiling = 100 * explain::HealthyShare;
    double scaling = 0;
    int mostBadNodes = 0;
    int leastScannedNodes = 0;
    bool asksForCeiling = false; ///< If so, a ceiling that is not known keeps it from passing.
    bool asksForScan = false;
    std::vector<PassMark> marks;
    QString text; ///< This is the file as it was written.

    static Result<PassMarks> parse(const QString &text, const QString &path);
    static Result<PassMarks> read(const QString &path);
};

} // namespace ringside
