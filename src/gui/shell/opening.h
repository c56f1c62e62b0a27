#pragma once

#include "base/progress.h"
#include "gui/viewing/wing.h"

#include <QHash>

namespace ringside {

/// Holds what the window must do to open some paths.
struct Opening {
    QStringList workspaces;
    std::vector<std::function<void()>> steps; ///< There is one for each wing that claimed a path.
    /// This maps the path of each snapshot to its "host:path".
    QHash<QString, QString> remoteNames;
    std::vector<Problem> problems;
};

/// Fetches what lies on a host, and asks the wings about each path. It reads files, so it runs off
/// the GUI thread.
Opening planOpening(const Wings &wings, const QStringList &paths, const Progress &progress);

} // namespace ringside
