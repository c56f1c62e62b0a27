#pragma once

#include "steps/job_steps.h"

// These are the stages of JobSteps::of(), in their order.
namespace ringside::steps {

/// Returns a rank's steps, and gives each GPU event to the one that launched it.
std::vector<Step> findSteps(const JobSteps &job, RankEvents &events);
int stepAt(const std::vector<Step> &steps, qint64 time);
std::vector<CollectiveCall> findCalls(const JobSteps &job, const RankEvents &events,
                                      const std::vector<Step> &steps);
/// Fills in the matches, the waits of the calls and the offsets of the clocks.
void matchCalls(JobSteps &job);
void breakDown(const JobSteps &job, const RankEvents &events, Rank &rank);
/// `events` are by process.
std::vector<LateRank> findLateRanks(const JobSteps &job, const std::vector<RankEvents> &events);

} // namespace ringside::steps
