#pragma once

#include "base/progress.h"

#include <QElapsedTimer>
#include <QObject>

#include <atomic>
#include <memory>

namespace ringside {

/// One line of work off the GUI thread. Starting it again, cancelling it or destroying it
/// discards what was under way, so an outdated result never arrives.
class Job
{
public:
    struct State {
        QString title; ///< Empty for work that the user did not ask for.
        QElapsedTimer age;
        std::atomic<double> share = 0;
        std::atomic<bool> over = false;
    };

    Job() = default;
    Job(const Job &) = delete;
    Job &operator=(const Job &) = delete;
    ~Job() { cancel(); }

    /// `work` takes a Progress and must touch no widget. `done` gets its result on the GUI thread.
    template<typename Work, typename Done>
    void start(const QString &title, Work work, Done done)
    {
        launch(title, [work = std::move(work), done = std::move(done)](const Progress &progress) {
            const auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return std::function<void()>([done, result] { done(std::move(*result)); });
        });
    }

    void cancel();
    bool isRunning() const { return m_state && !m_state->over; }

    /// All jobs that are under way, oldest first.
    static std::vector<std::shared_ptr<State>> running();

private:
    void launch(const QString &title, std::function<std::function<void()>(const Progress &)> work);

    std::shared_ptr<State> m_state;
};

} // namespace ringside
