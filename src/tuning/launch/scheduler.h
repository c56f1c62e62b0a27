#pragma once

#include "tuning/launch/allocation.h"

#include <mutex>

namespace ringside {

/// The salloc line that asks for the nodes of `runs` runs in a row, or of a whole session.
QStringList sallocCommand(const Config &config, int runs = 1);

/// Finds nodes for runs in the way that the config asks. Several threads may use it at once.
class Scheduler
{
public:
    /// `jobName` must be this session's alone.
    Scheduler(const Workplace &place, Config config, QString jobName);

    bool usesSlurm() const { return m_config.slurm.asksForJobs() || !m_givenJob.isEmpty(); }
    /// Those that a crash of the whole host left in the queue.
    void cancelOldJobs() const;

    /// Nodes that no other run has, for `runs` runs of about `seconds` each. Null without Slurm.
    Allocation::Outcome acquire(int runs, double seconds, const Patience &patience);
    /// For nodes that were lost.
    void discard(const Allocation &allocation);

private:
    Allocation::Outcome acquireOwn(int runs, const Patience &patience);
    bool claim(const std::shared_ptr<Allocation> &allocation);

    const Workplace &m_place;
    Config m_config;
    QString m_jobName;
    QString m_givenJob;
    std::mutex m_mutex;
    std::shared_ptr<Allocation> m_kept; ///< From one run to the next.
    std::vector<std::pair<std::weak_ptr<Allocation>, QStringList>> m_busyNodes;
};

} // namespace ringside
