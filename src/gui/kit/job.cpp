#include "gui/kit/job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace ringside {
namespace {

/// A future counts its progress in whole numbers.
constexpr int ProgressSteps = 1000;

QList<Job *> &runningJobs()
{
    static QList<Job *> jobs;
    return jobs;
}

} // namespace

void Job::launch(const QString &title, std::function<Delivery(const Progress &)> work)
{
    cancel();
    m_title = title;
    m_age.start();
    auto *watcher = new QFutureWatcher<Delivery>;
    m_watcher = watcher;
    runningJobs() << this;
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [this, watcher] {
        const Delivery deliver = watcher->future().takeResult();
        // The delivery may start this job again, or destroy it.
        cancel();
        deliver();
    });
    // There are more threads than cores, so that a slow file system cannot hold up a chart.
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(6, pool->maxThreadCount()));
    watcher->setFuture(QtConcurrent::run([work = std::move(work)](QPromise<Delivery> &promise) {
        promise.setProgressRange(0, ProgressSteps);
        promise.addResult(work([&](double share) {
            promise.setProgressValue(int(ProgressSteps * share));
            return !promise.isCanceled();
        }));
    }));
}

void Job::cancel()
{
    QFutureWatcherBase *watcher = std::exchange(m_watcher, nullptr);
    if (!watcher)
        return;
    runningJobs().removeOne(this);
    QObject::disconnect(watcher, &QFutureWatcherBase::finished, watcher, nullptr);
    watcher->cancel();
    watcher->deleteLater();
}

double Job::share() const
{
    return m_watcher ? double(m_watcher->progressValue()) / ProgressSteps : 0;
}

QList<Job *> Job::running()
{
    return runningJobs();
}

void Job::cancelAllAndWait()
{
    std::ranges::for_each(running(), &Job::cancel);
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace ringside
