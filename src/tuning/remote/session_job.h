#pragma once

#include "cluster/batch/batch_job.h"
#include "tuning/session/study_run.h"

// These functions put a whole session into a batch job, and into a new one when its time runs out.
namespace ringside {

/// Records the latest job of a session. It is kept as batch.json beside the results file.
struct SessionJob {
    enum class Stage {
        Submitted,
        Cancelled, ///< The job was told to end, and gets no successor.
        OutOfTime, ///< The session needs a new job, which the last one could not submit.
        Over
    };

    BatchJob job;
    Stage stage = Stage::Submitted;
    int number = 1;        ///< This counts the session's jobs.
    qint64 runsBefore = 0; ///< So many runs were finished when the job was submitted.
    int idleJobs = 0;      ///< So many jobs in a row before this one finished no run.

    static std::optional<SessionJob> of(const QString &database);
    Result<void> save(const QString &database) const;
    bool mayBeAlive() const { return stage == Stage::Submitted || stage == Stage::Cancelled; }
};

/// Returns the config by which a session asks for its job, or nothing if it asks for none.
std::optional<Config> batchConfigOf(const QString &database, const Overrides &overrides = {});
/// Returns this machine, with the config's set-up if only that brings the batch system's commands.
Result<PreparedHost> submittingHost(const QString &database, const Config &config);

/// Submits a job that goes on with a session. `cutShort` is the job before it, if that one ran out
/// of time; it fails if jobs keep ending without a run.
Result<SessionJob> submitSession(const QString &database, const SessionJob *cutShort = nullptr);
/// Stops the session's runs, and cancels its job.
Result<void> cancelSession(const QString &database, const PreparedHost &host);

/// Makes the runs of a session inside its job, and submits the next job if the time runs out.
Result<void> workInJob(const QString &database, SessionObserver &observer);

} // namespace ringside
