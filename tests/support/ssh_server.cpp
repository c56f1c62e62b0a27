#include "support/ssh_server.h"

#include <csignal>

namespace ringside {
namespace {

constexpr auto Daemon = "/usr/sbin/sshd";

} // namespace

bool SshServer::isAvailable()
{
    return QFile::exists(Daemon) && isInstalled("ssh");
}

SshServer::SshServer(const Options &options) : m_options(options)
{
    const QString folder = m_files.path();
    const QString port = QString::number(freePorts(1).first());
    const auto write = [&](const QString &name, const QStringList &lines) {
        m_files.write(name, lines.join('\n').replace("@", folder) + '\n');
    };
    makeKey("host_key");
    makeKey("key");
    setPrelude(options.prelude);
    write("authorized", {m_files.read("key.pub").section(' ', 0, 1)});
    write("known_hosts",
          {"[127.0.0.1]:" + port + ' ' + m_files.read("host_key.pub").section(' ', 0, 1)});
    write("banner", {"Authorised users only."});
    write("home/.keep", {});
    write("sshd_config",
          {"ListenAddress 127.0.0.1:" + port, "HostKey @/host_key", "PidFile none",
           "AuthorizedKeysFile @/authorized", "StrictModes no", "UsePAM no",
           "PasswordAuthentication no", "KbdInteractiveAuthentication no", "PermitUserRC no",
           "Banner @/banner", "SetEnv HOME=@/home ASAN_OPTIONS=detect_leaks=0",
           "ForceCommand @/login"});
    write("ssh_config",
          {"Host behind", "  ProxyJump cluster", "Host cluster behind", "  HostName 127.0.0.1",
           "  Port " + port, "  IdentityFile @/key", "  IdentitiesOnly yes", "  IdentityAgent none",
           "  UserKnownHostsFile @/known_hosts", "  GlobalKnownHostsFile /dev/null",
           "  ServerAliveInterval 1", "  ServerAliveCountMax 4"});
    if (geteuid() == 0)
        QDir().mkpath("/run/sshd");
    start();
}

SshServer::~SshServer()
{
    refuseConnections();
}

void SshServer::setPrelude(const QString &lines) const
{
    m_files.write("login", "#!/bin/sh\ncd\nprintf 'Welcome!'; echo 'Your quota is low.' >&2\n"
                               + lines + "\nexec " + m_options.loginShell
                               + " -c \"$SSH_ORIGINAL_COMMAND\"\n");
}

void SshServer::pretendOtherCpu() const
{
    m_files.write("bin/uname",
                  "#!/bin/sh\n/bin/uname \"$1\" | sed \"s/$(/bin/uname -m)/sparc64/\"\n");
    setPrelude(m_options.prelude + "\nPATH=" + m_files.path("bin") + ":$PATH");
}

void SshServer::makeKey(const QString &name, const QString &passphrase) const
{
    QFile::remove(m_files.path(name));
    m_files.run({"ssh-keygen", "-q", "-t", "ed25519", "-N", passphrase, "-f", name});
}

void SshServer::start()
{
    const auto starts = [this] { return m_files.read("log").count("Server listening"); };
    const qsizetype before = starts();
    m_daemon =
        m_files.start({Daemon, "-D", "-f", m_files.path("sshd_config"), "-E", m_files.path("log")});
    if (!QTest::qWaitFor([&] { return starts() > before; }, 20'000))
        qFatal("sshd did not start: %s", qPrintable(m_files.read("log")));
}

void SshServer::stop()
{
    m_daemon->terminate();
    m_daemon->waitForFinished();
}

QList<qint64> SshServer::connections() const
{
    // Unless the user is root, a connection has a second process below the first.
    QList<qint64> family = {m_daemon->processId()};
    for (qsizetype i = 0; i < family.size() && family.first() > 0; ++i) {
        for (const qint64 child :
             processesWith("status", QString("\nPPid:\t%1\n").arg(family[i]))) {
            if (m_files.read(QString("/proc/%1/comm").arg(child)).startsWith("sshd"))
                family << child;
        }
    }
    return family.sliced(1);
}

void SshServer::signalConnections(int signal) const
{
    for (const qint64 process : connections())
        kill(pid_t(process), signal);
}

void SshServer::refuseConnections()
{
    const QList<qint64> open = connections();
    stop();
    for (const qint64 process : open)
        kill(pid_t(process), SIGKILL);
}

} // namespace ringside
