#pragma once

#include "base/descriptor.h"
#include "base/problem.h"

#include <memory>

namespace ringside {

/// The right to write one results file. The system takes it back when its holder dies.
class SessionLock
{
public:
    /// Fails at once if another session has it. Waits for the last processes of a killed one.
    static Result<std::unique_ptr<SessionLock>> take(const QString &database);

    enum class State { Unknown, Held, Abandoned };
    static State state(const QString &database);
    /// Asks the holder to stop as if by Ctrl-C. It may be on another machine.
    static Result<void> requestStop(const QString &database);

    SessionLock(const SessionLock &) = delete;
    SessionLock &operator=(const SessionLock &) = delete;
    ~SessionLock();

    bool stopWasRequested() const;
    /// To be kept open for as long as any process of a run lives.
    int runDescriptor() const { return m_runs.get(); }

private:
    SessionLock(QString path, Descriptor session, Descriptor runs);

    QString m_path;
    Descriptor m_session;
    Descriptor m_runs;
};

} // namespace ringside
