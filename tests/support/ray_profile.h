#pragma once

#include <QByteArray>
#include <QString>

namespace ringside {

/// An output folder in Ray's layout, with made-up numbers. Left alone, it is of a healthy run.
struct MadeUpProfile {
    int ranks = 16;
    int ranksPerHost = 4;
    int samples = 200;
    int stays = 6;
    int slowHost = -1;
    int straggler = -1;
    int greedyRank = -1;
    bool hasSlowLink = false; ///< Between the first two hosts.
    bool hasLongTail = false;
    bool hasCoarseTicks = false;
    bool isKilled = false;

    /// Into FOLDER/RayOutput, with FOLDER/stdout.txt.
    void write(const QString &folder) const;
};

/// A line of -show-communication-events.
QByteArray madeUpEvent(int microseconds, bool isSend, int source, int destination,
                       int payloadBytes);

} // namespace ringside
