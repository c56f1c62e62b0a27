#pragma once

#include "support/sandbox.h"

namespace ringside {

/// An SshServer is a real sshd on loopback, which ssh knows as "cluster" through configFile(). It
/// has a home folder of its own, and prints a banner and start-up messages at login.
class SshServer
{
public:
    struct Options {
        QString loginShell = "sh";
        QString prelude; ///< These shell lines run before every command.
    };

    static bool isAvailable();

    explicit SshServer(const Options &options);
    SshServer() : SshServer(Options()) {}
    SshServer(const SshServer &) = delete;
    SshServer &operator=(const SshServer &) = delete;
    ~SshServer();

    const Sandbox &files() const { return m_files; }
    QString configFile() const { return m_files.path("ssh_config"); }
    /// Returns the flags that send `tune` and `doctor` to this server.
    QString flags() const { return " --host cluster --ssh-config " + configFile(); }
    QString home(const QString &name = {}) const { return m_files.path("home/" + name); }
    void setPrelude(const QString &lines) const;
    /// Makes the server seem to have another type of CPU, so that the agent is not used.
    void pretendOtherCpu() const;
    void makeKey(const QString &name, const QString &passphrase = {}) const;

    void start();
    /// Stops accepting connections, but leaves the open ones.
    void stop();
    /// Stops accepting connections, and ends the open ones too.
    void refuseConnections();
    /// Sends a signal to the server's end of every connection.
    void signalConnections(int signal) const;
    qsizetype logins() const { return m_files.read("log").count("Accepted publickey"); }

private:
    QList<qint64> connections() const;

    Sandbox m_files;
    Options m_options;
    std::unique_ptr<QProcess> m_daemon;
};

} // namespace ringside
