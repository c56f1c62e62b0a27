#pragma once

#include "cli/command.h"
#include "io/live/channel.h"

#include <QElapsedTimer>

namespace ringside {

/// How one stage of the live chain is joined to its neighbours, in upstream's framing: a header and
/// a body.
class StageLink
{
public:
    struct End {
        const char *flag;
        io::Channel::Setup setup;
    };

    static Result<StageLink> open(const Arguments &arguments, End in, End out,
                                  double usualIdleSeconds);

    /// Empty if nothing came just now.
    QByteArrayList receive();
    /// By an end message, a silence or a signal.
    bool isOver() const;
    void noteLife() { m_silence.start(); }
    bool isQuietFor(qint64 milliseconds) const
    {
        return m_silence.isValid() && m_silence.hasExpired(milliseconds);
    }
    void noteBad(qint64 count = 1) { m_badMessages += count; }
    qint64 badMessages() const { return m_badMessages; }

    void send(const QJsonObject &header, const QJsonObject &body);
    /// Passes on what is waiting, and reports what went wrong.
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
