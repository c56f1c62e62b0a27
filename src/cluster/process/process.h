#pragma once

#include "benchlog/bench_log.h"
#include "cluster/process/invocation.h"

namespace ringside {

enum class Stream { Output, Errors };

/// These options say where a program runs, when it is ended, and who gets its output.
struct ProcessOptions {
    QString folder = u"."_s;
    double timeoutSeconds = 300;
    qint64 maxOutputBytes = MaxLogBytes;
    /// This descriptor, such as a lock, is kept open for as long as any of the processes lives.
    int heldFd = -1;
    /// If this is true, what the program leaves running when it ends by itself goes on.
    bool sparesChildren = false;
    /// This is asked several times a second.
    std::function<bool()> shouldStop = [] { return false; };
    std::function<void(Stream, const QByteArray &)> onOutput = [](Stream, const QByteArray &) {};
};

/// Holds how a program ended, and what it printed.
struct ProcessResult {
    enum class Ending {
        Exited,
        NotStarted,
        TimedOut,
        Stopped,
        TooMuchOutput,
        Lost ///< The connection to its host broke.
    };

    Ending ending = Ending::Exited;
    QString startError; ///< This says why it was not started, or why it was lost.
    std::optional<int> exitCode;
    int signal = 0;
    QByteArray output;
    QByteArray errors;
    double seconds = 0;
};

/// Runs a program, and returns when it and every process that it started on this machine are gone.
ProcessResult runProcess(const Invocation &invocation, const ProcessOptions &options);

/// Says whether a process is alive. One that has ended and only waits to be reaped is not.
bool isAlive(qint64 process);

/// Returns the path of ringside-agent or, where it is missing, of this program.
QString agentProgram();

} // namespace ringside
