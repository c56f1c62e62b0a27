#pragma once

#include <QString>

#include <memory>
#include <thread>

namespace ringside {

/// A claim is a file beside a results file that names the process which writes it. It keeps a
/// second writer out where the file system has no locks, or has locks that hold on one host only. A
/// thread of its own renews the claim.
class WriterClaim
{
public:
    /// Returns null if a living process has the claim. `ownHostIsFree` says that a lock has already
    /// shown that no process of this host has it.
    static std::unique_ptr<WriterClaim> take(const QString &database, bool ownHostIsFree);
    static bool isHeld(const QString &database, bool ownHostIsFree = false);

    WriterClaim(const WriterClaim &) = delete;
    WriterClaim &operator=(const WriterClaim &) = delete;
    ~WriterClaim();

    /// Says whether the claim was taken over. Another host takes it from a process that was
    /// suspended for more than a minute.
    bool isLost() const { return m_isLost; }

private:
    WriterClaim(QString path, QByteArray content);
    void renew(const std::stop_token &stop);

    QString m_path;
    QByteArray m_content;
    std::atomic<bool> m_isLost = false;
    std::jthread m_renewer;
};

} // namespace ringside
