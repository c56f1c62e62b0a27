#pragma once

#include "base/progress.h"

#include <QHash>
#include <QStringList>

namespace ringside {

/// Paths sorted by what opens them.
struct PathKinds {
    QStringList workspaces;
    QStringList configs;
    QStringList databases;
    QStringList tunerFiles;
    QStringList profiles;
    QStringList traces;
    QStringList logs;
    QHash<QString, QString> remoteNames; ///< "host:path", by the path of its snapshot.
    std::vector<Problem> problems;
};

/// A folder stands for the results files in it and its subfolders or, if it has none, for its
/// profile or its logs.
PathKinds sortPaths(const QStringList &paths, const Progress &progress);

} // namespace ringside
