#pragma once

#include "cli/command.h"
#include "io/live/channel.h"

#include <QElapsedTimer>

namespace ringside {

/// A StageLink connects one stage of live analysis, such as `io` or `diagnose`, to the stages
/// before and after it. As in the Python tools, a message is a header and a body. Only one thread
/// may use it.
class StageLink
{
public:
    struct End {
        const char *flag;
        io::Channel::Setup setup;
    };

    static Result<StageLink> open(const Arguments &arguments, End in, End out,
                                  double usualIdleSeconds);

    /// Returns the frames of the next message, or none if nothing comes within a short wait.
    QByteArrayList receive();
    /// Says whether an end message, a long silence or a signal has ended the stream.
    bool isOver() const;
    void noteLife() { m_silence.start(); }
    bool isQuietFor(qint64 milliseconds) const
    {
        return m_silence.isValid() && m_silence.hasExpired(milliseconds);
    }
    void noteBad(qint64 count = 1) { m_badMessages += count; }
    qint64 badMessages() const { return m_badMessages; }

    void send(const QJsonObject &header, const QJsonObject &body);
    /// Sends the messages that are waiting, and reports those that were lost or unreadable.
    void close(bool sendsEnd);

    static QJsonObject objectIn(const QByteArray &frame);

private:
    std::unique_ptr<io::Channel> m_in;
    std::unique_ptr<io::Channel> m_out;
    qint64 m_idleMilliseconds = 0;
    QElapsedTimer m_silence;
    bool m_hasEnded = false;
    qint64 m_badMessages = 0;
};

} // namespace ringside
