#pragma once

#include "store/results_writer.h"
#include "tuning/analysis/workload_runs.h"

namespace ringside {

class SessionObserver;

/// Records a session's results, and keeps the results file and the copy in memory alike. Only the
/// session's thread uses it.
class SessionRecorder
{
public:
    /// Takes over a session's runs. `shouldStop` ends the wait for a results file that another
    /// program holds.
    SessionRecorder(WorkloadRuns history, SessionObserver &observer,
                    std::function<bool()> shouldStop);

    SessionRecorder(const SessionRecorder &) = delete;
    SessionRecorder &operator=(const SessionRecorder &) = delete;
    ~SessionRecorder();

    const WorkloadRuns &history() const { return m_history; }
    const SessionInfo &info() const { return m_history.session.info; }
    /// Adds these overrides to the session's, and reads the config again with them.
    Result<void> reconfigure(const Overrides &overrides, const QString &home);
    /// Stores a fact about where the session runs, such as the library's version, under one of the
    /// session keys.
    Result<void> note(QLatin1StringView key, const QString &value);
    /// Counts one more answer of the session. All its answers share the risk of a false gain.
    void addLook();
    Result<void> conclude(SessionStatus status, std::optional<Stop> stop = {},
                          std::optional<Setting> winner = {});
    Result<void> finishWith(const Finish &finish);

    qint64 nextRunId() { return m_writer.nextRunId(); }
    /// Stores a run. `partnerId` is a run that was set aside until this one was made, or 0.
    Result<void> add(const NewRun &record, const Point &point, qint64 partnerId);

private:
    bool keepWaiting();
    QString reservePath() const;

    WorkloadRuns m_history;
    SessionObserver &m_observer;
    std::function<bool()> m_shouldStop;
    ResultsWriter m_writer;
    int m_waits = 0;
};

} // namespace ringside
