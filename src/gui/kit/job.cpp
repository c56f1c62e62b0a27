#include "gui/kit/job.h"

namespace ringside {
namespace {

std::vector<std::shared_ptr<Job::State>> &startedJobs()
{
    static std::vector<std::shared_ptr<Job::State>> states;
    std::erase_if(states, [](const auto &state) { return state->over.load(); });
    return states;
}

} // namespace

void Job::launch(const QString &title, std::function<std::function<void()>(const Progress &)> work)
{
    cancel();
    m_state = std::make_shared<State>();
    m_state->title = title;
    m_state->age.start();
    startedJobs().push_back(m_state);
    // More than the cores, so that a slow file system cannot hold up a chart.
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(6, pool->maxThreadCount()));
    pool->start([state = m_state, work = std::move(work)] {
        if (state->over)
            return;
        const std::function<void()> deliver = work([&](double share) {
            state->share = share;
            return !state->over;
        });
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [state, deliver] {
                if (!state->over.exchange(true))
                    deliver();
            },
            Qt::QueuedConnection);
    });
}

void Job::cancel()
{
    if (m_state)
        m_state->over = true;
}

std::vector<std::shared_ptr<Job::State>> Job::running()
{
    return startedJobs();
}

} // namespace ringside
