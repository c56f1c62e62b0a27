#include "io/live/channel.h"

#include <QDeadlineTimer>

#include <zmq.hpp>

#include <deque>
#include <thread>

namespace ringside::io {
namespace {

constexpr qint64 MostWaitingBytes = 64 << 20;

class ZeroMqChannel : public Channel
{
public:
    ZeroMqChannel(const std::string &address, Direction direction, Setup setup)
        : m_socket(m_context,
                   direction == Direction::In ? zmq::socket_type::pull : zmq::socket_type::push)
    {
        // The receiving queue is short, so that a fast sender has to wait or drop messages on its
        // own side.
        m_socket.set(zmq::sockopt::rcvhwm, 8);
        m_socket.set(zmq::sockopt::maxmsgsize, std::int64_t(LargestFrame));
        // Only a sender sets this. On a receiver, it would drop the unread messages when the sender
        // leaves.
        m_socket.set(zmq::sockopt::immediate, direction == Direction::Out);
        m_socket.set(zmq::sockopt::linger, 2000);
        setup == Setup::Bind ? m_socket.bind(address) : m_socket.connect(address);
    }

    QByteArrayList receive(int milliseconds) override
    {
        QByteArrayList frames;
        try {
            m_socket.set(zmq::sockopt::rcvtimeo, milliseconds);
            for (zmq::message_t frame;
                 (frames.isEmpty() || frame.more()) && m_socket.recv(frame);) {
                if (frames.size() < 3) // No valid message has more than two frames.
                    frames << QByteArray(frame.data<char>(), qsizetype(frame.size()));
            }
        } catch (const zmq::error_t &) { // A signal ended the wait, and the caller checks for that.
            return frames;
        }
        return frames;
    }

    void send(const QByteArrayList &frames) override
    {
        m_waitingBytes += m_waiting.emplace_back(frames).last().size();
        for (; m_waitingBytes > MostWaitingBytes && m_waiting.size() > 1; ++m_dropped)
            forgetFirst();
        flush(0);
    }

    qint64 flush(int milliseconds) override
    {
        for (const QDeadlineTimer deadline(milliseconds); !m_waiting.empty();) {
            if (sendFirst())
                forgetFirst();
            else if (deadline.hasExpired())
                break;
            else
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        return std::ssize(m_waiting) + m_dropped;
    }

private:
    bool sendFirst()
    {
        try {
            return std::ranges::all_of(m_waiting.front(), [&](const QByteArray &frame) {
                const zmq::send_flags more = &frame == &m_waiting.front().last()
                                                 ? zmq::send_flags::none
                                                 : zmq::send_flags::sndmore;
                return m_socket
                    .send(zmq::buffer(frame.constData(), std::size_t(frame.size())),
                          zmq::send_flags::dontwait | more)
                    .has_value();
            });
        } catch (const zmq::error_t &) {
            return false;
        }
    }

    void forgetFirst()
    {
        m_waitingBytes -= m_waiting.front().last().size();
        m_waiting.pop_front();
    }

    zmq::context_t m_context;
    zmq::socket_t m_socket;
    std::deque<QByteArrayList> m_waiting;
    qint64 m_waitingBytes = 0;
    qint64 m_dropped = 0;
};

} // namespace

Result<std::unique_ptr<Channel>> openZeroMq(const QString &address, Channel::Direction direction,
                                            Channel::Setup setup)
{
    QString full =
        address.contains(u"://")
            ? address
            : "tcp://"_L1 + (address.contains(u':') ? QString() : u"127.0.0.1:"_s) + address;
    try {
        return std::make_unique<ZeroMqChannel>(
            full.replace("//localhost:"_L1, "//127.0.0.1:"_L1).toStdString(), direction, setup);
    } catch (const zmq::error_t &error) {
        return fail({},
                    Tr::tr("The address %1 cannot be used: %2.")
                        .arg(full, QString::fromLocal8Bit(error.what())),
                    Tr::tr("Give a free port, or an address such as tcp://127.0.0.1:5555."));
    }
}

} // namespace ringside::io
