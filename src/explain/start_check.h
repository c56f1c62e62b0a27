#pragma once

#include "explain/finding.h"
#include "explain/hardware.h"

namespace ringside::explain {

/// Holds what a session learnt from the short run with debug output at its start. An import has
/// one too, made from its logs.
struct StartCheck {
    Findings findings; ///< They have no evidence, which is in the run's log.
    Hardware hardware;
    QByteArray packedLog; ///< It is empty if the log is too large to be kept in the results file.
    int channels = 0;     ///< The communicator built so many. It is 0 if the log does not tell.
    QString tuner;        ///< This names the tuner plugin that was loaded, if one was.

    /// Keeps the log, and takes the channels and the tuner from it.
    void setLog(const QString &text);
    QString log() const
    {
        return packedLog.isEmpty() ? QString() : QString::fromUtf8(qUncompress(packedLog));
    }

    QString encoded() const;
    /// Returns an empty check for text that is not one.
    static StartCheck decode(const QString &text);
};

/// A log that starts with this line has a table that is not judged.
inline constexpr QLatin1StringView UntimedMark(
    "ringside-check: This run had debug output and few iterations, so its times mean nothing.");

/// Returns the path at which a session keeps the output of that run.
QString startCheckLogOf(const QString &database);

} // namespace ringside::explain
