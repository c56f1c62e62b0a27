#pragma once

#include <QStringList>

namespace ringside {

/// The paths that the tuning wing opens, sorted by what they are.
struct PathKinds {
    QStringList configs;
    QStringList databases;
    QStringList tunerFiles;
    QStringList logs;
};

/// Returns the path if it is a results file or, for a folder, those in it and its subfolders.
QStringList databasesAt(const QString &path);
/// Whatever is nothing else is taken for benchmark logs.
PathKinds sortPaths(const QStringList &paths);

} // namespace ringside
