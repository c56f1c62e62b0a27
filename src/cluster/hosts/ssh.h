#pragma once

#include "base/problem.h"

#include <QProcess>

#include <memory>
#include <mutex>

namespace ringside {

struct SshTarget {
    QString host;
    QString configFile; ///< Empty for $RINGSIDE_SSH_CONFIG or, without that, the user's own.
};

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

/// A script that runs on a host, for the thread that started it.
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

    /// Waits a moment for more of `output` and `errors`. False once ssh has ended.
    bool pump();
    /// These fail if ssh ends first, nothing moves for a minute, or the caller gives up.
    SshResult<void> waitUntil(const std::function<bool()> &isDone);
    SshResult<QString> readLine();
    SshFailure failure() const;
    /// By the script's own doing, and not the connection's.
    bool endedOnHost() const;

    QByteArray output;
    QByteArray errors;

private:
    friend class SshConnection;

    QString m_host;
    ShouldCancel m_shouldCancel;
    QProcess m_process;
};

/// The user's own ssh to one host. Its channels share a connection, and so one login, with each
/// other and with Ringside's other processes.
class SshConnection
{
public:
    explicit SshConnection(SshTarget target) : m_target(std::move(target)) {}
    SshConnection(const SshConnection &) = delete;
    SshConnection &operator=(const SshConnection &) = delete;
    ~SshConnection();

    const QString &host() const { return m_target.host; }

    /// Runs a script in the host's /bin/sh, whatever the login shell is. Banners and the chatter of
    /// start-up files are left out.
    SshResult<std::unique_ptr<SshChannel>> open(const QString &script,
                                                const ShouldCancel &shouldCancel);
    /// All that a script prints, if it succeeds.
    SshResult<QByteArray> outputOf(const QString &script, const ShouldCancel &shouldCancel);

private:
    SshResult<void> configure();

    SshTarget m_target;
    std::mutex m_mutex;
    QStringList m_options;
    QString m_socket; ///< Empty where the user's config shares connections by itself.
    bool m_madeSocket = false;
};

Result<void> checkHostName(const QString &host);
/// For sockets: a folder that only this user can enter.
Result<QString> privateFolder();

} // namespace ringside
