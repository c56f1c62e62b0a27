#pragma once

namespace ringside {

/// What the keeper needs, made ready before fork() so that it calls nothing of Qt's.
struct SupervisorArguments {
    const char *program = nullptr;
    char *const *arguments = nullptr;
    char *const *environment = nullptr;
    const char *folder = nullptr;
    int outputFd = -1;
    int errorFd = -1;
    int lifelineFd = -1; ///< When this reads as ended, the run is to end.
    int reportFd = -1;   ///< Gets a SupervisorReport.
    int heldFd = -1;     ///< Stays open until all processes are gone; may be -1.
};

struct SupervisorReport {
    int startError = 0; ///< An errno.
    int waitStatus = 0;
};

/// The body of a forked process that runs one program and outlives all that it starts. It adopts
/// orphans, whatever group or session they join, so no rank is left to hold a GPU, even when
/// Ringside itself is killed.
[[noreturn]] void supervise(const SupervisorArguments &arguments);

} // namespace ringside
