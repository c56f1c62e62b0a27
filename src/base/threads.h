#pragma once

#include "base/progress.h"

#include <atomic>
#include <mutex>

namespace ringside {

/// Returns the number of cores that this process may use.
int coreCount();

/// Calls `work` with each index below `count`, on up to `threads` threads, this one among them.
/// QtConcurrent cannot serve here: where a login node grants no more threads, as under `ulimit -u
/// 1`, Qt 6.4's blockingMap() waits for ever, while this does the work alone.
void runInParallel(int threads, std::size_t count, const std::function<void(std::size_t)> &work);

/// Holds what several threads share of one piece of work: its progress, and the first reason to
/// stop. Any of them may call advance() and stop().
class SharedProgress
{
public:
    SharedProgress(Progress progress, double total)
        : m_progress(std::move(progress)), m_total(total)
    {
    }

    /// Adds `amount` to the work that is done. Returns false once the work should stop.
    bool advance(qint64 amount);
    void stop(const Problem &problem);
    bool isStopped() const { return m_isStopped; }
    qint64 done() const { return m_done; }
    Result<void> result() const
    {
        return m_isStopped ? Result<void>(fail(m_problem)) : Result<void>();
    }

private:
    Progress m_progress;
    double m_total;
    std::atomic<qint64> m_done = 0;
    std::atomic<bool> m_isStopped = false;
    Problem m_problem;
    std::recursive_mutex m_mutex;
};

/// Returns the Progress for one part of a longer work. It maps 0 to 1 onto `from` to `to` of the
/// whole.
Progress partOf(const Progress &whole, double from, double to);

} // namespace ringside
