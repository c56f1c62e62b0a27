#pragma once

#include "cluster/process/invocation.h"

#include <span>

namespace ringside {

class Launcher;

/// Holds the facts about a host on which a launch line depends, besides its request.
struct LaunchSite {
    bool isRoot = false;
    /// This says whether MPICH's launcher is on PATH under its unambiguous name, mpiexec.hydra.
    bool hasHydra = false;

    static LaunchSite here();
};

/// These options say where the ranks start, and how many there are. A launcher ignores what it has
/// no flag for.
struct LauncherOptions {
    QString program; ///< It is empty for the launcher's usual name.
    std::optional<int> processes;
    QString hosts; ///< They are written as "a:8,b:8".
    QString hostFile;
    QStringList excluded; ///< These nodes get no rank; see withoutExcluded().
    QString bindTo;
    QString oobInterface;
    QString btlInterface;
    QStringList arguments;
    /// This says whether the other ranks may go on when one fails.
    bool outlivesFailedRanks = false;

    /// Returns the slots of each of `hosts` by its name, or 0 where they are not given.
    QMap<QString, int> slotsByHost() const;
};

/// Describes a program to start as ranks. It is a plain value, so any wing can make one.
struct LaunchRequest {
    const Launcher *launcher = nullptr;
    LauncherOptions options;
    QStringList command;
    Variables variables;

    Invocation invocation(const LaunchSite &site) const;
};

/// Turns a request into the command line of one kind of launcher, such as mpirun. It has no state,
/// so any thread may use it.
class Launcher
{
public:
    virtual ~Launcher() = default;

    /// Returns the word for it in configs, such as "openmpi".
    virtual QString name() const = 0;
    virtual QString title() const = 0;
    virtual Invocation invocation(const LaunchRequest &request, const LaunchSite &site) const = 0;
    /// Returns the flags that spread the ranks over nodes which have no names yet. `given` are the
    /// user's own flags, which may do that already.
    virtual QStringList spreadFlags(int nodes, int ranksPerNode,
                                    const QStringList &given) const = 0;
    /// Returns the options with which exactly these nodes each get so many ranks.
    virtual LauncherOptions confined(LauncherOptions options, const QStringList &nodes,
                                     int ranksPerNode) const;
    /// Says whether this text is what its program prints for --version.
    virtual bool matchesVersionOutput(const QString &text) const = 0;

    /// Says whether it starts ranks on other nodes. If it does not, the scheduler must place the
    /// program on a node.
    virtual bool startsRanksOnOtherNodes() const { return true; }
    /// Says whether it may find nodes by itself, where no host is named.
    virtual bool findsItsOwnNodes() const { return false; }
    /// Says whether it can start a program that was built with Open MPI.
    virtual bool startsOpenMpi() const { return true; }
};

/// Returns all launchers, the usual one first.
std::span<const Launcher *const> launchers();
QStringList launcherNames();
/// Returns null for a name that no launcher has.
const Launcher *launcherNamed(const QString &name);
/// Returns the launcher that prints this for --version, or null.
const Launcher *launcherWithVersion(const QString &text);
/// Returns the launcher that runs the program itself, as one process.
const Launcher &directLauncher();

} // namespace ringside
