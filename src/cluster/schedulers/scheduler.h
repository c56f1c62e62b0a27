#pragma once

#include "cluster/hosts/prepared_host.h"
#include "cluster/schedulers/node_policy.h"

namespace ringside {

/// Says why a run has no nodes, or lost them. The run's setting is never to blame.
struct AllocationFailure {
    enum class Kind {
        Transient, ///< Asking again may help.
        TimeLimit,
        Rejected
    };

    Kind kind = Kind::Transient;
    Problem problem;
    bool isOnlyANode = false; ///< A node is down, and the job goes on with the others.
};

/// These options say how to wait for a job.
struct WaitOptions {
    std::function<bool()> shouldStop = [] { return false; };
    /// This is called with a sentence that gives the scheduler's reason for the wait.
    std::function<void(const QString &)> onWait = [](const QString &) {};
    int heldFd = -1; ///< This is passed on as ProcessOptions::heldFd.
};

/// An allocation holds the nodes of one job. A job that Ringside asked for ends with this object,
/// or with Ringside however that ends. Several threads may use it at once.
class Allocation
{
public:
    Allocation() = default;
    Allocation(const Allocation &) = delete;
    Allocation &operator=(const Allocation &) = delete;
    virtual ~Allocation() = default;

    /// These two are empty where no scheduler is used.
    virtual QString jobId() const { return {}; }
    virtual QStringList nodes() const { return {}; }
    virtual double secondsLeft() const { return std::numeric_limits<double>::infinity(); }
    /// Says whether the job has ended. It does not ask the scheduler, so it can be polled.
    virtual bool hasEnded() const { return false; }
    /// Asks whether the job or one of its nodes is gone, after a run that printed `errors`.
    virtual std::optional<AllocationFailure> loss(const QString & /*errors*/) const { return {}; }
    /// Makes a launcher's command start its ranks on these nodes.
    virtual Invocation place(Invocation invocation, const Launcher & /*launcher*/) const
    {
        return invocation;
    }
    /// Returns the scheduler's own launcher, or null.
    virtual const Launcher *launcher() const { return nullptr; }
    /// Says whether a launcher must be told the nodes, because it may not find or spread over them.
    virtual bool mustNameNodes() const { return false; }

    bool isJob() const { return !jobId().isEmpty(); }
};

/// Returns the allocation that is used where there is no scheduler. It changes no command.
std::shared_ptr<Allocation> noAllocation();

/// Gets nodes from one kind of batch system, by its commands on `host`. It has no state, so any
/// thread may use it. The host must outlive the allocations.
class Scheduler
{
public:
    using Outcome = tl::expected<std::shared_ptr<Allocation>, AllocationFailure>;

    virtual ~Scheduler() = default;

    /// Returns the name of its section in configs, such as "slurm".
    virtual QString name() const = 0;
    virtual QString title() const = 0;
    /// Returns the seconds of a time limit in the scheduler's own notation.
    virtual std::optional<double> parseTime(const QString &text) const = 0;
    /// Returns the command that asks for a job, as --dry-run shows it.
    virtual QStringList requestCommand(const NodeRequest &request) const = 0;

    /// These two wait until the job runs.
    virtual Outcome request(const PreparedHost &host, const NodeRequest &request,
                            const WaitOptions &wait) const = 0;
    virtual Outcome join(const PreparedHost &host, const QString &jobId,
                         const WaitOptions &wait) const = 0;
    /// Returns the id of the job that programs on the host run inside, or an empty string.
    virtual QString surroundingJob(const PreparedHost &host) const = 0;
    virtual void cancelJobsNamed(const PreparedHost &host, const QString &name) const = 0;
};

std::span<const Scheduler *const> schedulers();
/// Reads a time limit such as 2h, or as Slurm writes it. A bare number is minutes.
std::optional<double> parseTimeLimit(const QString &text);

} // namespace ringside
