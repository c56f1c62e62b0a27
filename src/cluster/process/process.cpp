#include "cluster/process/process.h"

#include "base/descriptor.h"
#include "base/files.h"
#include "cluster/process/process_supervisor.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>

namespace ringside {
namespace {

using Ending = ProcessResult::Ending;

struct Pipe {
    Descriptor reading;
    Descriptor writing;

    Pipe()
    {
        std::array<int, 2> fds = {-1, -1};
        if (pipe2(fds.data(), O_CLOEXEC) == 0) {
            reading = Descriptor(fds[0]);
            writing = Descriptor(fds[1]);
        }
    }
};

/// Holds a list of strings in the form that execve() takes.
class CStrings
{
public:
    explicit CStrings(const QStringList &words)
    {
        for (const QString &word : words)
            m_bytes.append(word.toLocal8Bit());
        for (QByteArray &bytes : m_bytes)
            m_pointers.push_back(bytes.data());
        m_pointers.push_back(nullptr);
    }
    char *const *get() const { return m_pointers.data(); }

private:
    QByteArrayList m_bytes;
    std::vector<char *> m_pointers;
};

/// Finds a program on the PATH that the run gets, or else on Ringside's own, since a config's PATH
/// is meant for the ranks.
QString locate(const QString &program, const QProcessEnvironment &environment, const QDir &folder)
{
    if (program.contains(u'/'))
        return program;
    QStringList paths;
    for (const QString &path : environment.value(u"PATH"_s).split(u':', Qt::SkipEmptyParts))
        paths.append(folder.absoluteFilePath(path));
    const QString found = QStandardPaths::findExecutable(program, paths);
    return found.isEmpty() ? QStandardPaths::findExecutable(program) : found;
}

class Run
{
public:
    explicit Run(const ProcessOptions &options) : m_options(options) { m_clock.start(); }

    ProcessResult execute(const Invocation &invocation)
    {
        const QProcessEnvironment environment =
            invocation.environmentFrom(QProcessEnvironment::systemEnvironment());
        const QString &name = invocation.words.first();
        const QString program = locate(name, environment, QDir(m_options.folder));
        if (program.isEmpty() || name.isEmpty())
            return notStarted(
                Tr::tr("%1 was not found on PATH. Install it, load its module, or give its path.")
                    .arg(name));

        const CStrings paths({program, m_options.folder});
        const CStrings arguments(invocation.words);
        const CStrings variables(environment.toStringList());
        // If our parent process ignored SIGCHLD, there would be no child to wait for.
        std::signal(SIGCHLD, SIG_DFL);
        const pid_t supervisor = m_report.reading.isOpen() ? fork() : -1;
        if (supervisor == 0) {
            supervise({.program = paths.get()[0],
                       .arguments = arguments.get(),
                       .environment = variables.get(),
                       .folder = paths.get()[1],
                       .outputFd = m_output.writing.get(),
                       .errorFd = m_errors.writing.get(),
                       .lifelineFd = m_lifeline.reading.get(),
                       .reportFd = m_report.writing.get(),
                       .heldFd = m_options.heldFd,
                       .sparesChildren = m_options.sparesChildren});
        }
        SupervisorReport report{.startError = supervisor < 0 ? errno : 0, .waitStatus = SIGKILL};
        if (supervisor > 0)
            follow(supervisor, report);
        if (report.startError != 0)
            return notStarted(Tr::tr("%1 could not be started: %2.")
                                  .arg(program, qt_error_string(report.startError)));
        if (WIFEXITED(report.waitStatus))
            m_result.exitCode = WEXITSTATUS(report.waitStatus);
        else
            m_result.signal = WTERMSIG(report.waitStatus);
        m_result.seconds = seconds();
        return m_result;
    }

private:
    double seconds() const { return double(m_clock.nsecsElapsed()) / 1e9; }

    ProcessResult notStarted(const QString &reason) const
    {
        return {.ending = Ending::NotStarted, .startError = reason, .seconds = seconds()};
    }

    void end(Ending ending)
    {
        if (m_result.ending == Ending::Exited)
            m_result.ending = ending;
        m_lifeline.writing.reset();
    }

    void follow(pid_t supervisor, SupervisorReport &report)
    {
        for (Pipe *pipe : {&m_output, &m_errors, &m_report}) {
            pipe->writing.reset();
            fcntl(pipe->reading.get(), F_SETFL, O_NONBLOCK);
        }
        for (;;) {
            std::array<pollfd, 3> fds = {{{m_output.reading.get(), POLLIN, 0},
                                          {m_errors.reading.get(), POLLIN, 0},
                                          {m_report.reading.get(), POLLIN, 0}}};
            poll(fds.data(), fds.size(),
                 int(std::clamp(1000 * (m_options.timeoutSeconds - seconds()), 10.0, 100.0)));
            // The report comes when all writers are gone, so what they wrote is read after it.
            const bool over = fds[2].revents != 0;
            drain(m_output.reading, Stream::Output, m_result.output);
            drain(m_errors.reading, Stream::Errors, m_result.errors);
            if (over)
                break;
            if (m_options.shouldStop())
                end(Ending::Stopped);
            if (seconds() >= m_options.timeoutSeconds)
                end(Ending::TimedOut);
        }
        // If there is no report, the supervisor itself was killed.
        [[maybe_unused]] const ssize_t length =
            read(m_report.reading.get(), &report, sizeof report);
        while (waitpid(supervisor, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    void drain(Descriptor &pipe, Stream stream, QByteArray &kept)
    {
        // The loop reads more than any pipe holds, but it ends, so that a flood of output cannot
        // put off the timeout.
        for (int reads = 0; pipe.isOpen() && reads < 32; ++reads) {
            const ssize_t length = read(pipe.get(), m_buffer.data(), m_buffer.size());
            if (length == 0)
                pipe.reset();
            if (length <= 0)
                return;
            if (m_result.output.size() + m_result.errors.size() + length
                > m_options.maxOutputBytes) {
                end(Ending::TooMuchOutput);
                continue;
            }
            const QByteArray chunk = m_buffer.first(length);
            kept += chunk;
            m_options.onOutput(stream, chunk);
        }
    }

    const ProcessOptions &m_options;
    QElapsedTimer m_clock;
    Pipe m_output;
    Pipe m_errors;
    Pipe m_lifeline;
    Pipe m_report;
    QByteArray m_buffer{1 << 16, Qt::Uninitialized};
    ProcessResult m_result;
};

} // namespace

ProcessResult runProcess(const Invocation &invocation, const ProcessOptions &options)
{
    return Run(options).execute(invocation);
}

bool isAlive(qint64 process)
{
    QFile status(u"/proc/%1/stat"_s.arg(process));
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

QString agentProgram()
{
    const QString agent = companionPath(u"ringside-agent"_s);
    return QFileInfo(agent).isExecutable() ? agent : QCoreApplication::applicationFilePath();
}

} // namespace ringside
