#pragma once

#include <QByteArray>
#include <QString>

namespace ringside {

/// A MadeUpProfile writes an output folder in Ray's layout, with made-up numbers. Its defaults
/// describe a healthy run.
struct MadeUpProfile {
    int ranks = 16;
    int ranksPerHost = 4;
    int samples = 200;
    int stays = 6;
    int slowHost = -1;
    int straggler = -1;
    int greedyRank = -1;
    bool hasSlowLink = false; ///< The slow link is between the first two hosts.
    bool hasLongTail = false;
    bool hasCoarseTicks = false;
    bool isKilled = false;

    /// Writes FOLDER/RayOutput and FOLDER/stdout.txt.
    void write(const QString &folder) const;
};

/// Returns a line as Ray prints it with -show-communication-events.
QByteArray madeUpEvent(int microseconds, bool isSend, int source, int destination,
                       int payloadBytes);

} // namespace ringside
