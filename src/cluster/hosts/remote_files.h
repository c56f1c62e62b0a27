#pragma once

#include "base/progress.h"
#include "cluster/hosts/ssh.h"

namespace ringside {

/// "host:path", as scp reads it.
struct RemotePath {
    QString host;
    QString path; ///< From the home folder there.

    /// Empty for a local path, which is also any that exists here.
    static std::optional<RemotePath> parse(const QString &text);
};

struct RemoteFolder {
    QString path; ///< Absolute.
    QStringList folders;
    QStringList files;
};
Result<RemoteFolder> listRemoteFolder(const SshTarget &target, const QString &path,
                                      const Progress &progress = noProgress);

struct Snapshot {
    QString local;  ///< Among the user's data. The next snapshot of the same file replaces it.
    QString remote; ///< The file's own path, also where its folder was named.
};
/// A results file as of one moment, even while its session writes it.
Result<Snapshot> fetchSnapshot(const SshTarget &target, const QString &path,
                               const Progress &progress = noProgress);

/// A local path as it is, and for "host:path" that of a fresh snapshot.
Result<QString> localDatabase(const QString &path, const QString &sshConfig = {},
                              const Progress &progress = noProgress);

} // namespace ringside
