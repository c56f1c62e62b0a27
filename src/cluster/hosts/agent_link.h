#pragma once

#include "cluster/hosts/ssh.h"

#include <QCborMap>

namespace ringside {

/// A running `ringside-agent serve` on a host; see agent_service.cpp for what it answers.
class AgentLink
{
public:
    /// Copies this build's agent to the host, if it is not there or is damaged.
    static SshResult<AgentLink> open(SshConnection &connection, const ShouldCancel &shouldCancel,
                                     const std::function<void(const QString &)> &remark);

    /// The same, for running it otherwise. Returns its path on the host.
    static SshResult<QString> installedProgram(SshConnection &connection,
                                               const ShouldCancel &shouldCancel,
                                               const std::function<void(const QString &)> &remark);

    /// What the agent itself refuses is of the kind Refused.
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
