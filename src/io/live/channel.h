#pragma once

#include "base/problem.h"

#include <QByteArrayList>

#include <memory>

namespace ringside::io {

/// One end of a one-way stream of messages, each of some frames. Another transport needs only
/// another of these.
class Channel
{
public:
    static constexpr qint64 LargestFrame = 16 << 20;

    enum class Direction { In, Out };
    enum class Setup { Bind, Connect };

    Channel() = default;
    Channel(const Channel &) = delete;
    Channel &operator=(const Channel &) = delete;
    virtual ~Channel() = default;

    /// Empty if none comes in time.
    virtual QByteArrayList receive(int milliseconds) = 0;
    /// Never waits. With no one to take them, the oldest messages are dropped after a while.
    virtual void send(const QByteArrayList &frames) = 0;
    /// Passes on what is waiting. Returns how many messages are waiting still, or were dropped.
    virtual qint64 flush(int milliseconds) = 0;
};

/// PULL or PUSH. An address that is only a port is on loopback, since the protocol has no
/// authentication.
Result<std::unique_ptr<Channel>> openZeroMq(const QString &address, Channel::Direction direction,
                                            Channel::Setup setup);

} // namespace ringside::io
