#pragma once

#include <QStringList>

namespace ringside {

/// Holds the paths that the tuning wing opens, sorted by their kind.
struct PathKinds {
    QStringList configs;
    QStringList databases;
    QStringList histories;
    QStringList tunerFiles;
    QStringList logs;
};

/// Returns the path if it is a results file. For a folder, it returns the results files in it or,
/// if there are none, in its subfolders.
QStringList databasesAt(const QString &path);
/// Sorts paths by their kind. A path of no other kind is taken for benchmark logs.
PathKinds sortPaths(const QStringList &paths);

} // namespace ringside
