#include "cluster/process/process_supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace ringside {
namespace {

using namespace std::chrono_literals;

/// A launcher gets this long to end its ranks on other hosts, which we cannot reach.
constexpr auto Grace = 4s;
/// Helpers such as `tee` get this long to finish after a program that ended by itself.
constexpr auto Lingering = 200ms;

/// Calls `visit` with each entry of a /proc folder that is a number. It avoids opendir(), which
/// allocates, because another thread may have held the allocator's lock at the fork.
template<typename Visit>
void forEachNumber(const char *path, Visit visit)
{
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    alignas(dirent64) std::array<char, 8192> entries{};
    for (long length = 0;
         (length = syscall(SYS_getdents64, folder, entries.data(), entries.size())) > 0;) {
        for (long at = 0; at < length;) {
            const auto *entry = reinterpret_cast<const dirent64 *>(&entries.at(at));
            char *end = nullptr;
            const long number = std::strtol(static_cast<const char *>(entry->d_name), &end, 10);
            if (*end == 0)
                visit(int(number), folder);
            at += entry->d_reclen;
        }
    }
    close(folder);
}

pid_t parentOf(pid_t pid)
{
    std::array<char, 512> text{};
    std::snprintf(text.data(), text.size(), "/proc/%d/stat", pid);
    const int fd = open(text.data(), O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    const ssize_t length = read(fd, text.data(), text.size() - 1);
    close(fd);
    // The file begins with "PID (NAME) STATE PARENT".
    const char *nameEnd = length > 0 ? std::strrchr(text.data(), ')') : nullptr;
    return nameEnd ? pid_t(std::strtol(nameEnd + 4, nullptr, 10)) : 0;
}

void sendReport(int fd, const SupervisorReport &report)
{
    // If this fails, Ringside is gone and nobody needs the report.
    [[maybe_unused]] const ssize_t written = write(fd, &report, sizeof report);
}

[[noreturn]] void becomeProgram(const SupervisorArguments &arguments)
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ})
        std::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (chdir(arguments.folder) == 0) {
        // Unlike execve(), this also runs a script that has no "#!" line.
        execvpe(arguments.program, arguments.arguments, arguments.environment);
    }
    sendReport(arguments.reportFd, {.startError = errno});
    _exit(127);
}

class Supervisor
{
public:
    Supervisor(pid_t program, int signalFd) : m_program(program), m_signalFd(signalFd) {}

    bool hasProgramEnded() const { return m_programEnded; }
    int waitStatus() const { return m_waitStatus; }

    void waitForProgram(int lifelineFd)
    {
        while (reap() && !m_programEnded) {
            std::array<pollfd, 2> fds = {{{m_signalFd, POLLIN, 0}, {lifelineFd, POLLIN, 0}}};
            poll(fds.data(), fds.size(), -1);
            if (fds[1].revents != 0 || toldToStop())
                return;
        }
    }

    void endAll()
    {
        if (m_programEnded)
            signalUntilGone(0, Lingering);
        if (!reap())
            return;
        kill(-m_program, SIGTERM);
        kill(-m_program, SIGCONT);
        signalUntilGone(SIGTERM, Grace);
        if (reap())
            kill(-m_program, SIGKILL);
        signalUntilGone(SIGKILL, 24h);
    }

private:
    /// Reaps the children that have ended, and returns whether any is left.
    bool reap()
    {
        int status = 0;
        pid_t pid = 0;
        while ((pid = waitpid(-1, &status, WNOHANG)) > 0) {
            if (pid == m_program) {
                m_waitStatus = status;
                m_programEnded = true;
            }
        }
        return pid == 0;
    }

    bool toldToStop() const
    {
        bool stop = false;
        signalfd_siginfo info{};
        while (read(m_signalFd, &info, sizeof info) > 0)
            stop = stop || info.ssi_signo != SIGCHLD;
        return stop;
    }

    /// Says whether a process has yet to get SIGTERM, and notes that it gets it now. A second
    /// SIGTERM makes mpirun quit without ending its ranks.
    bool isFirstWarning(pid_t pid)
    {
        if (getpgid(pid) == m_program || std::ranges::count(m_warned, pid) > 0)
            return false;
        m_warned.at(m_warnings++ % m_warned.size()) = pid;
        return true;
    }

    /// Signals the supervisor's own children until none is left or the time is up. When one dies,
    /// its children become the supervisor's.
    void signalUntilGone(int number, std::chrono::milliseconds limit)
    {
        const auto deadline = std::chrono::steady_clock::now() + limit;
        while (reap() && std::chrono::steady_clock::now() < deadline) {
            forEachNumber("/proc", [&](pid_t pid, int) {
                if (parentOf(pid) == getpid() && (number != SIGTERM || isFirstWarning(pid)))
                    kill(pid, number);
            });
            pollfd wakeUp = {m_signalFd, POLLIN, 0};
            poll(&wakeUp, 1, 50);
            toldToStop();
        }
    }

    pid_t m_program;
    int m_signalFd;
    bool m_programEnded = false;
    int m_waitStatus = 0;
    std::array<pid_t, 1024> m_warned{};
    std::size_t m_warnings = 0;
};

} // namespace

void supervise(const SupervisorArguments &arguments)
{
    // A new session and name keep the terminal's signals and "pkill ringside" away from the
    // supervisor, so that the run has one orderly ending.
    setsid();
    prctl(PR_SET_NAME, "run-supervisor");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    std::signal(SIGCHLD, SIG_DFL);
    std::signal(SIGPIPE, SIG_IGN);
    sigset_t watched;
    sigemptyset(&watched);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
        sigaddset(&watched, number);
    sigprocmask(SIG_BLOCK, &watched, nullptr);

    if (const int nothing = open("/dev/null", O_RDONLY); nothing >= 0)
        dup2(nothing, STDIN_FILENO);
    dup2(arguments.outputFd, STDOUT_FILENO);
    dup2(arguments.errorFd, STDERR_FILENO);
    // Descriptors that the user's shell passed down stay open. Ringside's own are marked
    // close-on-exec, and are closed here.
    forEachNumber("/proc/self/fd", [&](int fd, int listing) {
        const bool needed = fd == listing || fd == arguments.lifelineFd || fd == arguments.reportFd
                            || fd == arguments.heldFd;
        if (!needed && (fcntl(fd, F_GETFD) & FD_CLOEXEC) != 0)
            close(fd);
    });

    const pid_t program = fork();
    if (program == 0)
        becomeProgram(arguments);
    if (program < 0) {
        sendReport(arguments.reportFd, {.startError = errno});
        _exit(1);
    }
    setpgid(program, program);
    Supervisor supervisor(program, signalfd(-1, &watched, SFD_NONBLOCK));
    supervisor.waitForProgram(arguments.lifelineFd);
    if (!arguments.sparesChildren || !supervisor.hasProgramEnded())
        supervisor.endAll();
    sendReport(arguments.reportFd, {.waitStatus = supervisor.waitStatus()});
    _exit(0);
}

} // namespace ringside
