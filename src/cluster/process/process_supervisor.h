#pragma once

namespace ringside {

/// Holds what the supervisor needs. It is made ready before fork(), so that the supervisor calls
/// nothing of Qt's.
struct SupervisorArguments {
    const char *program = nullptr;
    char *const *arguments = nullptr;
    char *const *environment = nullptr;
    const char *folder = nullptr;
    int outputFd = -1;
    int errorFd = -1;
    int lifelineFd = -1; ///< When the other end of this pipe closes, the run must end.
    int reportFd = -1;   ///< The supervisor writes a SupervisorReport to this pipe.
    int heldFd = -1;     ///< This stays open until all processes are gone. It may be -1.
    bool sparesChildren = false;
};

struct SupervisorReport {
    int startError = 0; ///< This is an errno, or 0 if the program started.
    int waitStatus = 0;
};

/// This is the body of the supervisor, a forked process that runs one program and outlives all that
/// the program starts. It adopts orphans, whatever group or session they join, so no rank is left
/// to hold a GPU, even when Ringside itself is killed.
[[noreturn]] void supervise(const SupervisorArguments &arguments);

} // namespace ringside
