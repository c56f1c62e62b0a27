#pragma once

#include "cluster/hosts/ssh.h"

#include <QCborMap>

namespace ringside {

/// Talks to a running `ringside-agent serve` on a host, and is used by the thread that opened it.
/// tuning/remote/agent_service.cpp has the operations that the agent answers.
class AgentLink
{
public:
    /// Starts the agent. It first copies this build's agent to the host, if it is missing there or
    /// damaged.
    static SshResult<AgentLink> open(SshConnection &connection, const ShouldCancel &shouldCancel,
                                     const std::function<void(const QString &)> &remark);

    /// Installs the agent as open() does, and returns its path on the host, for running its other
    /// commands.
    static SshResult<QString> installedProgram(SshConnection &connection,
                                               const ShouldCancel &shouldCancel,
                                               const std::function<void(const QString &)> &remark);

    /// Sends a request and returns the reply. If the agent itself refuses, the failure is of the
    /// kind Refused.
    SshResult<QCborMap> call(const char *operation, QCborMap arguments);

private:
    AgentLink(QString host, std::unique_ptr<SshChannel> channel)
        : m_host(std::move(host)), m_channel(std::move(channel))
    {
    }

    QString m_host;
    std::unique_ptr<SshChannel> m_channel;
};

} // namespace ringside
