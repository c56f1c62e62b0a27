#pragma once

#include "store/records.h"

#include <QJsonObject>

namespace ringside {

/// Describes a run that has been planned and has not ended.
struct LiveRun {
    qint64 id = 0;
    Phase phase = Phase::Search;
    Setting setting;
    qint64 startedMs = 0; ///< It is 0 until the run has its nodes.
    QString whereabouts;  ///< This names its nodes, or says why it waits for them.

    bool operator==(const LiveRun &) const = default;
};

/// Describes what a session is doing now. It is kept in a small file beside the results file, and
/// is not part of the results.
struct LiveState {
    enum class Activity {
        Ended,
        Connecting,
        Waiting,
        Running,
        Pausing,
        Stopping,
        Reconnecting,
        Paused,
        Failed
    };

    Activity activity = Activity::Ended;
    QString note; ///< This is the latest message, or why the session ended.
    std::vector<LiveRun> runs;
    QString output;       ///< This is the last part of what the runs have printed.
    qint64 outputEnd = 0; ///< This is the length of all that they have printed.

    void addOutput(const QString &text);
    QJsonObject toJson() const;
    static LiveState fromJson(const QJsonObject &json);

    bool operator==(const LiveState &) const = default;
};

LiveState readLiveState(const QString &database);
/// Writes the live file. A failure loses no result, so it is not reported. If the session has ended
/// and has no note, the file is removed.
void writeLiveState(const QString &database, const LiveState &state);

} // namespace ringside
