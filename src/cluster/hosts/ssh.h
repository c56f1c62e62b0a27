#pragma once

#include "base/problem.h"

#include <QProcess>

#include <memory>
#include <mutex>

namespace ringside {

/// Names a host, and the ssh config by which it is reached.
struct SshTarget {
    QString host;
    /// If this is empty, ssh uses $RINGSIDE_SSH_CONFIG or, without that, the user's own config.
    QString configFile;
};

/// Says why something could not be done over ssh, and whether to try again.
struct SshFailure {
    enum class Kind {
        Unreachable, ///< Trying again may help.
        Refused,     ///< Trying again might lock the account.
        NoAgent      ///< The host is fine, but cannot run ringside-agent.
    };

    Kind kind = Kind::Unreachable;
    Problem problem;
};
template<typename T>
using SshResult = tl::expected<T, SshFailure>;

using ShouldCancel = std::function<bool()>;

/// Holds the input and output of a script that runs on a host. Only the thread that started it may
/// use it.
class SshChannel
{
public:
    SshChannel(QString host, ShouldCancel shouldCancel)
        : m_host(std::move(host)), m_shouldCancel(std::move(shouldCancel))
    {
    }
    SshChannel(const SshChannel &) = delete;
    SshChannel &operator=(const SshChannel &) = delete;
    ~SshChannel();

    /// The script may read its input only after it has printed something, since its shell reads
    /// ahead.
    void write(const QByteArray &bytes) { m_process.write(bytes); }
    void closeInput() { m_process.closeWriteChannel(); }

    /// Waits a moment for more of `output` and `errors`. Returns false once ssh has ended.
    bool pump();
    /// These two fail if ssh ends first, if no data moves for a minute, or if the caller cancels.
    SshResult<void> waitUntil(const std::function<bool()> &isDone);
    SshResult<QString> readLine();
    /// Waits for the script to end well. `onData` may take from `output` meanwhile.
    SshResult<void> waitForSuccess(const std::function<void()> &onData);
    SshFailure failure() const;
    /// Says whether the script ended by itself, and not because the connection broke.
    bool endedOnHost() const;

    QByteArray output;
    QByteArray errors;

private:
    friend class SshConnection;

    QString m_host;
    ShouldCancel m_shouldCancel;
    QProcess m_process;
};

/// Connects to one host with the user's own ssh. Its channels share a connection, and so one login,
/// with each other and with Ringside's other processes. Several threads may open channels.
class SshConnection
{
public:
    explicit SshConnection(SshTarget target) : m_target(std::move(target)) {}
    SshConnection(const SshConnection &) = delete;
    SshConnection &operator=(const SshConnection &) = delete;
    ~SshConnection();

    const QString &host() const { return m_target.host; }

    /// Runs a script in the host's /bin/sh, whatever the login shell is. Banners and the output of
    /// start-up files are left out.
    SshResult<std::unique_ptr<SshChannel>> open(const QString &script,
                                                const ShouldCancel &shouldCancel);
    /// Runs a script, and returns all that it prints if it succeeds.
    SshResult<QByteArray> outputOf(const QString &script, const ShouldCancel &shouldCancel);

private:
    SshResult<void> configure();

    SshTarget m_target;
    std::mutex m_mutex;
    QStringList m_options;
    QString m_socket; ///< It is empty where the user's config already shares connections.
    bool m_madeSocket = false;
};

Result<void> checkHostName(const QString &host);
/// Returns a folder for sockets that only this user can enter.
Result<QString> privateFolder();

} // namespace ringside
