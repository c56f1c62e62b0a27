#include "cluster/hosts/remote_files.h"

#include "base/files.h"
#include "base/shell.h"
#include "cluster/hosts/agent_link.h"

#include <QCryptographicHash>
#include <QSaveFile>
#include <QStandardPaths>

namespace ringside {
namespace {

// This script prints a folder and its entries. A file has "." as its only entry.
constexpr auto ListScript = uR"sh(
cd; path=%1
if [ -f "$path" ]; then cd "$(dirname "$path")" && printf '%s\0' "$PWD/${path##*/}" .; exit; fi
cd "$path" || exit
printf '%s\0' "$PWD"
for name in *; do
    if [ -d "$name" ]; then printf '%s/\0' "$name"; elif [ -f "$name" ]; then printf '%s\0' "$name"; fi
done
)sh";

// This script copies a file without the agent. The copy is consistent if the file is still the same
// afterwards, and has no journal before or after the comparison.
constexpr auto CopyScript = uR"sh(
cd; file=%1
if [ -d "$file" ]; then file=$file/results.db; fi
copy=$(mktemp) || exit
trap 'rm -f "$copy"' EXIT
trap exit HUP TERM PIPE
is_calm() { [ ! -s "$file-journal" ] && [ ! -s "$file-wal" ]; }
for attempt in $(seq 100); do
    cat "$file" > "$copy" || exit
    if is_calm && cmp -s "$file" "$copy" && is_calm; then printf '%s\0' "$file"; cat "$copy"; exit; fi
    sleep 0.2
done
echo %2 >&2
exit 1
)sh";

// This script prints a letter for the kind of a path, and then its content unless it is a results
// file.
constexpr auto SendScript = uR"sh(
cd; file=%1
if [ -f "$file/results.db" ] || [ ! -e "$file" ] || [ "$(head -c 15 "$file" 2>/dev/null | tr -d '\0')" = "SQLite format 3" ]; then printf r
elif [ -d "$file" ]; then printf d; cd "$file" || exit; tar chf - . || [ $? = 1 ]
else printf f; cat "$file"; fi
)sh";

struct Fetched {
    QString path;
    QByteArray bytes;
};

QString pathForShell(const QString &path)
{
    return shellQuote(path.startsWith(u'/') ? path : "./"_L1 + path);
}

SshResult<Fetched> fetchThroughAgent(AgentLink &link, const QString &path, const Progress &progress)
{
    Fetched fetched;
    for (qint64 size = 1; fetched.bytes.size() < size;) {
        const auto piece =
            link.call("snapshot", {{u"path"_s, path}, {u"offset"_s, fetched.bytes.size()}});
        if (!piece)
            return tl::unexpected(piece.error());
        const QByteArray bytes = qUncompress(piece->value("bytes"_L1).toByteArray());
        if (bytes.isEmpty())
            return tl::unexpected(SshFailure{
                .problem = {path, 0, Tr::tr("The copy was cut off."), Tr::tr("Try again.")}});
        size = piece->value("size"_L1).toInteger();
        fetched.path = piece->value("path"_L1).toString();
        fetched.bytes += bytes;
        progress(double(fetched.bytes.size()) / double(size));
    }
    return fetched;
}

SshResult<Fetched> fetchPlainly(SshConnection &connection, const QString &path,
                                const ShouldCancel &shouldCancel)
{
    return connection
        .outputOf(QString::fromUtf16(CopyScript)
                      .arg(pathForShell(path),
                           shellQuote(Tr::tr("The file never held still to be copied."))),
                  shouldCancel)
        .map([](const QByteArray &bytes) {
            return Fetched{QString::fromUtf8(bytes.constData()),
                           bytes.mid(bytes.indexOf('\0') + 1)};
        });
}

/// Returns where the copy of a remote file is kept. It has the names of that file and its folder,
/// because lists and reports show those.
QString copyPathOf(const SshTarget &target, const QString &path)
{
    const QFileInfo remote(QDir::cleanPath(u'/' + path));
    const QByteArray hash =
        QCryptographicHash::hash((target.host + u':' + path).toUtf8(), QCryptographicHash::Sha256)
            .first(6)
            .toHex();
    const QString folder = u"%1/ringside/snapshots/%2/%3"_s.arg(
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation),
        QLatin1StringView(hash), remote.dir().dirName());
    return QDir(folder).filePath(remote.fileName());
}

/// Writes the rest of a channel's output to a file as it comes, since a log may not fit in memory.
Result<void> receiveFile(SshChannel &channel, const QString &path)
{
    QSaveFile file(path);
    if (const Result<void> made = makeFolder(QFileInfo(path).path()); !made)
        return made;
    if (!file.open(QIODevice::WriteOnly))
        return fail(path, file.errorString());
    const SshResult<void> ended =
        channel.waitForSuccess([&] { file.write(std::exchange(channel.output, {})); });
    if (!ended)
        return fail(ended.error().problem);
    return file.commit() ? Result<void>() : fail(path, file.errorString());
}

} // namespace

std::optional<RemotePath> RemotePath::parse(const QString &text)
{
    static const QRegularExpression form(uR"(\A([^/:\[]*)(?:\[([^/\]]+)\])?:(?:~/|~\z)?(.*)\z)"_s,
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(text);
    const QString host = match.captured(1) + match.captured(2);
    if (host.isEmpty() || QFileInfo::exists(text))
        return std::nullopt;
    return RemotePath{host, match.captured(3)};
}

Result<RemoteFolder> listRemoteFolder(const SshTarget &target, const QString &path,
                                      const Progress &progress)
{
    const SshResult<QByteArray> listing = SshConnection(target).outputOf(
        QString::fromUtf16(ListScript).arg(pathForShell(path)), [&] { return !progress(0); });
    if (!listing)
        return fail(listing.error().problem);
    const QStringList names = QString::fromUtf8(*listing).split(QChar::Null, Qt::SkipEmptyParts);
    RemoteFolder folder{.path = names.value(0), .isFile = names.value(1) == u"."};
    for (const QString &name : names.mid(folder.isFile ? 2 : 1)) {
        if (name.endsWith(u'/'))
            folder.folders << name.chopped(1);
        else
            folder.files << name;
    }
    return folder;
}

Result<Snapshot> fetchSnapshot(const SshTarget &target, const QString &path,
                               const Progress &progress)
{
    SshConnection connection(target);
    double share = 0;
    const ShouldCancel shouldCancel = [&] { return !progress(share); };
    SshResult<Fetched> fetched = AgentLink::open(connection, shouldCancel, [](const QString &) {
                                 }).and_then([&](AgentLink link) {
        return fetchThroughAgent(link, path, [&](double done) { return progress(share = done); });
    });
    if (!fetched && fetched.error().kind == SshFailure::Kind::NoAgent)
        fetched = fetchPlainly(connection, path, shouldCancel);
    if (!fetched)
        return fail(fetched.error().problem);

    const Snapshot snapshot{copyPathOf(target, fetched->path), fetched->path};
    return makeFolder(QFileInfo(snapshot.local).path())
        .and_then([&] { return writeAtomically(snapshot.local, fetched->bytes); })
        .map([&] { return snapshot; });
}

Result<QString> localDatabase(const QString &path, const QString &sshConfig,
                              const Progress &progress)
{
    const std::optional<RemotePath> remote = RemotePath::parse(path);
    if (!remote)
        return path;
    return fetchSnapshot({remote->host, sshConfig}, remote->path, progress)
        .map([](const Snapshot &snapshot) { return snapshot.local; });
}

Result<QString> localCopy(const QString &path, const QString &sshConfig, const Progress &progress)
{
    const std::optional<RemotePath> remote = RemotePath::parse(path);
    if (!remote || path.endsWith(u".db"))
        return localDatabase(path, sshConfig, progress);
    const SshTarget target{remote->host, sshConfig};
    SshConnection connection(target);
    const auto opened =
        connection.open(QString::fromUtf16(SendScript).arg(pathForShell(remote->path)),
                        [&] { return !progress(0); });
    const SshResult<void> answered = opened.and_then([](const std::unique_ptr<SshChannel> &own) {
        return own->waitUntil([&] { return !own->output.isEmpty(); });
    });
    if (!answered)
        return fail(answered.error().problem);
    SshChannel &channel = **opened;
    const char kind = channel.output.front();
    if (kind == 'r')
        return localDatabase(path, sshConfig, progress);
    channel.output.remove(0, 1);
    const QString local = copyPathOf(target, remote->path) + (kind == 'd' ? ".tar"_L1 : ""_L1);
    return receiveFile(channel, local).map([&] { return local; });
}

} // namespace ringside
