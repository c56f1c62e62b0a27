#pragma once

#include "base/names.h"
#include <QDeadlineTimer>

namespace ringside {

class Scheduler;
struct BatchSystem;

/// Describes what to ask a scheduler for. What is empty is left to the site's defaults.
struct NodeRequest {
    QString partition;
    QString account;
    std::optional<int> nodes;
    std::optional<int> ranks;
    QString gpusPerNode; ///< It is a number, or a type and a number: "h100:8".
    std::optional<double> limitSeconds;
    QStringList wanted; ///< The job must have these nodes.
    QStringList excluded;
    bool survivesNodes = false; ///< If so, the job goes on when one of its nodes fails.
    QStringList flags;
    QString jobName;
};

enum class AllocationMode {
    Existing, ///< Runs use the job that the user has, if there is one.
    Session,
    PerRun
};
inline constexpr Names<AllocationMode, 3> allocationModeNames{
    {{{AllocationMode::Existing, "existing"},
      {AllocationMode::Session, "session"},
      {AllocationMode::PerRun, "per_run"}}}};

/// A policy says how a series of runs gets its nodes.
struct NodePolicy {
    /// If this is null, only a job that Ringside runs inside is used.
    const Scheduler *scheduler = nullptr;
    AllocationMode mode = AllocationMode::Existing;
    QString jobId;
    /// With a job for each run, the time limit is that of one run.
    NodeRequest request;
    int parallel = 1;
    /// If this is not null, the whole session is a job of this system, which `request` asks for.
    const BatchSystem *batch = nullptr;
    QDeadlineTimer deadline{QDeadlineTimer::Forever}; ///< That job's last run must end by then.

    bool asksForJobs() const { return mode != AllocationMode::Existing; }
};

} // namespace ringside
