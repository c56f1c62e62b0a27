#pragma once

#include "cluster/batch/batch_system.h"
#include "cluster/schedulers/scheduler.h"

namespace ringside {

/// Stands for one job of a batch system. It goes on without this object, and without Ringside.
struct BatchJob {
    const BatchSystem *system = nullptr;
    QString id;

    /// Writes `lines` as job.sh into `folder`, which is absolute, and submits it. The system's own
    /// messages go to job.log there. `secrets` are added to the job's environment.
    static Result<BatchJob> submit(const BatchSystem &system, const PreparedHost &host,
                                   const NodeRequest &request, const QString &folder,
                                   const QString &lines, const Secrets &secrets = {});
    /// Returns the command that submit() runs, as --dry-run shows it.
    static QString pasteable(const BatchSystem &system, const NodeRequest &request,
                             const QString &folder);

    JobState state(const PreparedHost &host) const;
    Result<void> cancel(const PreparedHost &host) const;
    /// Returns a sentence such as "PBS job 12 is in the queue (Q)."
    QString describe(const JobState &state) const;
};

/// Runs a command as one job, and waits for it. Its files are kept below `parent`, which all nodes
/// must share, and are removed at the end. A job that the system cuts short is submitted again, up
/// to `mostJobs` in all.
Result<ProcessResult> runAsJob(const BatchSystem &system, const PreparedHost &host,
                               const NodeRequest &request, const QStringList &command,
                               const QString &parent, const WaitOptions &wait, int mostJobs = 1);
/// Says whether runAsJob() started this process.
bool isRunAsJob();

/// Returns the nodes of the job that programs on the host run inside, or else noAllocation().
/// `expected` is the system that the config names, or null.
std::shared_ptr<Allocation> surroundingBatchJob(const PreparedHost &host,
                                                const BatchSystem *expected);

} // namespace ringside
