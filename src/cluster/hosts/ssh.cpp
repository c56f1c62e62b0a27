#include "cluster/hosts/ssh.h"

#include "base/descriptor.h"
#include "base/files.h"
#include "cluster/hosts/askpass.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QThread>
#include <QUuid>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace ringside {
namespace {

using Kind = SshFailure::Kind;

constexpr int MostSilenceMs = 60'000;

struct Symptom {
    const char *text;
    Kind kind;
    const char *fix;
};
constexpr auto symptoms = std::to_array<Symptom>({
    {"IDENTIFICATION HAS CHANGED", Kind::Refused,
     QT_TRANSLATE_NOOP("Tr", "Ask the host's administrators whether its key has changed.")},
    {"Host key verification failed", Kind::Refused,
     QT_TRANSLATE_NOOP("Tr",
                       "Connect once with ssh in a terminal, and check the key that it shows.")},
    {"Permission denied", Kind::Refused,
     QT_TRANSLATE_NOOP("Tr", "Check your user name, key or password with ssh in a terminal.")},
    {"Too many authentication failures", Kind::Refused,
     QT_TRANSLATE_NOOP("Tr",
                       "Name the key with IdentityFile and IdentitiesOnly in your ssh config.")},
    {LoginCancelled, Kind::Refused, QT_TRANSLATE_NOOP("Tr", "Try again to log in.")},
    {"Could not resolve", Kind::Unreachable,
     QT_TRANSLATE_NOOP("Tr", "Check the host's name, and your network or VPN.")},
});

/// Waits for a lock beside the socket, so that two who connect at once cause one prompt and not
/// two.
Descriptor takeTurn(const QString &socket, const ShouldCancel &shouldCancel)
{
    Descriptor file(socket.isEmpty() ? -1
                                     : open(QFile::encodeName(socket + ".lock"_L1).constData(),
                                            O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    while (file.isOpen() && flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK
           && !shouldCancel())
        QThread::msleep(20);
    return file;
}

bool cutThrough(QByteArray &bytes, const QByteArray &marker)
{
    const qsizetype found = bytes.indexOf(marker);
    if (found >= 0)
        bytes.remove(0, found + marker.size());
    return found >= 0;
}

} // namespace

SshChannel::~SshChannel()
{
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(100))
        m_process.terminate();
    if (!m_process.waitForFinished(2000))
        m_process.kill();
}

bool SshChannel::pump()
{
    const bool wasRunning = m_process.state() != QProcess::NotRunning;
    if (wasRunning && m_process.bytesToWrite() > 0)
        m_process.waitForBytesWritten(20);
    else if (wasRunning)
        m_process.waitForReadyRead(20);
    output += m_process.readAllStandardOutput();
    errors += m_process.readAllStandardError();
    return wasRunning;
}

SshResult<void> SshChannel::waitUntil(const std::function<bool()> &isDone)
{
    const auto traffic = [&] { return output.size() - m_process.bytesToWrite(); };
    for (QDeadlineTimer silence(MostSilenceMs); !isDone();) {
        const qint64 before = traffic();
        if (m_shouldCancel() || silence.hasExpired() || (!pump() && !isDone()))
            return tl::unexpected(failure());
        if (traffic() != before)
            silence.setRemainingTime(MostSilenceMs);
    }
    return {};
}

SshResult<QString> SshChannel::readLine()
{
    return waitUntil([&] { return output.contains('\n'); }).map([&] {
        QString line = QString::fromUtf8(output.first(output.indexOf('\n')));
        cutThrough(output, "\n");
        return line;
    });
}

bool SshChannel::endedOnHost() const
{
    return m_process.state() == QProcess::NotRunning
           && m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() != 255;
}

SshFailure SshChannel::failure() const
{
    const QString said = decodeText(errors.right(4000)).trimmed();
    if (m_process.state() != QProcess::NotRunning)
        return {Kind::Unreachable,
                {m_host, 0,
                 m_shouldCancel() ? Tr::tr("Cancelled.") : Tr::tr("The host does not answer.")}};
    const QString lastLines = said.section(u'\n', -2).simplified();
    for (const Symptom &symptom : symptoms) {
        // ssh's warning of a changed key is shown in full.
        if (said.contains(QLatin1StringView(symptom.text)))
            return {symptom.kind,
                    {m_host, 0, &symptom == symptoms.data() ? said + u'\n' : lastLines,
                     Tr::tr(symptom.fix)}};
    }
    return {Kind::Unreachable,
            {m_host, 0, said.isEmpty() ? Tr::tr("The connection was closed.") : lastLines,
             Tr::tr("Check that ssh reaches the host from a terminal.")}};
}

SshConnection::~SshConnection()
{
    // The window keeps its login for a while. A command leaves nothing behind.
    if (m_madeSocket && !windowAnswersPrompts()) {
        QProcess closing;
        closing.start(u"ssh"_s, m_options + QStringList{u"-O"_s, u"stop"_s, u"--"_s, host()});
        closing.waitForFinished(2000);
    }
}

SshResult<void> SshConnection::configure()
{
    const auto refuse = [](const Problem &problem) {
        return tl::unexpected(SshFailure{Kind::Refused, problem});
    };
    if (const Result<void> named = checkHostName(host()); !named)
        return refuse(named.error());
    QStringList options;
    if (const QString file = m_target.configFile.isEmpty()
                                 ? qEnvironmentVariable("RINGSIDE_SSH_CONFIG")
                                 : m_target.configFile;
        !file.isEmpty())
        options << u"-F"_s << file;
    QProcess query;
    query.start(u"ssh"_s, options + QStringList{u"-G"_s, u"-T"_s, u"--"_s, host()});
    if (!query.waitForFinished() && query.error() == QProcess::FailedToStart)
        return refuse(
            {host(), 0, Tr::tr("ssh is not installed."), Tr::tr("Install openssh-client.")});
    const QByteArray settings = '\n' + query.readAllStandardOutput();
    if (query.exitCode() != 0)
        return refuse({host(), 0, decodeText(query.readAllStandardError()).simplified(),
                       Tr::tr("Mend your ssh config.")});

    // The added options leave the user's own timeouts and connection sharing alone, and none of
    // them touches keys or logins.
    const auto add = [&](const QString &option) { options << u"-o"_s << option; };
    if (settings.contains("\nserveraliveinterval 0\n"))
        add(u"ServerAliveInterval=10"_s);
    if (settings.contains("\nconnecttimeout none\n"))
        add(u"ConnectTimeout=30"_s);
    add(u"RemoteCommand=none"_s);
    add(u"ClearAllForwardings=yes"_s);
    if (const Result<QString> folder = privateFolder();
        folder && !settings.contains("\ncontrolpath ")) {
        m_socket =
            *folder + u'/'
            + QString::fromLatin1(
                QCryptographicHash::hash(settings, QCryptographicHash::Sha256).first(8).toHex());
        add(u"ControlMaster=auto"_s);
        add(u"ControlPersist=10m"_s);
        options << u"-S"_s << QString(m_socket).replace(u'%', "%%"_L1);
    }
    m_options = options;
    return {};
}

SshResult<std::unique_ptr<SshChannel>> SshConnection::open(const QString &script,
                                                           const ShouldCancel &shouldCancel)
{
    const std::lock_guard guard(m_mutex);
    if (const SshResult<void> ready = m_options.isEmpty() ? configure() : SshResult<void>(); !ready)
        return tl::unexpected(ready.error());
    const Descriptor turn = takeTurn(m_socket, shouldCancel);
    m_madeSocket = m_madeSocket || (!m_socket.isEmpty() && !QFileInfo::exists(m_socket));

    auto channel = std::make_unique<SshChannel>(host(), shouldCancel);
    channel->m_process.setProcessEnvironment(environmentForSsh());
    // The login shell sees just this one word, and the script comes as input.
    channel->m_process.start(
        u"ssh"_s, m_options + QStringList{u"-T"_s, u"-x"_s, u"--"_s, host(), u"/bin/sh"_s});
    const QByteArray marker = QUuid::createUuid().toByteArray(QUuid::Id128) + '\n';
    channel->write("{ echo " + marker + ">&2 echo " + marker + script.toUtf8() + "\nexit; }\n");
    // This wait has no time limit, since someone may be typing a code.
    while (!channel->output.contains(marker) || !channel->errors.contains(marker)) {
        if (shouldCancel() || !channel->pump())
            return tl::unexpected(channel->failure());
    }
    cutThrough(channel->output, marker);
    cutThrough(channel->errors, marker);
    return channel;
}

SshResult<QByteArray> SshConnection::outputOf(const QString &script,
                                              const ShouldCancel &shouldCancel)
{
    return open(script, shouldCancel).and_then([&](const std::unique_ptr<SshChannel> &channel) {
        return channel->waitForSuccess([] {}).map([&] { return channel->output; });
    });
}

SshResult<void> SshChannel::waitForSuccess(const std::function<void()> &onData)
{
    const auto hasEnded = [&] {
        onData();
        return m_process.state() == QProcess::NotRunning;
    };
    return waitUntil(hasEnded).and_then([&]() -> SshResult<void> {
        if (!endedOnHost())
            return tl::unexpected(failure());
        if (m_process.exitCode() != 0)
            return tl::unexpected(SshFailure{
                Kind::Refused, {m_host, 0, decodeText(errors.right(1000)).simplified()}});
        return {};
    });
}

Result<void> checkHostName(const QString &host)
{
    // ssh puts the name into a ProxyCommand, which a shell reads.
    static const QRegularExpression plain(uR"(\A(?!-)[\w.@:+%=,/\[\]-]+\z)"_s);
    if (plain.match(host).hasMatch() && !host.contains(u"@-"))
        return {};
    return fail({}, Tr::tr("“%1” cannot be a host name.").arg(host),
                Tr::tr("Give a name such as login1 or me@login1. It must not begin with “-”."));
}

Result<QString> privateFolder()
{
    // A socket's path has room for 108 bytes, of which ssh takes 17 for a suffix.
    const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
    const QString folder =
        (QFileInfo(runtime).isWritable() && runtime.toUtf8().size() < 50 ? runtime : u"/tmp"_s)
        + u"/ringside-%1"_s.arg(geteuid());
    const QByteArray path = QFile::encodeName(folder);
    mkdir(path.constData(), 0700);
    struct stat found = {};
    if (lstat(path.constData(), &found) == 0 && S_ISDIR(found.st_mode) && found.st_uid == geteuid()
        && (found.st_mode & 077U) == 0)
        return folder;
    return fail(folder, Tr::tr("This is not a private folder of yours."), Tr::tr("Remove it."));
}

} // namespace ringside
