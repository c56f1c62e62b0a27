#pragma once

#include "store/records.h"

// A results file holds commands, and may come from anyone. So the sessions that this user made or
// agreed to are listed in the user's own data folder, where a foreign file cannot add itself.
namespace ringside {

/// Says whether this user has made the session, or agreed to it, with the commands that it has now.
bool isTrusted(const Session &session);
void trust(const SessionInfo &info);

/// Says whether this user has agreed to a session's host, and to the ssh config that reaches it.
bool isTrustedHost(const QString &host, const QString &sshConfig);
void trustHost(const QString &host, const QString &sshConfig);

/// Says whether this user made the file with the first release, which kept no list. Such a file is
/// trusted only if it is still where it was made.
bool isOwnEarlyFile(const Session &session);

} // namespace ringside
