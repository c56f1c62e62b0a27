#include "store/session_lock.h"

#include "base/file_locks.h"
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

/// Returns the name by which a role's lock and claim are found.
QString subjectOf(const QString &database, SessionLock::Role role)
{
    return role == SessionLock::Role::Writer
               ? database
               : QFileInfo(database).canonicalFilePath() + ".keeper"_L1;
}

Descriptor openLock(const QString &path, int flags)
{
    return Descriptor(open(QFile::encodeName(path).constData(), flags | O_CLOEXEC, 0666));
}

struct flock rangeOf(int byte)
{
    return {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

/// Tries to lock a byte, and says whether someone else has it. The lock belongs to the open file
/// and not to the process, so a forked child keeps it, and closing another descriptor does not drop
/// it.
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

/// Without locks, the last processes of a killed session are recognised by having the lock file
/// open.
bool isOpenInAnotherProcess(const QString &path)
{
    const QString self = QString::number(QCoreApplication::applicationPid());
    for (const QString &process : QDir(u"/proc"_s).entryList({u"[1-9]*"_s}, QDir::Dirs)) {
        const QDir descriptors(u"/proc/%1/fd"_s.arg(process));
        for (const QString &name :
             descriptors.entryList({u"[0-9]*"_s}, QDir::AllEntries | QDir::System)) {
            if (process != self && QFile::symLinkTarget(descriptors.filePath(name)) == path)
                return true;
        }
    }
    return false;
}

} // namespace

SessionLock::SessionLock(QString path, Descriptor session, Descriptor runs,
                         std::unique_ptr<WriterClaim> claim)
    : m_path(std::move(path)), m_session(std::move(session)), m_runs(std::move(runs)),
      m_claim(std::move(claim))
{
}

SessionLock::~SessionLock()
{
    if (!m_claim->isLost())
        QFile::remove(m_path);
}

Result<std::unique_ptr<SessionLock>> SessionLock::take(const QString &database, Role role)
{
    const QString subject = subjectOf(database, role);
    const QString path = lockPath(subject);
    for (int attempt = 0; attempt < 300; ++attempt) {
        Descriptor session = openLock(path, O_RDWR | O_CREAT);
        if (!session.isOpen()) {
            return fail(
                database, Tr::tr("Its folder cannot be written: %1.").arg(qt_error_string(errno)),
                Tr::tr(
                    "Check the free space and the permissions, or work on a copy of the folder."));
        }
        const bool hasLocks = hasFileLocks(path);
        if (isTakenByAnother(session, SessionByte) || WriterClaim::isHeld(subject, hasLocks))
            break;
        // The last holder may have removed the file since it was opened.
        Descriptor runs = openLock(path, O_RDWR);
        if (isSameFile(session, path)
            && !(hasLocks ? isTakenByAnother(runs, RunsByte)
                          : isOpenInAnotherProcess(path) && attempt < 100)) {
            std::unique_ptr<WriterClaim> claim = WriterClaim::take(subject, hasLocks);
            if (claim && ftruncate(session.get(), 0) == 0)
                return std::unique_ptr<SessionLock>(
                    new SessionLock(path, std::move(session), std::move(runs), std::move(claim)));
        }
        QThread::msleep(50);
    }
    return fail(database, Tr::tr("Another session is writing this file."),
                Tr::tr("Wait for it to end, or stop it. One that was killed on another host lets "
                       "go within a minute."));
}

SessionLock::State SessionLock::state(const QString &database)
{
    const State writer = state(database, Role::Writer);
    const State keeper = writer == State::Held ? writer : state(database, Role::Keeper);
    return keeper == State::Unknown ? writer : keeper;
}

SessionLock::State SessionLock::state(const QString &database, Role role)
{
    const QString subject = subjectOf(database, role);
    const Descriptor file = openLock(lockPath(subject), O_RDONLY);
    struct flock range = rangeOf(SessionByte);
    if (!file.isOpen())
        return State::Unknown;
    if (fcntl(file.get(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK)
        return State::Held;
    if (WriterClaim::isHeld(subject))
        return State::Held;
    // A holder that has just ended removes the file before it gives up its claim.
    return isSameFile(file, lockPath(subject)) ? State::Abandoned : State::Unknown;
}

Result<void> SessionLock::send(const QString &database, const SessionRequest &request)
{
    return send(database, request,
                state(database, Role::Keeper) == State::Held ? Role::Keeper : Role::Writer);
}

Result<void> SessionLock::send(const QString &database, const SessionRequest &request, Role role)
{
    if (state(database, role) != State::Held)
        return fail(database, Tr::tr("No session is running on this file."));
    const QByteArray line = QJsonDocument(request.toJson()).toJson(QJsonDocument::Compact) + '\n';
    const Descriptor file = openLock(lockPath(subjectOf(database, role)), O_WRONLY | O_APPEND);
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
    // If the claim is lost, the list starts with a default request, which says to stop.
    std::vector<SessionRequest> requests(m_claim->isLost() ? 1 : 0);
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
