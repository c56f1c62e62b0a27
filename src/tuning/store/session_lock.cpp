#include "tuning/store/session_lock.h"

#include "base/files.h"

#include <QThread>

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

namespace ringside {
namespace {

constexpr int SessionByte = 0;
constexpr int RunsByte = 1;

QString lockPath(const QString &database)
{
    const QFileInfo given(database);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    return file.dir().filePath(u'.' + file.fileName() + ".lock"_L1);
}

Descriptor openLock(const QString &path, int flags)
{
    return Descriptor(open(QFile::encodeName(path).constData(), flags | O_CLOEXEC, 0666));
}

struct flock rangeOf(int byte)
{
    return {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

/// Locks of the open file, not of the process: a forked child keeps them, and no close() drops
/// them.
bool isTakenByAnother(const Descriptor &file, int byte)
{
    struct flock range = rangeOf(byte);
    return fcntl(file.get(), F_OFD_SETLK, &range) != 0 && (errno == EAGAIN || errno == EACCES);
}

bool isSameFile(const Descriptor &file, const QString &path)
{
    struct stat opened = {};
    struct stat named = {};
    return fstat(file.get(), &opened) == 0 && stat(QFile::encodeName(path).constData(), &named) == 0
           && opened.st_ino == named.st_ino;
}

} // namespace

SessionLock::SessionLock(QString path, Descriptor session, Descriptor runs)
    : m_path(std::move(path)), m_session(std::move(session)), m_runs(std::move(runs))
{
}

SessionLock::~SessionLock()
{
    QFile::remove(m_path);
}

Result<std::unique_ptr<SessionLock>> SessionLock::take(const QString &database)
{
    const QString path = lockPath(database);
    for (int attempt = 0; attempt < 300; ++attempt) {
        Descriptor session = openLock(path, O_RDWR | O_CREAT);
        if (!session.isOpen()) {
            return fail(
                database, Tr::tr("Its folder cannot be written: %1.").arg(qt_error_string(errno)),
                Tr::tr(
                    "Check the free space and the permissions, or work on a copy of the folder."));
        }
        if (isTakenByAnother(session, SessionByte))
            break;
        // The last holder may have removed the file since it was opened.
        Descriptor runs = openLock(path, O_RDWR);
        if (isSameFile(session, path) && !isTakenByAnother(runs, RunsByte)
            && ftruncate(session.get(), 0) == 0)
            return std::unique_ptr<SessionLock>(
                new SessionLock(path, std::move(session), std::move(runs)));
        QThread::msleep(50);
    }
    return fail(database, Tr::tr("Another session is writing this file."),
                Tr::tr("Wait for it to end, or stop it."));
}

SessionLock::State SessionLock::state(const QString &database)
{
    const Descriptor file = openLock(lockPath(database), O_RDONLY);
    struct flock range = rangeOf(SessionByte);
    if (!file.isOpen() || fcntl(file.get(), F_OFD_GETLK, &range) != 0)
        return State::Unknown;
    return range.l_type == F_UNLCK ? State::Abandoned : State::Held;
}

Result<void> SessionLock::requestStop(const QString &database)
{
    if (state(database) != State::Held)
        return fail(database, Tr::tr("No session is running on this file."));
    return writeQuickly(lockPath(database), "stop\n");
}

bool SessionLock::stopWasRequested() const
{
    char first = 0;
    return pread(m_session.get(), &first, 1, 0) == 1;
}

} // namespace ringside
