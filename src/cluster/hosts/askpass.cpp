#include "cluster/hosts/askpass.h"

#include "cluster/hosts/ssh.h"
#include "cluster/process/process.h"

#include <sys/socket.h>
#include <sys/un.h>

#include <csignal>
#include <cstdio>

namespace ringside {
namespace {

constexpr auto SocketVariable = "RINGSIDE_PROMPTS";
constexpr auto RoleVariable = "RINGSIDE_AS_ASKPASS";
constexpr int MostPromptBytes = 8192;

/// Opens a socket for packets, so that a message arrives whole. `attach` is bind or connect.
Descriptor packetSocket(const QByteArray &path, int (*attach)(int, const sockaddr *, socklen_t))
{
    sockaddr_un address = {.sun_family = AF_UNIX};
    qstrncpy(static_cast<char *>(address.sun_path), path.constData(), sizeof address.sun_path);
    Descriptor own(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
    if (attach(own.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0)
        own.reset();
    return own;
}

void sendPacket(const Descriptor &line, const QByteArray &bytes)
{
    send(line.get(), bytes.constData(), bytes.size(), MSG_NOSIGNAL);
}

QByteArray receivePacket(const Descriptor &line)
{
    QByteArray bytes(MostPromptBytes, Qt::Uninitialized);
    bytes.truncate(std::max<ssize_t>(0, recv(line.get(), bytes.data(), bytes.size(), 0)));
    return bytes;
}

} // namespace

void SshPrompt::answer(const QString &reply)
{
    sendPacket(line, reply.toUtf8() + '\n');
    line.reset();
}

Result<Descriptor> listenForPrompts()
{
    return privateFolder().and_then([](const QString &folder) -> Result<Descriptor> {
        // All windows use one name, so that a restarted window serves the sessions of the previous
        // one.
        const QByteArray path = QFile::encodeName(folder + "/prompts"_L1);
        unlink(path.constData());
        Descriptor listener = packetSocket(path, bind);
        if (listen(listener.get(), 8) != 0)
            return fail(folder, Tr::tr("No socket can be made here."));
        qputenv(SocketVariable, path);
        return listener;
    });
}

std::optional<SshPrompt> acceptPrompt(const Descriptor &listener)
{
    Descriptor line(accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
    const timeval patience = {.tv_sec = 1};
    setsockopt(line.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const QString packet = QString::fromUtf8(receivePacket(line));
    if (packet.isEmpty())
        return std::nullopt;
    const QString hint = packet.section(u'\n', 0, 0);
    const QString text = packet.section(u'\n', 1).trimmed();
    SshPrompt::Kind kind = hint == u"none" ? SshPrompt::Kind::Notice : SshPrompt::Kind::Secret;
    if (hint == u"confirm" || text.contains(u"(yes/no"))
        kind = SshPrompt::Kind::Question;
    return SshPrompt{kind, text, std::move(line)};
}

bool windowAnswersPrompts()
{
    return !qEnvironmentVariableIsEmpty(SocketVariable);
}

QProcessEnvironment environmentForSsh()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (windowAnswersPrompts()) {
        environment.insert(u"SSH_ASKPASS"_s, agentProgram());
        environment.insert(u"SSH_ASKPASS_REQUIRE"_s, u"force"_s);
        environment.insert(QString::fromLatin1(RoleVariable), u"1"_s);
    }
    return environment;
}

bool isStartedAsAskpass()
{
    return !qEnvironmentVariableIsEmpty(RoleVariable);
}

int runAskpass(const QString &prompt)
{
    const QByteArray hint = qgetenv("SSH_ASKPASS_PROMPT");
    const Descriptor line = packetSocket(qgetenv(SocketVariable), connect);
    sendPacket(line, (hint + '\n' + prompt.toUtf8()).left(MostPromptBytes));
    const QByteArray reply = receivePacket(line);
    if (!reply.isEmpty() || hint == "none")
        return std::fputs(reply.constData(), stdout) < 0 ? 1 : 0;
    // ssh is ended, because it would go on with empty passwords, which count against the account.
    std::fprintf(stderr, "%s\n", LoginCancelled);
    kill(getppid(), SIGTERM);
    return 1;
}

} // namespace ringside
