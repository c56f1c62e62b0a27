#include "tuning/pages/path_kinds.h"

#include "store/results_file.h"
#include "tuning/tables/tuner_file.h"

namespace ringside {
namespace {

QStringList databasesUnder(const QDir &folder, int depth)
{
    QStringList found;
    for (const QFileInfo &entry :
         folder.entryInfoList({u"*.db"_s, u"*.sqlite"_s, u"*.sqlite3"_s}, QDir::Files, QDir::Name))
        found << entry.filePath();
    // An output folder has its history beside the folders of its sessions.
    if (depth > 0 && std::ranges::all_of(found, holdsHistory)) {
        for (const QFileInfo &entry :
             folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
            found += databasesUnder(QDir(entry.filePath()), depth - 1);
    }
    return found;
}

} // namespace

QStringList databasesAt(const QString &path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return databasesUnder(QDir(path), 2);
    const QString suffix = info.suffix().toLower();
    return suffix == u"db" || suffix.startsWith(u"sqlite") || isSqliteFile(path) ? QStringList{path}
                                                                                 : QStringList();
}

PathKinds sortPaths(const QStringList &paths)
{
    PathKinds kinds;
    for (const QString &path : paths) {
        const QFileInfo info(path);
        const QString suffix = info.suffix().toLower();
        if (const QStringList databases = databasesAt(path); !databases.isEmpty())
            kinds.databases += databases;
        else if (!info.isDir() && looksLikeTunerFile(path))
            kinds.tunerFiles << path;
        else
            (suffix == u"yaml" || suffix == u"yml" ? kinds.configs : kinds.logs) << path;
    }
    std::ranges::copy_if(kinds.databases, std::back_inserter(kinds.histories), holdsHistory);
    kinds.databases.removeIf([&](const QString &path) { return kinds.histories.contains(path); });
    return kinds;
}

} // namespace ringside
