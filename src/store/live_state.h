#pragma once

#include "store/records.h"

#include <QJsonObject>

namespace ringside {

/// A run that has been planned and has not ended.
struct LiveRun {
    qint64 id = 0;
    Phase phase = Phase::Search;
    Setting setting;
    qint64 startedMs = 0; ///< 0 until it has its nodes.
    QString whereabouts;  ///< Its nodes, or why it waits for them.

    bool operator==(const LiveRun &) const = default;
};

/// What a session is doing now. It is kept in a small file beside the results, and is no result.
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
    QString note; ///< The latest news, or why it ended.
    std::vector<LiveRun> runs;
    QString output;       ///< The end of what the runs have printed.
    qint64 outputEnd = 0; ///< The length of all that they have printed.

    void addOutput(const QString &text);
    QJsonObject toJson() const;
    static LiveState fromJson(const QJsonObject &json);

    bool operator==(const LiveState &) const = default;
};

LiveState readLiveState(const QString &database);
/// A failure loses nothing, so it is not reported. An ending without news removes the file.
void writeLiveState(const QString &database, const LiveState &state);

} // namespace ringside
