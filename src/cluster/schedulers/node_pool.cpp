#include "cluster/schedulers/node_pool.h"

#include "cluster/batch/batch_job.h"
#include <QThread>

namespace ringside {

NodePool::NodePool(const PreparedHost &host, NodePolicy policy, const QString &jobName)
    : m_host(host), m_policy(std::move(policy))
{
    m_policy.request.jobName = jobName;
    for (const Scheduler *scheduler : schedulers()) {
        if (usesScheduler())
            break;
        m_policy.scheduler = scheduler;
        m_policy.jobId = scheduler->surroundingJob(host);
    }
    if (!usesScheduler())
        m_kept = surroundingBatchJob(host, m_policy.batch);
}

void NodePool::cancelOldJobs() const
{
    if (m_policy.asksForJobs())
        m_policy.scheduler->cancelJobsNamed(m_host, m_policy.request.jobName);
}

Scheduler::Outcome NodePool::acquire(int runs, double seconds, const WaitOptions &wait)
{
    if (!m_policy.deadline.isForever()
        && double(m_policy.deadline.remainingTime()) < 1200 * runs * seconds)
        return tl::unexpected(AllocationFailure{
            AllocationFailure::Kind::TimeLimit,
            {.cause = Tr::tr("The job is too near its time limit for another run.")}});
    if (!usesScheduler())
        return m_kept;
    if (m_policy.mode == AllocationMode::PerRun)
        return acquireOwn(runs, wait);

    const Scheduler &scheduler = *m_policy.scheduler;
    const std::lock_guard guard(m_mutex);
    if (m_kept && m_kept->secondsLeft() < 1.2 * runs * seconds + 5) {
        return tl::unexpected(AllocationFailure{
            AllocationFailure::Kind::TimeLimit,
            {.cause = Tr::tr("%1 job %2 is too near its time limit for another run.")
                          .arg(scheduler.title(), m_kept->jobId())}});
    }
    if (m_kept && !m_kept->hasEnded())
        return m_kept;
    m_kept.reset();
    Scheduler::Outcome outcome = m_policy.asksForJobs()
                                     ? scheduler.request(m_host, m_policy.request, wait)
                                     : scheduler.join(m_host, m_policy.jobId, wait);
    m_kept = outcome.value_or(nullptr);
    return outcome;
}

Scheduler::Outcome NodePool::acquireOwn(int runs, const WaitOptions &wait)
{
    NodeRequest request = m_policy.request;
    if (request.limitSeconds)
        *request.limitSeconds *= runs;
    Scheduler::Outcome outcome = m_policy.scheduler->request(m_host, request, wait);
    // A site can overrule the request for whole nodes.
    for (bool told = false; outcome && !claim(*outcome) && !wait.shouldStop();) {
        if (!std::exchange(told, true))
            wait.onWait(Tr::tr("%1 job %2 shares a node with another run, and waits for it.")
                            .arg(m_policy.scheduler->title(), (*outcome)->jobId()));
        QThread::msleep(50);
    }
    return outcome;
}

bool NodePool::claim(const std::shared_ptr<Allocation> &allocation)
{
    const std::lock_guard guard(m_mutex);
    const QStringList nodes = allocation->nodes();
    std::erase_if(m_busyNodes, [](const auto &entry) { return entry.first.expired(); });
    for (const QStringList &busy : m_busyNodes | std::views::values) {
        if (std::ranges::find_first_of(busy, nodes) != busy.end())
            return false;
    }
    m_busyNodes.emplace_back(allocation, nodes);
    return true;
}

void NodePool::discard(const Allocation &allocation)
{
    const std::lock_guard guard(m_mutex);
    if (m_kept.get() == &allocation)
        m_kept.reset();
}

} // namespace ringside
