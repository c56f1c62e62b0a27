#include "cluster/launchers/launcher.h"

#include "base/tr.h"

#include <QStandardPaths>

#include <unistd.h>

namespace ringside {

const Launcher &openMpiLauncher();
const Launcher &mpichLauncher();
const Launcher &srunLauncher();

std::span<const Launcher *const> launchers()
{
    static const std::array all = {&openMpiLauncher(), &mpichLauncher(), &srunLauncher(),
                                   &directLauncher()};
    return all;
}

QStringList launcherNames()
{
    QStringList names;
    std::ranges::transform(launchers(), std::back_inserter(names), &Launcher::name);
    return names;
}

const Launcher *launcherNamed(const QString &name)
{
    const auto found = std::ranges::find(launchers(), name.toLower(), &Launcher::name);
    return found == launchers().end() ? nullptr : *found;
}

const Launcher *launcherWithVersion(const QString &text)
{
    const auto found = std::ranges::find_if(
        launchers(), [&](const Launcher *own) { return own->matchesVersionOutput(text); });
    return found == launchers().end() ? nullptr : *found;
}

LaunchSite LaunchSite::here()
{
    return {.isRoot = geteuid() == 0,
            .hasHydra = !QStandardPaths::findExecutable(u"mpiexec.hydra"_s).isEmpty()};
}

QMap<QString, int> LauncherOptions::slotsByHost() const
{
    QMap<QString, int> counts;
    for (const QString &host : hosts.split(u',', Qt::SkipEmptyParts))
        counts[host.section(u':', 0, 0)] += host.section(u':', 1).toShort();
    return counts;
}

LauncherOptions Launcher::confined(LauncherOptions options, const QStringList &nodes,
                                   int ranksPerNode) const
{
    const QString each = u':' + QString::number(ranksPerNode);
    options.hosts = nodes.join(each + u',') + each;
    options.processes = int(nodes.size()) * ranksPerNode;
    options.hostFile.clear();
    options.excluded.clear();
    return options;
}

Invocation LaunchRequest::invocation(const LaunchSite &site) const
{
    Invocation made = launcher->invocation(*this, site);
    if (!options.program.isEmpty() && launcher != &directLauncher())
        made.words.first() = options.program;
    return made;
}

} // namespace ringside
