#include "gui/kit/job.h"

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace ringside {
namespace {

// The thread sanitizer cannot see Qt's locks, so it is told of each object that changes threads.
template<typename Object>
Object *given(Object *object)
{
#ifdef __SANITIZE_THREAD__
    __tsan_release(object);
#endif
    return object;
}

template<typename Object>
Object *taken(Object *object)
{
#ifdef __SANITIZE_THREAD__
    __tsan_acquire(object);
#endif
    return object;
}

struct Task : QRunnable {
    explicit Task(std::function<void()> own) : work(std::move(own)) {}
    void run() override { taken(this)->work(); }

    std::function<void()> work;
};

struct Delivery : QEvent {
    explicit Delivery(std::function<void()> own) : QEvent(User), call(std::move(own)) {}

    std::function<void()> call;
};

class Recipient : public QObject
{
    using QObject::QObject;

    bool event(QEvent *event) override
    {
        const auto *delivery = dynamic_cast<Delivery *>(taken(event));
        if (delivery)
            delivery->call();
        return delivery || QObject::event(event);
    }
};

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
    static auto *const recipient = new Recipient(QCoreApplication::instance());
    pool->start(given(new Task([state = m_state, work = std::move(work)] {
        if (state->over)
            return;
        std::function<void()> deliver = work([&](double share) {
            state->share = share;
            return !state->over;
        });
        QCoreApplication::postEvent(recipient,
                                    given(new Delivery([state, deliver = std::move(deliver)] {
                                        if (!state->over.exchange(true))
                                            deliver();
                                    })));
    })));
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
