#pragma once

#include "cluster/hosts/host.h"
#include "cluster/hosts/ssh.h"

namespace ringside {

/// Runs each program over ssh, with nothing of Ringside's on the host. A program ends with its
/// connection. Several threads may use it at once.
class SshHost : public Host
{
public:
    static SshResult<std::unique_ptr<SshHost>> connect(SshConnection &connection,
                                                       const ShouldCancel &shouldCancel);
    SshHost(SshConnection &connection, QString home)
        : m_connection(connection), m_home(std::move(home))
    {
    }

    ProcessResult run(const Invocation &invocation, const ProcessOptions &options) const override;
    QString home() const override { return m_home; }

private:
    SshResult<std::unique_ptr<SshChannel>>
    start(const Invocation &invocation, const ProcessOptions &options, const QString &mark) const;

    SshConnection &m_connection;
    QString m_home;
    mutable std::mutex m_mutex;
    /// These are the process groups whose connection broke, and the next run ends them. If the
    /// connection only froze, the host may not know yet that it is gone.
    mutable QStringList m_strays;
    mutable std::optional<SshFailure> m_refusal;
};

} // namespace ringside
