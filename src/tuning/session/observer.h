#pragma once

#include "cluster/process/process.h"
#include "tuning/session/budget.h"

namespace ringside {

/// Follows a session and can stop it.
class SessionObserver
{
public:
    SessionObserver() = default;
    SessionObserver(const SessionObserver &) = delete;
    SessionObserver &operator=(const SessionObserver &) = delete;
    virtual ~SessionObserver() = default;

    virtual void began(const WorkloadRuns & /*study*/) {}
    virtual void runStarts(const SessionProgress & /*progress*/) {}
    virtual void output(Stream /*stream*/, const QByteArray & /*bytes*/) {}
    virtual void runEnded(const SessionProgress & /*progress*/, const Run & /*run*/) {}
    virtual void remark(const QString & /*text*/) {}
    /// Asked several times a second.
    virtual bool shouldStop() { return false; }
    /// After shouldStop(): whether a session on another host should go on without us.
    virtual bool onlyLeaves() { return false; }
};

} // namespace ringside
