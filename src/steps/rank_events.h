#pragma once

#include "base/progress.h"
#include "steps/event_kinds.h"
#include "steps/intervals.h"

namespace ringside::steps {

struct Event : Interval {
    quint32 item = 0; ///< See io::eventOf().
    int call = 0;
    int thread = 0;
    int note = -1; ///< This is an index into the trace's notes.
};

struct GpuEvent : Event {
    EventKind kind = EventKind::Compute;
    int launch = -1; ///< This is an index into the rank's launches.
    int step = -1;
};

/// Holds times by the name of what took them.
using TimesByName = std::map<QString, double>;

/// Holds the events of one rank that the analysis needs. Each list is in the order of their starts.
struct RankEvents {
    int source = -1;
    Interval life;
    std::vector<GpuEvent> gpu;
    std::vector<Event> launches;
    std::vector<Event> steps;
    std::vector<Event> loads;
    std::vector<Event> gloo;
    /// These are by thread: the outermost operators, the annotations, and what describes
    /// collectives.
    std::map<int, std::vector<Event>> operators;
    std::map<int, std::vector<Event>> annotations;
    std::map<int, std::vector<Event>> marks;

    /// Returns what the host was in during these times: an operator, or else an annotation. `names`
    /// are by call.
    TimesByName hostDuring(Intervals times, const std::vector<QString> &names) const;
};

/// Returns the events of each process, or none if it is cancelled.
std::vector<RankEvents> gatherEvents(const io::Trace &trace, const std::vector<EventKind> &kinds,
                                     const Progress &progress);

template<typename Events>
Intervals coverOf(Events &&events)
{
    Intervals cover;
    for (const Interval &event : events)
        extend(cover, event);
    return cover;
}

} // namespace ringside::steps
