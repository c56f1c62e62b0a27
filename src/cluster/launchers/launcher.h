#pragma once

#include "cluster/launchers/container.h"
#include "cluster/process/invocation.h"

#include <span>

namespace ringside {

class Launcher;

/// Holds the facts about a host on which a launch line depends, besides its request.
struct LaunchSite {
    bool isRoot = false;
    /// This says whether MPICH's launcher is on PATH under its unambiguous name, mpiexec.hydra.
    bool hasHydra = false;
    QString folder;     ///< The ranks start here. The path is absolute.
    QStringList limits; ///< These flags of prlimit give a program the limits that the set-up left.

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
    std::optional<int> nodes;  ///< This counts the nodes where `hosts` does not name them.
    QStringList templateWords; ///< Only the launcher "custom" has these.
    std::optional<Container> container;

    QStringList hostNames() const;
    int nodeCount() const;
    /// Returns `processes` or else all slots of `hosts`, which may be 0.
    int ranks() const;
    /// Returns the ranks of the first node, or 0 if the launcher is to choose them.
    int ranksPerNode() const;
    /// Says whether `arguments` has one of these flags, which "|" separates, with one dash or two.
    bool hasFlag(const QString &names) const;
    /// Returns the slots of each of `hosts` by its name, or 0 where they are not given.
    QMap<QString, int> slotsByHost() const;
};

/// Describes a program to start as ranks. It is a plain value, so any wing can make one.
struct LaunchRequest {
    const Launcher *launcher = nullptr;
    LauncherOptions options;
    QStringList command;
    Variables variables;
    /// This is the scheduler's own launcher, if the ranks run in a job and the scheduler has one.
    const Launcher *jobLauncher = nullptr;

    /// Returns the command line, with the container and the site's limits around each rank.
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
    /// user's own flags, which may do that already. A launcher that reads LauncherOptions::nodes
    /// needs none.
    virtual QStringList spreadFlags(int /*nodes*/, int /*ranksPerNode*/,
                                    const QStringList & /*given*/) const
    {
        return {};
    }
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
    /// Says whether it must be told the names of the nodes, even inside a job.
    virtual bool needsNodeNames(const LauncherOptions & /*options*/) const { return false; }
    /// Says whether another launcher starts it once on each node, and so inside any container.
    virtual bool runsOnEachNode() const { return false; }
    /// Returns the flag that makes its program say what it is, or nothing if none is known.
    virtual QString versionFlag() const { return u"--version"_s; }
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
const Launcher &srunLauncher();
const Launcher &torchrunLauncher();
const Launcher &customLauncher();

} // namespace ringside
