#pragma once

#include "support/sandbox.h"

namespace ringside {

/// A real sshd on loopback, which ssh knows as "cluster" by configFile(). It has a home folder of
/// its own, and greets with a banner and a chatty start-up.
class SshServer
{
public:
    struct Options {
        QString loginShell = "sh";
        QString prelude; ///< Shell lines before every command.
    };

    static bool isAvailable();

    explicit SshServer(const Options &options);
    SshServer() : SshServer(Options()) {}
    SshServer(const SshServer &) = delete;
    SshServer &operator=(const SshServer &) = delete;
    ~SshServer();

    const Sandbox &files() const { return m_files; }
    QString configFile() const { return m_files.path("ssh_config"); }
    /// `tune` and `doctor` go there with these.
    QString flags() const { return " --host cluster --ssh-config " + configFile(); }
    QString home(const QString &name = {}) const { return m_files.path("home/" + name); }
    void setPrelude(const QString &lines) const;
    /// Makes it look like another CPU type, so that the agent is not used.
    void pretendOtherCpu() const;
    void makeKey(const QString &name, const QString &passphrase = {}) const;

    void start();
    /// Open connections stay.
    void stop();
    /// Ends them too.
    void refuseConnections();
    /// To the server's end of every connection.
    void signalConnections(int signal) const;
    qsizetype logins() const { return m_files.read("log").count("Accepted publickey"); }

private:
    QList<qint64> connections() const;

    Sandbox m_files;
    Options m_options;
    std::unique_ptr<QProcess> m_daemon;
};

} // namespace ringside
