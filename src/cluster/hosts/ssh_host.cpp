#include "cluster/hosts/ssh_host.h"

#include "base/shell.h"

#include <QElapsedTimer>
#include <QThread>
#include <QUuid>

namespace ringside {
namespace {

using Ending = ProcessResult::Ending;

// This script takes the stray process groups, the folder, the command and a mark. Its watcher ends
// the program when the input closes. That is how Ringside stops it, and also what a dropped
// connection does.
constexpr auto RunScript = uR"sh(
end_group() {
    kill -TERM -"$1" || return 0
    for tick in $(seq 40); do kill -0 -"$1" || return 0; sleep 0.1; done
    kill -KILL -"$1"
}
for stray in %1; do end_group "$stray" 2>/dev/null; done
cd %2 || exit
exec 3<&0
setsid %3 </dev/null 3<&- &
program=$!
(cat <&3; end_group "$program") >/dev/null 2>&1 &
watcher=$!
printf '\001%s%s\n' "$program" %4
wait "$program" 2>/dev/null
status=$?
kill "$watcher" 2>/dev/null
end_group "$program" 2>/dev/null
printf '\001%s%s\n' %4 "$status"
)sh";

/// Passes a run's streams on, without what the script adds to them.
class Relay
{
public:
    Relay(SshChannel &channel, const ProcessOptions &options, QByteArray mark)
        : m_channel(channel), m_options(options), m_mark(std::move(mark))
    {
    }

    QString group;
    ProcessResult result;

    void pass()
    {
        QByteArray &output = m_channel.output;
        // The program may print before the script does.
        if (const qsizetype found = output.indexOf(m_mark + '\n'); group.isEmpty() && found >= 0) {
            const qsizetype start = output.lastIndexOf('\1', found);
            group = QString::number(output.sliced(start + 1, found - start - 1).toLongLong());
            output.remove(start, found + m_mark.size() + 1 - start);
        }
        if (const qsizetype found = output.indexOf('\1' + m_mark);
            found >= 0 && output.endsWith('\n')) {
            result.exitCode = output.sliced(found + 1 + m_mark.size()).trimmed().toInt();
            output.truncate(found);
        }
        // What may be the start of a mark is held back.
        const qsizetype held = output.lastIndexOf('\1');
        const bool holds =
            held >= 0 && output.size() - held < m_mark.size() + 16 && !result.exitCode;
        deliver(Stream::Output, output, holds ? held : output.size(), result.output);
        deliver(Stream::Errors, m_channel.errors, m_channel.errors.size(), result.errors);
    }

    void end(Ending ending)
    {
        if (result.ending == Ending::Exited)
            result.ending = ending;
        m_channel.closeInput();
    }

private:
    void deliver(Stream stream, QByteArray &from, qsizetype count, QByteArray &to)
    {
        if (result.output.size() + result.errors.size() + count > m_options.maxOutputBytes) {
            end(Ending::TooMuchOutput);
        } else if (count > 0) {
            to += from.first(count);
            m_options.onOutput(stream, from.first(count));
        }
        from.remove(0, count);
    }

    SshChannel &m_channel;
    const ProcessOptions &m_options;
    QByteArray m_mark;
};

} // namespace

SshResult<std::unique_ptr<SshHost>> SshHost::connect(SshConnection &connection,
                                                     const ShouldCancel &shouldCancel)
{
    return connection.outputOf(uR"(printf %s "$HOME")"_s, shouldCancel)
        .map([&](const QByteArray &home) {
            return std::make_unique<SshHost>(connection, QString::fromUtf8(home));
        });
}

SshResult<std::unique_ptr<SshChannel>> SshHost::start(const Invocation &invocation,
                                                      const ProcessOptions &options,
                                                      const QString &mark) const
{
    const std::lock_guard guard(m_mutex);
    const QString script = QString::fromUtf16(RunScript).arg(
        m_strays.join(u' '), shellQuote(options.folder), invocation.pasteable(), mark);
    for (const QDeadlineTimer patience(qint64(1000 * std::min(options.timeoutSeconds, 600.0)));;) {
        if (m_refusal)
            return tl::unexpected(*m_refusal);
        SshResult<std::unique_ptr<SshChannel>> channel =
            m_connection.open(script, options.shouldStop);
        if (channel)
            m_strays.clear();
        else if (channel.error().kind == SshFailure::Kind::Refused)
            m_refusal = channel.error();
        for (int pause = 0; !channel && !m_refusal && pause < 30 && !options.shouldStop(); ++pause)
            QThread::msleep(100);
        if (channel || options.shouldStop() || patience.hasExpired())
            return channel;
    }
}

ProcessResult SshHost::run(const Invocation &invocation, const ProcessOptions &options) const
{
    const QString mark = QUuid::createUuid().toString(QUuid::Id128);
    const auto channel = start(invocation, options, mark);
    if (!channel)
        return {.ending = options.shouldStop() ? Ending::Stopped : Ending::Lost,
                .startError = channel.error().problem.text()};

    QElapsedTimer clock;
    clock.start();
    Relay relay(**channel, options, mark.toLatin1());
    QDeadlineTimer grace(QDeadlineTimer::Forever);
    for (bool isOpen = true; isOpen && !grace.hasExpired();) {
        isOpen = (*channel)->pump();
        relay.pass();
        if (relay.result.exitCode)
            (*channel)->closeInput();
        else if (options.shouldStop())
            relay.end(Ending::Stopped);
        else if (double(clock.elapsed()) / 1000 >= options.timeoutSeconds)
            relay.end(Ending::TimedOut);
        if (grace.isForever() && (relay.result.exitCode || relay.result.ending != Ending::Exited))
            grace.setRemainingTime(relay.result.exitCode ? 1000 : 15'000);
    }
    relay.result.seconds = double(clock.elapsed()) / 1000;
    if (!relay.result.exitCode) {
        const std::lock_guard guard(m_mutex);
        m_strays << relay.group;
        relay.result.ending =
            relay.result.ending == Ending::Stopped ? Ending::Stopped : Ending::Lost;
        relay.result.startError = Tr::tr("The connection to %1 was lost.").arg(m_connection.host());
    }
    return relay.result;
}

} // namespace ringside
