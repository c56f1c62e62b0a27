#pragma once

#include <QStringList>

namespace ringside {

/// Returns the hosts that an ssh config and its includes name without wildcards, in their order.
/// Without a path, it reads $RINGSIDE_SSH_CONFIG or the user's own config.
QStringList sshConfigHosts(const QString &path = {});

} // namespace ringside
