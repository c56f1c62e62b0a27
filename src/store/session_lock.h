#pragma once

#include "base/descriptor.h"
#include "base/problem.h"
#include "store/writer_claim.h"

#include <QJsonObject>
#include <QMap>

#include <memory>

namespace ringside {

/// What a running session can be asked.
struct SessionRequest {
    enum class Kind {
        Stop,    ///< As if by Ctrl-C.
        Pause,   ///< Stop when the runs under way have ended.
        Proceed, ///< Do not pause after all.
        Skip,
        Change ///< Of the budget.
    };

    Kind kind = Kind::Stop;
    qint64 runId = 0;
    QMap<QString, QString> overrides;

    QJsonObject toJson() const;
    static SessionRequest fromJson(const QJsonObject &json);
};

/// The right to write one results file. It ends when its holder dies.
class SessionLock
{
public:
    /// Fails at once if another session has it. Waits for the last processes of a killed one.
    static Result<std::unique_ptr<SessionLock>> take(const QString &database);

    enum class State { Unknown, Held, Abandoned };
    static State state(const QString &database);
    /// Through the lock file, since the holder may be on another machine.
    static Result<void> send(const QString &database, const SessionRequest &request);

    SessionLock(const SessionLock &) = delete;
    SessionLock &operator=(const SessionLock &) = delete;
    ~SessionLock();

    std::vector<SessionRequest> takeRequests();
    /// To be kept open for as long as any process of a run lives.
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
