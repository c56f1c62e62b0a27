#pragma once

#include "tuning/launch/host.h"

#include <QDeadlineTimer>

#include <atomic>
#include <future>

namespace ringside {

/// Why a run has no nodes, or lost them. Its setting is never to blame.
struct Setback {
    enum class Kind {
        Passing, ///< Asking again may help.
        TimeLimit,
        Refusal
    };

    Kind kind = Kind::Passing;
    Problem problem;
};

/// How to wait for a job.
struct Patience {
    std::function<bool()> shouldStop = [] { return false; };
    /// Gets Slurm's reason, in a sentence.
    std::function<void(const QString &)> onWait = [](const QString &) {};
    int heldFd = -1; ///< See ProcessOptions.
};

/// The nodes of one Slurm job. A job of our own is held by a salloc under a keeper, so it ends
/// with this object or with Ringside, however that ends.
class Allocation
{
public:
    using Outcome = tl::expected<std::shared_ptr<Allocation>, Setback>;

    /// These wait until the job runs.
    static Outcome request(const Workplace &place, const QStringList &salloc,
                           const Patience &patience);
    static Outcome join(const Workplace &place, const QString &jobId, const Patience &patience);

    explicit Allocation(const Workplace &place) : m_place(place) {}
    Allocation(const Allocation &) = delete;
    Allocation &operator=(const Allocation &) = delete;
    ~Allocation() { m_released = true; }

    const QString &jobId() const { return m_jobId; }
    const QStringList &nodes() const { return m_nodes; }
    double secondsLeft() const;
    /// Known without asking Slurm.
    bool hasEnded() const;
    /// Asks Slurm whether the job or one of its nodes is gone, after a run that printed `errors`.
    std::optional<Setback> loss(const QString &errors) const;

    /// Makes a command start its ranks on these nodes.
    Invocation place(Invocation invocation, LauncherKind launcher) const;

private:
    using Facts = QHash<QString, QString>;

    Result<Facts> facts() const;
    void reportWait(const Patience &patience) const;
    Result<void> adopt(const QString &nodeList, const Facts &known);

    const Workplace &m_place;
    QString m_jobId;
    QStringList m_nodes;
    Variables m_environment; ///< Empty where we run inside the job.
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
    std::atomic<bool> m_released = false;
    std::future<ProcessResult> m_holder; ///< Last, since its destructor waits for salloc.
};

} // namespace ringside
