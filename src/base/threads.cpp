#include "base/threads.h"

#include <QThread>

#include <thread>

namespace ringside {

int coreCount()
{
    return std::max(1, QThread::idealThreadCount());
}

void runInParallel(int threads, std::size_t count, const std::function<void(std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    const auto loop = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::jthread> helpers;
    try {
        while (helpers.size() + 1 < std::min<std::size_t>(threads, count))
            helpers.emplace_back(loop);
    } catch (const std::system_error &) { // NOLINT(bugprone-empty-catch)
        // A login node may grant fewer threads. Those that did start then do all the work.
    }
    loop();
}

bool SharedProgress::advance(qint64 amount)
{
    const qint64 sum = m_done += amount;
    if (const std::unique_lock lock(m_mutex, std::try_to_lock);
        lock && !m_progress(std::min(1.0, double(sum) / std::max(m_total, 1.0))))
        stop(cancelled().value());
    return !m_isStopped;
}

void SharedProgress::stop(const Problem &problem)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_isStopped)
        m_problem = problem;
    m_isStopped = true;
}

Progress partOf(const Progress &whole, double from, double to)
{
    return [whole, from, to](double share) { return whole(std::lerp(from, to, share)); };
}

} // namespace ringside
