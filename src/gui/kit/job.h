#pragma once

#include "base/progress.h"

#include <QElapsedTimer>

#include <memory>

class QFutureWatcherBase;

namespace ringside {

/// Runs one piece of work at a time off the GUI thread. The Job itself is used on the GUI thread.
/// Starting it again, cancelling it or destroying it discards what was under way, so an outdated
/// result never arrives.
class Job
{
public:
    Job() = default;
    Job(const Job &) = delete;
    Job &operator=(const Job &) = delete;
    ~Job() { cancel(); }

    /// `work` takes a Progress and must touch no widget. `done` gets its result on the GUI thread.
    /// The title is empty for work that the user did not ask for.
    template<typename Work, typename Done>
    void start(const QString &title, Work work, Done done)
    {
        launch(title, [work = std::move(work), done = std::move(done)](const Progress &progress) {
            const auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return Delivery([done, result] { done(std::move(*result)); });
        });
    }

    void cancel();
    bool isRunning() const { return m_watcher != nullptr; }
    const QString &title() const { return m_title; }
    qint64 milliseconds() const { return m_age.elapsed(); }
    /// Returns how much of the work is done, from 0 to 1.
    double share() const;

    /// Returns all jobs that are under way, the oldest first.
    static QList<Job *> running();
    static void cancelAllAndWait();

private:
    using Delivery = std::function<void()>;

    void launch(const QString &title, std::function<Delivery(const Progress &)> work);

    QString m_title;
    QElapsedTimer m_age;
    QFutureWatcherBase *m_watcher = nullptr;
};

} // namespace ringside
