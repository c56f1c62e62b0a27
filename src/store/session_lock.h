#pragma once

#include "base/descriptor.h"
#include "base/problem.h"
#include "store/writer_claim.h"

#include <QJsonObject>
#include <QMap>

#include <memory>

namespace ringside {

/// Holds something that a running session is asked to do.
struct SessionRequest {
    enum class Kind {
        Stop,    ///< The session stops as it does for Ctrl-C.
        Pause,   ///< The session stops when the runs under way have ended.
        Proceed, ///< The session does not pause after all.
        Skip,
        Change ///< The session changes its budget.
    };

    Kind kind = Kind::Stop;
    qint64 runId = 0;
    QMap<QString, QString> overrides;

    QJsonObject toJson() const;
    static SessionRequest fromJson(const QJsonObject &json);
};

/// Holds the right to write one results file. The lock is released when its holder dies.
class SessionLock
{
public:
    /// A session in a batch job has two locks. The job's process writes the file. The keeper, on
    /// the login node, waits for the job and passes requests on to it.
    enum class Role { Writer, Keeper };

    /// Takes the lock, and fails at once if another session has it. It waits for the last processes
    /// of a killed session.
    static Result<std::unique_ptr<SessionLock>> take(const QString &database,
                                                     Role role = Role::Writer);

    enum class State { Unknown, Held, Abandoned };
    /// Without a role, a session counts as held while either lock is.
    static State state(const QString &database);
    static State state(const QString &database, Role role);
    /// Sends a request to the lock's holder. It goes through the lock file, since the holder may be
    /// on another machine.
    static Result<void> send(const QString &database, const SessionRequest &request);
    static Result<void> send(const QString &database, const SessionRequest &request, Role role);

    SessionLock(const SessionLock &) = delete;
    SessionLock &operator=(const SessionLock &) = delete;
    ~SessionLock();

    std::vector<SessionRequest> takeRequests();
    /// Returns the descriptor that must stay open for as long as any process of a run lives.
    int runDescriptor() const { return m_runs.get(); }

private:
    SessionLock(QString path, Descriptor session, Descriptor runs,
                std::unique_ptr<WriterClaim> claim);

    QString m_path;
    Descriptor m_session;
    Descriptor m_runs;
    std::unique_ptr<WriterClaim> m_claim;
    off_t m_read = 0;
};

} // namespace ringside
