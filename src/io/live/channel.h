#pragma once

#include "base/problem.h"

#include <QByteArrayList>

#include <memory>

namespace ringside::io {

/// A Channel is one end of a one-way stream of messages, each made of some frames. To add a
/// transport, derive from it. Only one thread may use a channel at a time.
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

    /// Returns the frames of the next message, or none if no message comes in time.
    virtual QByteArrayList receive(int milliseconds) = 0;
    /// Sends or queues a message, and never waits. If no one takes the messages and the queue grows
    /// too large, the oldest are dropped.
    virtual void send(const QByteArrayList &frames) = 0;
    /// Sends the queued messages. It returns how many are still waiting, or were dropped.
    virtual qint64 flush(int milliseconds) = 0;
};

/// Opens a ZeroMQ PULL or PUSH socket. An address that is only a port is on loopback, since the
/// protocol has no authentication.
Result<std::unique_ptr<Channel>> openZeroMq(const QString &address, Channel::Direction direction,
                                            Channel::Setup setup);

} // namespace ringside::io
