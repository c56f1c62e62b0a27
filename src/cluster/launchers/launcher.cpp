#include "cluster/launchers/launcher.h"

#include "base/tr.h"

#include <QStandardPaths>

#include <QDir>
#include <unistd.h>

namespace ringside {

const Launcher &openMpiLauncher();
const Launcher &mpichLauncher();
const Launcher &intelLauncher();
const Launcher &palsLauncher();
const Launcher &fluxLauncher();

std::span<const Launcher *const> launchers()
{
    static const std::array all = {&openMpiLauncher(),  &mpichLauncher(),  &intelLauncher(),
                                   &palsLauncher(),     &srunLauncher(),   &fluxLauncher(),
                                   &torchrunLauncher(), &customLauncher(), &directLauncher()};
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
            .hasHydra = !QStandardPaths::findExecutable(u"mpiexec.hydra"_s).isEmpty(),
            .folder = QDir::currentPath()};
}

QMap<QString, int> LauncherOptions::slotsByHost() const
{
    QMap<QString, int> counts;
    for (const QString &host : hosts.split(u',', Qt::SkipEmptyParts))
        counts[host.section(u':', 0, 0)] += host.section(u':', 1).toShort();
    return counts;
}

QStringList LauncherOptions::hostNames() const
{
    QStringList names;
    for (const QString &host : hosts.split(u',', Qt::SkipEmptyParts))
        names << host.section(u':', 0, 0);
    names.removeDuplicates();
    return names;
}

int LauncherOptions::nodeCount() const
{
    return hosts.isEmpty() ? nodes.value_or(1) : std::max(1, int(hostNames().size()));
}

int LauncherOptions::ranks() const
{
    const QMap<QString, int> counts = slotsByHost();
    return processes.value_or(std::accumulate(counts.begin(), counts.end(), 0));
}

int LauncherOptions::ranksPerNode() const
{
    const int listed = slotsByHost().value(hostNames().value(0));
    return listed > 0 ? std::min(listed, ranks()) : (ranks() + nodeCount() - 1) / nodeCount();
}

bool LauncherOptions::hasFlag(const QString &names) const
{
    return !arguments.filter(QRegularExpression(u"^--?(%1)(=|$)"_s.arg(names))).isEmpty();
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
    if (launcher->runsOnEachNode())
        return launcher->invocation(*this, site);
    LaunchRequest own = intoContainer(*this, site);
    // A rank on another node inherits no limits from its launcher.
    if (own.launcher->startsRanksOnOtherNodes())
        own.command = withLimits(site.limits, own.command);
    Invocation made = own.launcher->invocation(own, site);
    if (!own.options.program.isEmpty() && own.launcher != &directLauncher())
        made.words.first() = own.options.program;
    return made;
}

} // namespace ringside
