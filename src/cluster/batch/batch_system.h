#pragma once

#include "base/problem.h"
#include "cluster/schedulers/node_policy.h"

#include <QRegularExpression>

namespace ringside {

class Launcher;

/// Holds what a batch system says of a job.
struct JobState {
    enum class Phase { Unknown, Waiting, Running, Ended };

    Phase phase = Phase::Unknown;
    bool isCutShort = false; ///< The system ended the job, as at its time limit, and no person did.
    QString detail;          ///< This is the system's own word for the state, and its reason.
};
inline constexpr Names<JobState::Phase, 4> jobPhaseNames{{{{JobState::Phase::Unknown, "unknown"},
                                                           {JobState::Phase::Waiting, "waiting"},
                                                           {JobState::Phase::Running, "running"},
                                                           {JobState::Phase::Ended, "ended"}}}};

/// Describes the commands of one batch system. It is read from a file; see docs/batch.md.
struct BatchSystem {
    QString name;
    QString title;
    /// Each item is a group of words, which is left out if one of its placeholders has no value.
    QStringList submit;
    QString hostForm;
    QString betweenHosts;
    /// If this is true, other users can read the environment that a job was submitted with.
    bool showsEnvironment = false;
    QRegularExpression jobId;
    QStringList state;
    QRegularExpression waiting;
    QRegularExpression running;
    QRegularExpression ended;
    QRegularExpression cutShort;
    QRegularExpression reason;
    QStringList cancel;
    QString jobVariable;
    QRegularExpression jobVariables; ///< These describe one job, so the next must not inherit them.
    QString listNodes;               ///< This is a line for a shell inside the job.
    const Launcher *launcher = nullptr;

    /// Returns the command that submits a script. The job's own output goes to `log`.
    QStringList submitCommand(const NodeRequest &request, const QString &script,
                              const QString &log) const;
    /// Reads what the command `state` printed.
    JobState stateIn(const QString &text) const;
};

/// Holds the bundled systems, and those that a site adds or changes.
struct BatchSystems {
    std::vector<BatchSystem> all;
    std::vector<Problem> problems; ///< These are the problems in the site's files.

    /// The keys of a later file replace those of a system with the same name.
    static BatchSystems load(const QStringList &siteFiles);
    QStringList names() const;
    const BatchSystem *find(const QString &name) const;
};

/// Returns the systems with the files of $RINGSIDE_BATCH_SYSTEMS and the user's own file. They are
/// read once and never change, so any thread may use them.
const BatchSystems &batchSystems();

} // namespace ringside
