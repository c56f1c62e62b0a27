#pragma once

#include "tuning/analysis/workload_runs.h"

namespace ringside {

/// How the defaults changed their speed during a session; see docs/verdict.md.
class ClusterChange
{
public:
    struct Stretch {
        qint64 firstRunId = 0;
        qint64 lastRunId = 0;
        double value = 0; ///< The defaults measured this during it.
    };

    /// Returns nothing where the cluster held still.
    static std::optional<ClusterChange> of(const WorkloadRuns &history,
                                           const Reliability &reliability);

    /// What the defaults measured outside the slow stretches or, after a drift, at the start.
    double usualValue() const { return m_usualValue; }
    /// Where the change was a drift, what they measured at the end.
    std::optional<double> finalValue() const { return m_finalValue; }
    const std::vector<Stretch> &slowStretches() const { return m_slow; }
    /// Returns the runs of the defaults that met the cluster in the same state as this run.
    std::vector<qint64> peersOf(qint64 runId) const;

private:
    bool isSlow(qint64 runId) const;

    double m_usualValue = 0;
    std::optional<double> m_finalValue;
    std::vector<Stretch> m_slow;
    std::vector<qint64> m_usualRuns; ///< These two hold the good runs of the defaults.
    std::vector<qint64> m_slowRuns;
};

} // namespace ringside
