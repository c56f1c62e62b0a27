#pragma once

#include <QStringList>

namespace ringside {

/// The hosts that an ssh config and its includes name outright, in their order. Without a path, of
/// $RINGSIDE_SSH_CONFIG or the user's own.
QStringList sshConfigHosts(const QString &path = {});

} // namespace ringside
