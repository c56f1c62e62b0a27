#pragma once

#include <QStringList>

namespace ringside {

/// Paths sorted by what opens them.
struct PathKinds {
    QStringList workspaces;
    QStringList configs;
    QStringList databases;
    QStringList logs;
};

/// A folder stands for the results files in it and its subfolders or, if it has none, for its logs.
PathKinds sortPaths(const QStringList &paths);

} // namespace ringside
