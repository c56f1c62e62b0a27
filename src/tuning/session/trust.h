#pragma once

#include "store/records.h"

// A results file holds commands, and may come from anyone. So the sessions that this user made or
// agreed to are listed in the user's own data folder, where no file can bring its entry along.
namespace ringside {

/// Whether this user has made the session, or agreed to it, with the commands that it has now.
bool isTrusted(const Session &session);
void trust(const SessionInfo &info);

/// The same for the host of a session, and for the ssh config that reaches it.
bool isTrustedHost(const QString &host, const QString &sshConfig);
void trustHost(const QString &host, const QString &sshConfig);

/// The first release kept no list. Its files count where they still lie as this user made them.
bool isOwnEarlyFile(const Session &session);

} // namespace ringside
