#include "tuning/remote/agent_service.h"

#include "base/files.h"
#include "base/json.h"
#include "cluster/hosts/frames.h"
#include "store/live_state.h"
#include "store/replica.h"
#include "store/results_file.h"
#include "store/results_writer.h"
#include "store/session_lock.h"
#include "store/session_secrets.h"
#include "tuning/session/session_process.h"

#include <QStorageInfo>
#include <QTemporaryDir>

#include <cstdio>

namespace ringside {
namespace {

constexpr qint64 PieceBytes = 1 << 20;

QString pathIn(const QCborMap &request)
{
    return QDir::home().absoluteFilePath(request["path"_L1].toString());
}

QCborMap nothing()
{
    return {};
}

/// Stores a results file that was made elsewhere, and marks its sessions as this host's.
Result<QCborMap> adopt(const QCborMap &request)
{
    const QString path = pathIn(request);
    const QString draft = path + ".new"_L1;
    if (QFileInfo::exists(path))
        return nothing();
    const Result<void> stored =
        makeFolder(QFileInfo(path).path())
            .and_then([&] { return writeAtomically(draft, request["bytes"_L1].toByteArray()); })
            .and_then([&] { return readSessions(draft); })
            .and_then([&](std::vector<Session> sessions) {
                return ResultsWriter(draft, [] { return false; })
                    .commit([&](ResultsWriter &writer) {
                        for (SessionInfo &info : sessions | std::views::transform(&Session::info)) {
                            info.host = QSysInfo::machineHostName();
                            if (!QFileInfo(info.workFolder).isDir())
                                info.workFolder = QDir::homePath();
                            writer.putSession(info);
                        }
                    });
            });
    if (stored)
        QFile::rename(draft, path);
    QFile::remove(draft);
    return stored.map(nothing);
}

Result<QCborMap> start(const QCborMap &request)
{
    const QString path = pathIn(request);
    const Overrides overrides = textsFromJson(request["overrides"_L1].toJsonValue());
    if (SessionLock::state(path) == SessionLock::State::Held)
        return overrides.isEmpty()
                   ? nothing()
                   : SessionLock::send(path, {SessionRequest::Kind::Change, 0, overrides})
                         .map(nothing);
    rememberSecrets(path, textsFromJson(request["secrets"_L1].toJsonValue()));
    QStringList after;
    for (const QCborValue other : request["after"_L1].toArray())
        after << QDir::home().absoluteFilePath(other.toString());
    return readSessions(path)
        .and_then(
            [&](const auto &) { return startSessionProcess(path, sessionFlags(overrides, after)); })
        .map(nothing);
}

Result<QCborMap> forward(const QCborMap &request)
{
    const QString path = pathIn(request);
    if (SessionLock::state(path) != SessionLock::State::Held)
        return nothing();
    return SessionLock::send(
               path, SessionRequest::fromJson(request["request"_L1].toJsonValue().toObject()))
        .map(nothing);
}

/// Reports a session's state and its new rows. The lock is looked at first, so that a session that
/// has ended is reported with all its runs.
Result<QCborMap> report(const QCborMap &request)
{
    const QString path = pathIn(request);
    const SessionLock::State lock = SessionLock::state(path);
    const QString stamp = changeStamp(path);
    QCborMap reply{{u"lock"_s, int(lock)}, {u"stamp"_s, stamp}};
    const QByteArray live =
        QJsonDocument(readLiveState(path).toJson()).toJson(QJsonDocument::Compact);
    if (const auto digest = qint64(qHash(live)); digest != request["digest"_L1].toInteger()) {
        reply.insert("digest"_L1, digest);
        reply.insert("live"_L1, qCompress(live));
    }
    // On a full disk, a session cannot record why it ended.
    if (lock != SessionLock::State::Held)
        reply.insert("disk_is_full"_L1, QStorageInfo(path).bytesAvailable() < PieceBytes);
    if (stamp == request["stamp"_L1].toString())
        return reply;
    return changesFor(path, request["held"_L1].toArray()).map([&](const QCborMap &changes) {
        reply.insert("changes"_L1, changes);
        return reply;
    });
}

/// Returns one piece of a copy of a results file. The request for offset 0 makes the copy, so all
/// pieces show the same moment.
Result<QCborMap> snapshot(const QCborMap &request)
{
    static QFile copy;
    const qint64 offset = request["offset"_L1].toInteger();
    const QString path = databaseAt(pathIn(request));
    if (offset == 0) {
        // The open file outlives this folder, so it needs no cleaning up.
        const QTemporaryDir folder;
        copy.close();
        copy.setFileName(folder.filePath(u"snapshot.db"_s));
        if (const Result<void> copied = copyResults(path, copy.fileName()); !copied)
            return fail(copied.error());
        copy.open(QIODevice::ReadOnly);
    }
    copy.seek(offset);
    return QCborMap{{u"path"_s, path},
                    {u"size"_s, copy.size()},
                    {u"bytes"_s, qCompress(copy.read(PieceBytes), 1)}};
}

Result<QCborMap> answer(const QCborMap &request)
{
    static const QMap<QString, Result<QCborMap> (*)(const QCborMap &)> operations = {
        {u"adopt"_s, adopt},
        {u"start"_s, start},
        {u"forward"_s, forward},
        {u"report"_s, report},
        {u"snapshot"_s, snapshot}};
    const auto operation = operations.value(request["operation"_L1].toString());
    return operation ? operation(request)
                     : fail({}, Tr::tr("The agent does not know this request."));
}

bool sendBytes(const QByteArray &bytes)
{
    return std::fwrite(bytes.constData(), 1, bytes.size(), stdout) == std::size_t(bytes.size())
           && std::fflush(stdout) == 0;
}

} // namespace

void serveRequests()
{
    QByteArray unread;
    QByteArray piece(1 << 16, Qt::Uninitialized);
    for (bool isOpen = sendBytes(QByteArray(AgentGreeting.data()) + '\n'); isOpen;) {
        if (const std::optional<QCborMap> request = takeFrame(unread)) {
            isOpen = !request->isEmpty() && sendBytes(frameOf(replyOf(answer(*request))));
            continue;
        }
        const ssize_t length = read(STDIN_FILENO, piece.data(), piece.size());
        isOpen = length > 0;
        unread.append(piece.constData(), std::max<ssize_t>(length, 0));
    }
}

} // namespace ringside
