#pragma once

#include "cluster/schedulers/scheduler.h"

#include <mutex>

namespace ringside {

/// Finds nodes for runs as a policy asks: in a job that exists, in one for all runs, or in one for
/// each. No two runs share a node. Several threads may use it at once.
class NodePool
{
public:
    /// No other pool may use the same `jobName`. The host must outlive the pool.
    NodePool(const PreparedHost &host, NodePolicy policy, const QString &jobName);

    bool usesScheduler() const { return m_policy.asksForJobs() || !m_policy.jobId.isEmpty(); }
    /// Cancels the jobs that a crash of the whole host left in the queue.
    void cancelOldJobs() const;

    /// Returns nodes that no other run has, for `runs` runs of about `seconds` each.
    Scheduler::Outcome acquire(int runs, double seconds, const WaitOptions &wait);
    /// Forgets nodes that were lost, so that the next run gets others.
    void discard(const Allocation &allocation);

private:
    Scheduler::Outcome acquireOwn(int runs, const WaitOptions &wait);
    bool claim(const std::shared_ptr<Allocation> &allocation);

    const PreparedHost &m_host;
    NodePolicy m_policy;
    std::mutex m_mutex;
    std::shared_ptr<Allocation> m_kept; ///< This allocation is kept from one run to the next.
    std::vector<std::pair<std::weak_ptr<Allocation>, QStringList>> m_busyNodes;
};

} // namespace ringside
