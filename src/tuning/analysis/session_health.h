#pragma once

#include "explain/curve.h"
#include "tuning/analysis/workload_runs.h"

namespace ringside {

/// Holds what is known of the health of the cluster that a workload ran on.
struct SessionHealth {
    /// They come from the check at the session's start or, in an import, from a run's own log.
    explain::Findings findings;
    explain::Ceiling ceiling;
    std::optional<explain::Curve>
        curve; ///< It is empty unless there is a ceiling to hold it against.

    /// `runIds` are runs of one setting. Their curve is judged. `given` is what the user says of
    /// the hardware.
    static SessionHealth of(const WorkloadRuns &history, std::span<const qint64> runIds,
                            const explain::Hardware &given = {});

    /// Returns a sentence for each problem.
    QStringList warnings() const;
    /// Returns how the curve stands to the ceiling, and where the room is. It may be empty.
    QString headroom() const;
    QJsonObject toJson() const;
};

/// Returns the problems that a run's own output explains, without those that only say that it
/// failed.
explain::Findings problemsIn(const RunDetails &details);

} // namespace ringside
