#pragma once

#include "base/progress.h"
#include "cluster/hosts/ssh.h"

namespace ringside {

/// Holds the two parts of "host:path", which is read as scp reads it.
struct RemotePath {
    QString host;
    QString path; ///< A relative path starts at the home folder on the host.

    /// Returns nothing for a local path. Any path that exists on this machine counts as local.
    static std::optional<RemotePath> parse(const QString &text);
};

struct RemoteFolder {
    QString path; ///< The path is absolute.
    QStringList folders;
    QStringList files;
    bool isFile = false; ///< The path that was asked for names a file, so there are no entries.
};
Result<RemoteFolder> listRemoteFolder(const SshTarget &target, const QString &path,
                                      const Progress &progress = noProgress);

struct Snapshot {
    /// The copy lies here, among the user's data. The next snapshot of the same file replaces it.
    QString local;
    QString remote; ///< This is the file's own path on the host, even if only its folder was named.
};
/// Fetches a results file as of one moment, even while its session writes it.
Result<Snapshot> fetchSnapshot(const SshTarget &target, const QString &path,
                               const Progress &progress = noProgress);

/// Returns a local path as it is. For "host:path", it fetches a fresh snapshot and returns the path
/// of that.
Result<QString> localDatabase(const QString &path, const QString &sshConfig = {},
                              const Progress &progress = noProgress);

/// Works like localDatabase(), but fetches any file as it is, and any other folder as a tar
/// archive.
Result<QString> localCopy(const QString &path, const QString &sshConfig = {},
                          const Progress &progress = noProgress);

} // namespace ringside
