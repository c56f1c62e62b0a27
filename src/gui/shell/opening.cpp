#include "gui/shell/opening.h"

#include "cluster/hosts/remote_files.h"

namespace ringside {
namespace {

/// Returns the wing that opens a path. No later wing is asked once one is sure, because asking may
/// read the file.
Wing *wingFor(const Wings &wings, const QString &path, bool isAlone)
{
    Wing *lastResort = nullptr;
    for (const std::unique_ptr<Wing> &wing : wings) {
        const Wing::Claim claim = wing->claimOn(path);
        if (claim == Wing::Claim::Yes || (claim == Wing::Claim::IfAlone && isAlone))
            return wing.get();
        if (claim == Wing::Claim::LastResort && !lastResort)
            lastResort = wing.get();
    }
    return lastResort;
}

} // namespace

Opening planOpening(const Wings &wings, const QStringList &paths, const Progress &progress)
{
    Opening opening;
    QHash<Wing *, QStringList> claimed;
    for (const QString &given : paths) {
        const Result<QString> path = localCopy(given, {}, progress);
        if (!path) {
            opening.problems.push_back(path.error());
            continue;
        }
        if (*path != given)
            opening.remoteNames.insert(QFileInfo(*path).canonicalFilePath(), given);
        const bool isWorkspace = QFileInfo(*path).suffix().toLower() == WorkspaceSuffix;
        (isWorkspace ? opening.workspaces : claimed[wingFor(wings, *path, paths.size() == 1)])
            << *path;
    }
    for (const std::unique_ptr<Wing> &wing : wings) {
        if (claimed.contains(wing.get()))
            opening.steps.push_back(wing->prepareToOpen(claimed[wing.get()]));
    }
    return opening;
}

} // namespace ringside
