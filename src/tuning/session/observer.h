#pragma once

#include "cluster/process/process.h"
#include "tuning/session/budget.h"

namespace ringside {

/// Receives the events of a session, and can stop it. Only the thread that runs or follows the
/// session calls it.
class SessionObserver
{
public:
    SessionObserver() = default;
    SessionObserver(const SessionObserver &) = delete;
    SessionObserver &operator=(const SessionObserver &) = delete;
    virtual ~SessionObserver() = default;

    virtual void began(const WorkloadRuns & /*history*/) {}
    virtual void runStarts(const SessionProgress & /*progress*/) {}
    virtual void output(Stream /*stream*/, const QByteArray & /*bytes*/) {}
    virtual void runEnded(const SessionProgress & /*progress*/, const Run & /*run*/) {}
    virtual void remark(const QString & /*text*/) {}
    /// Tells that the session stops because its job is near the time limit.
    virtual void timeIsUp() {}
    /// Says whether to stop. It is called several times a second.
    virtual bool shouldStop() { return false; }
    /// Says, once shouldStop() is true, whether to stop only following a session on another host or
    /// in a batch job, so that it goes on there.
    virtual bool onlyLeaves() { return false; }
};

} // namespace ringside
