#pragma once

#include "tuning/analysis/workload_runs.h"

namespace ringside {

/// Describes how the speed of the defaults changed during a session; see docs/verdict.md.
class ClusterChange
{
public:
    struct Stretch {
        qint64 firstRunId = 0;
        qint64 lastRunId = 0;
        double value = 0; ///< This is what the defaults measured during the stretch.
    };

    /// Finds the change, or returns nothing if the cluster kept its speed.
    static std::optional<ClusterChange> of(const WorkloadRuns &history,
                                           const Reliability &reliability);

    /// Returns what the defaults measured outside the slow stretches or, after a drift, at the
    /// start.
    double usualValue() const { return m_usualValue; }
    /// Returns what the defaults measured at the end, if the change was a drift.
    std::optional<double> finalValue() const { return m_finalValue; }
    const std::vector<Stretch> &slowStretches() const { return m_slow; }
    /// Returns the runs of the defaults that met the cluster in the same state as this run.
    std::vector<qint64> peersOf(qint64 runId) const;

private:
    bool isSlow(qint64 runId) const;

    double m_usualValue = 0;
    std::optional<double> m_finalValue;
    std::vector<Stretch> m_slow;
    /// These are the good runs of the defaults outside the slow stretches.
    std::vector<qint64> m_usualRuns;
    /// These are the good runs of the defaults inside the slow stretches.
    std::vector<qint64> m_slowRuns;
};

} // namespace ringside
