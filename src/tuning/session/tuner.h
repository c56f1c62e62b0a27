#pragma once

#include "tuning/analysis/answer.h"
#include "tuning/launch/process.h"

namespace ringside {

/// Where a session stands, before or after a run.
struct SessionProgress {
    qint64 runId = 0;
    Phase phase = Phase::Search;
    Setting setting;
    int runsDone = 0;
    int runsPlanned = 0;
    std::optional<double> best; ///< The best single run so far.
    std::optional<double> secondsLeft;
    QString unit;
};

/// Follows a session and can stop it.
class SessionObserver
{
public:
    SessionObserver() = default;
    SessionObserver(const SessionObserver &) = delete;
    SessionObserver &operator=(const SessionObserver &) = delete;
    virtual ~SessionObserver() = default;

    virtual void began(const Study & /*study*/) {}
    virtual void runStarts(const SessionProgress & /*progress*/) {}
    virtual void output(Stream /*stream*/, const QByteArray & /*bytes*/) {}
    virtual void runEnded(const SessionProgress & /*progress*/, const Run & /*run*/) {}
    virtual void remark(const QString & /*text*/) {}
    /// Asked several times a second.
    virtual bool shouldStop() { return false; }
};

/// Runs the session in a results file of Ringside's from where it stands, until it ends or is
/// stopped. `overrides` change its config from now on.
Result<Session> runSession(const QString &path, const Overrides &overrides,
                           SessionObserver &observer);

QString bestConfigPath(const QString &database);

} // namespace ringside
