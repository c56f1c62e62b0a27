#include "tuning/store/session_lock.h"

#include "base/files.h"
#include "base/json.h"
#include "base/names.h"

#include <QThread>

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

namespace ringside {
namespace {

constexpr int SessionByte = 0;
constexpr int RunsByte = 1;

using RequestKind = SessionRequest::Kind;
constexpr Names<RequestKind, 5> requestNames{{{{RequestKind::Stop, "stop"},
                                               {RequestKind::Pause, "pause"},
                                               {RequestKind::Proceed, "proceed"},
                                               {RequestKind::Skip, "skip"},
                                               {RequestKind::Change, "change"}}}};

QString lockPath(const QString &database)
{
    return hiddenCompanion(database, u"lock"_s);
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

Result<void> SessionLock::send(const QString &database, const SessionRequest &request)
{
    if (state(database) != State::Held)
        return fail(database, Tr::tr("No session is running on this file."));
    const QByteArray line = QJsonDocument(request.toJson()).toJson(QJsonDocument::Compact) + '\n';
    const Descriptor file = openLock(lockPath(database), O_WRONLY | O_APPEND);
    if (write(file.get(), line.constData(), line.size()) != line.size())
        return fail(database,
                    Tr::tr("The session cannot be reached: %1.").arg(qt_error_string(errno)),
                    Tr::tr("Check the free space and the permissions of its folder."));
    return {};
}

std::vector<SessionRequest> SessionLock::takeRequests()
{
    QByteArray unread(1 << 16, Qt::Uninitialized);
    unread.truncate(
        std::max<ssize_t>(0, pread(m_session.get(), unread.data(), unread.size(), m_read)));
    unread.truncate(unread.lastIndexOf('\n') + 1);
    m_read += unread.size();
    std::vector<SessionRequest> requests;
    for (const QByteArray &line : unread.split('\n')) {
        if (!line.isEmpty())
            requests.push_back(SessionRequest::fromJson(QJsonDocument::fromJson(line).object()));
    }
    return requests;
}

QJsonObject SessionRequest::toJson() const
{
    return {{u"kind"_s, requestNames.name(kind)},
            {u"run"_s, runId},
            {u"overrides"_s, textsToJson(overrides)}};
}

SessionRequest SessionRequest::fromJson(const QJsonObject &json)
{
    return {requestNames.value(json[u"kind"].toString()).value_or(Kind::Stop),
            json[u"run"].toInteger(), textsFromJson(json[u"overrides"])};
}

} // namespace ringside
