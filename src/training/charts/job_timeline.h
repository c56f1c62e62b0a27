#pragma once

#include "figures/timeline.h"
#include "steps/job_steps.h"

namespace ringside::training {

Tone partTone(steps::Part part);

/// Lays a job's events out on a timeline, and knows where each is. It never changes, so threads
/// share it.
class JobTimeline
{
public:
    /// A span that sums up several events has this item.
    static constexpr quint32 NoItem = (1U << 28U) - 1;

    /// Without `withEvents`, each rank has only the lane that sums it up.
    JobTimeline(steps::JobStepsPtr given, bool withEvents, const Progress &progress = noProgress);

    const TimelinePtr &timeline() const { return m_timeline; }
    /// Returns a time of a rank's clock as the timeline has it.
    double timeOf(int rank, qint64 nanos) const;
    std::size_t laneOfRank(int rank) const { return m_rankLanes.at(rank); }
    std::optional<Timeline::Place> placeOf(quint32 item) const;
    /// Returns an event with its launch or its kernels and, for a collective, its calls on all
    /// ranks.
    Timeline::Relations relationsOf(quint32 item) const;
    /// Returns the items whose name has this text, in the order of their starts.
    std::vector<quint32> find(const QString &text, const Progress &progress) const;
    /// Returns rows of a label and a value, the first with the event's name.
    QList<QStringList> factsOf(quint32 item) const;

private:
    struct Index;
    void addRank(Timeline &timeline, int rank, std::vector<std::vector<steps::Event>> &events);

    std::shared_ptr<const Index> m_index;
    TimelinePtr m_timeline;
    std::vector<std::size_t> m_rankLanes;
    std::vector<std::vector<std::size_t>> m_threadLanes;
};
using JobTimelinePtr = std::shared_ptr<const JobTimeline>;

} // namespace ringside::training
