#include "io/commands/stage_link.h"

#include "cli/stop_signal.h"
#include "cli/terminal.h"
#include "io/diagnosis/bundle.h"

#include <QThread>

namespace ringside {
namespace {

constexpr int PollMilliseconds = 50;

} // namespace

Result<StageLink> StageLink::open(const Arguments &arguments, End in, End out,
                                  double usualIdleSeconds)
{
    StageLink link;
    link.m_idleMilliseconds = qint64(1000 * arguments.seconds("idle", usualIdleSeconds));
    for (const auto &[end, direction] :
         {std::pair(in, io::Channel::Direction::In), {out, io::Channel::Direction::Out}}) {
        if (!arguments.has(end.flag))
            continue;
        Result<std::unique_ptr<io::Channel>> channel =
            io::openZeroMq(arguments.text(end.flag), direction, end.setup);
        if (!channel)
            return fail(channel.error());
        (direction == io::Channel::Direction::In ? link.m_in : link.m_out) = std::move(*channel);
    }
    catchStopSignals();
    printLine(Tr::tr("Waiting for data. Ctrl-C ends it."), stderr);
    return link;
}

QJsonObject StageLink::objectIn(const QByteArray &frame)
{
    return io::parsePythonJson(frame).object();
}

QByteArrayList StageLink::receive()
{
    if (m_out)
        m_out->flush(0);
    if (!m_in) {
        QThread::msleep(PollMilliseconds);
        return {};
    }
    const QByteArrayList frames = m_in->receive(PollMilliseconds);
    if (frames.isEmpty())
        return frames;
    noteLife();
    // A trace has events named "end" too, but those have a "ph" field.
    const QJsonObject header =
        frames.first().size() < 200 ? objectIn(frames.first()) : QJsonObject();
    m_hasEnded = header[u"name"] == "end"_L1 && !header.contains(u"ph");
    return m_hasEnded ? QByteArrayList() : frames;
}

bool StageLink::isOver() const
{
    return m_hasEnded || stopSignal() != 0
           || (m_idleMilliseconds > 0 && isQuietFor(m_idleMilliseconds));
}

void StageLink::send(const QJsonObject &header, const QJsonObject &body)
{
    if (m_out)
        m_out->send({QJsonDocument(header).toJson(QJsonDocument::Compact),
                     QJsonDocument(body).toJson(QJsonDocument::Compact)});
}

void StageLink::close(bool sendsEnd)
{
    const qint64 lost = m_out ? m_out->flush(5000) : 0;
    if (lost > 0)
        printLine(Tr::tr("No one took %n message(s).", nullptr, lost), stderr);
    if (sendsEnd && m_out) {
        send({{u"name"_s, u"end"_s}}, {});
        m_out->flush(lost > 0 ? 0 : 1000);
    }
    if (m_badMessages > 0)
        printLine(Tr::tr("%n message(s) or line(s) could not be read.", nullptr, m_badMessages),
                  stderr);
}

} // namespace ringside
