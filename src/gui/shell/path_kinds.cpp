#include "gui/shell/path_kinds.h"

#include "gui/viewing/workspace.h"
#include "io/trace/trace_reader.h"
#include "network/profile_reader.h"
#include "tuning/remote/remote_files.h"
#include "tuning/store/results_file.h"
#include "tuning/tables/tuner_file.h"

namespace ringside {
namespace {

QStringList databasesUnder(const QDir &folder, int depth)
{
    QStringList found;
    for (const QFileInfo &entry :
         folder.entryInfoList({u"*.db"_s, u"*.sqlite"_s, u"*.sqlite3"_s}, QDir::Files, QDir::Name))
        found << entry.filePath();
    if (found.isEmpty() && depth > 0) {
        for (const QFileInfo &entry :
             folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
            found += databasesUnder(QDir(entry.filePath()), depth - 1);
    }
    return found;
}

/// Several files of DFTracer in one folder are the ranks of one job, and become one pattern.
QStringList withRanksTogether(const QStringList &traces)
{
    QMap<QString, QStringList> byFolder;
    QStringList joined;
    for (const QString &path : traces) {
        const QFileInfo info(path);
        const bool isOfRank =
            info.isFile() && info.fileName().contains(u".pfw")
            && !info.absoluteFilePath().contains(QRegularExpression(uR"([,{}*?[\\])"_s));
        isOfRank ? byFolder[info.absolutePath()] << info.fileName() : joined << path;
    }
    for (const auto &[folder, names] : byFolder.asKeyValueRange())
        joined << folder + u'/'
                      + (names.size() == 1 ? names.first() : u'{' + names.join(u',') + u'}');
    return joined;
}

} // namespace

PathKinds sortPaths(const QStringList &paths, const Progress &progress)
{
    PathKinds kinds;
    for (const QString &path : paths) {
        const QFileInfo info(path);
        const QString suffix = info.suffix().toLower();
        if (RemotePath::parse(path)) {
            localDatabase(path, {}, progress)
                .map([&](const QString &snapshot) {
                    kinds.databases << snapshot;
                    kinds.remoteNames.insert(QFileInfo(snapshot).canonicalFilePath(), path);
                })
                .or_else([&](const Problem &problem) { kinds.problems.push_back(problem); });
        } else if (const QStringList inside =
                       info.isDir() ? databasesUnder(QDir(path), 2) : QStringList();
                   !inside.isEmpty()) {
            kinds.databases += inside;
        } else if (!info.isDir()
                   && (suffix == u"db" || suffix.startsWith(u"sqlite") || isSqliteFile(path))) {
            kinds.databases << path;
        } else if (suffix == WorkspaceSuffix) {
            kinds.workspaces << path;
        } else if (network::looksLikeProfile(path)) {
            kinds.profiles << path;
        } else if (io::looksLikeTrace(path) || (!info.exists() && path.contains(u'*'))) {
            kinds.traces << path;
        } else if (!info.isDir() && looksLikeTunerFile(path)) {
            kinds.tunerFiles << path;
        } else {
            (suffix == u"yaml" || suffix == u"yml" ? kinds.configs : kinds.logs) << path;
        }
    }
    kinds.traces = withRanksTogether(kinds.traces);
    return kinds;
}

} // namespace ringside
