#pragma once

#include "benchlog/bench_log.h"
#include "cluster/process/invocation.h"

namespace ringside {

enum class Stream { Output, Errors };

struct ProcessOptions {
    QString folder = u"."_s;
    double timeoutSeconds = 300;
    qint64 maxOutputBytes = MaxLogBytes;
    /// A descriptor, such as a lock, to keep open for as long as any of the processes lives.
    int heldFd = -1;
    /// Asked several times a second.
    std::function<bool()> shouldStop = [] { return false; };
    std::function<void(Stream, const QByteArray &)> onOutput = [](Stream, const QByteArray &) {};
};

struct ProcessResult {
    enum class Ending {
        Exited,
        NotStarted,
        TimedOut,
        Stopped,
        TooMuchOutput,
        Lost ///< With the connection to its host.
    };

    Ending ending = Ending::Exited;
    QString startError; ///< Why it was not started, or lost.
    std::optional<int> exitCode;
    int signal = 0;
    QByteArray output;
    QByteArray errors;
    double seconds = 0;
};

/// Returns when the program and every process that it started on this machine are gone.
ProcessResult runProcess(const Invocation &invocation, const ProcessOptions &options);

/// A process that has ended and only waits to be reaped is not alive.
bool isAlive(qint64 process);

/// Returns the path of ringside-agent or, where it is missing, of this program.
QString agentProgram();

} // namespace ringside
