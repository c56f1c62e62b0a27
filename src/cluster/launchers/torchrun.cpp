#include "base/tr.h"
#include "cluster/launchers/launch_flags.h"

namespace ringside {
namespace {

/// Returns the nodes that get ranks. Before a job has begun, made-up names stand for several nodes.
QStringList hostsOf(const LauncherOptions &options)
{
    QStringList hosts = options.hostNames();
    for (int node = 1;
         options.hosts.isEmpty() && options.nodeCount() > 1 && node <= options.nodeCount(); ++node)
        hosts << u"NODE%1"_s.arg(node);
    const int each = options.ranksPerNode();
    return each > 0 ? hosts.mid(0, (options.ranks() + each - 1) / each) : hosts;
}

bool isThisHost(const QString &host)
{
    return QStringList{u"localhost"_s, u"127.0.0.1"_s}.contains(host);
}

// Slurm's name for a node need not be a host name, and torchrun would wait for such a one in
// silence. So this takes the name from $1, and asks Slurm for the address if the name is unknown.
constexpr QLatin1StringView FindMaster(
    R"sh(at=; getent hosts "$1" >/dev/null || at=$(scontrol show node "$1" | sed -n "s/.*NodeAddr=\([^ ]*\).*/\1/p"); )sh"
    R"sh(master=${at:-$1}; shift; )sh");

QStringList nodeCommand(const LaunchRequest &request, const QStringList &hosts)
{
    const LauncherOptions &options = request.options;
    const bool isSpread = hosts.size() > 1;
    const bool meetsItself = options.hasFlag(u"standalone|rdzv[-_]endpoint"_s);
    const bool choosesMaster = !meetsItself && !options.hasFlag(u"master[-_]addr"_s);
    const bool asksSlurm = choosesMaster && isSpread && request.jobLauncher == &srunLauncher();
    const QString start =
        uR"(exec "$0" --node-rank "${RINGSIDE_NODE:-${FLUX_TASK_RANK:-$SLURM_NODEID}}")"_s;
    QStringList words;
    if (isSpread && !meetsItself)
        words << u"sh"_s << u"-c"_s
              << (asksSlurm ? FindMaster + start + uR"( --master-addr "$master" "$@")"_s
                            : start + uR"( "$@")"_s);
    words << (options.program.isEmpty() ? u"torchrun"_s : options.program);
    if (asksSlurm)
        words << hosts.first();
    words << u"--nnodes"_s << QString::number(std::max<qsizetype>(1, hosts.size()));
    if (options.ranks() > 0 && !options.hasFlag(u"nproc[-_]per[-_]node"_s))
        words << u"--nproc-per-node"_s << QString::number(options.ranksPerNode());
    if (choosesMaster && !asksSlurm)
        words << u"--master-addr"_s
              << (isSpread ? hosts.first().section(u'@', -1) : u"127.0.0.1"_s);
    // Other sessions and jobs may use the same node, so the usual port will not do. These ports lie
    // below the ones that Linux hands out by itself.
    if (!meetsItself && !options.hasFlag(u"master[-_]port"_s))
        words << u"--master-port"_s
              << QString::number(
                     20'000 + qHash(hosts, std::size_t(QCoreApplication::applicationPid())) % 9000);
    words << options.arguments;
    if (const QString &program = request.command.first(); !program.endsWith(u".py")
                                                          && !program.startsWith(u'-')
                                                          && !options.hasFlag(u"run[-_]path"_s))
        words << u"--no-python"_s;
    // torchrun reads each argument as a template, in which "$$" stands for "$".
    return words + request.command.first(1)
           + request.command.sliced(1).replaceInStrings(u"$$"_s, u"$$$$"_s);
}

/// Starts ranks with PyTorch's torchrun. It starts none on other nodes, so srun, Flux or ssh runs
/// it once on each.
class TorchrunLauncher : public Launcher
{
public:
    QString name() const override { return u"torchrun"_s; }
    QString title() const override { return Tr::tr("PyTorch's torchrun"); }
    bool startsOpenMpi() const override { return false; }
    bool runsOnEachNode() const override { return true; }
    bool needsNodeNames(const LauncherOptions & /*options*/) const override { return true; }
    QString versionFlag() const override { return u"--help"_s; }
    bool matchesVersionOutput(const QString &text) const override
    {
        return text.contains(QRegularExpression(u"--nproc[-_]per[-_]node"_s));
    }

    Invocation invocation(const LaunchRequest &request, const LaunchSite &site) const override
    {
        const LauncherOptions &options = request.options;
        const QStringList hosts = hostsOf(options);
        const bool usesPyxis =
            options.container && options.container->runtime == Container::Runtime::Pyxis;
        LaunchRequest each{usesPyxis ? &srunLauncher() : request.jobLauncher,
                           {.processes = std::max(1, int(hosts.size())),
                            .bindTo = u"none"_s,
                            .container = options.container},
                           nodeCommand(request, hosts),
                           request.variables};
        if (!each.launcher) {
            const bool isHere = hosts.isEmpty() || (hosts.size() == 1 && isThisHost(hosts.first()));
            each.launcher = isHere ? &directLauncher() : &eachBySshLauncher();
        }
        if (hosts.isEmpty())
            each.options.arguments = each.launcher->spreadFlags(1, 1, {});
        else
            each.options = each.launcher->confined(each.options, hosts, 1);
        return each.invocation(site);
    }
};

} // namespace

const Launcher &torchrunLauncher()
{
    static const TorchrunLauncher launcher;
    return launcher;
}

} // namespace ringside
