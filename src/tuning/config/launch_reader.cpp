#include "tuning/config/launch_reader.h"

#include "base/host_list.h"
#include "cluster/node_list.h"
#include "tuning/config/plausibility.h"
#include "tuning/config/torch_benchmark.h"

namespace ringside {
namespace {

class LaunchReader
{
public:
    LaunchReader(QString home, Config &config, ConfigIssues &issues)
        : m_home(std::move(home)), m_config(config), m_issues(issues)
    {
    }

    QStringList readHosts(Section &section, const QString &key)
    {
        static const QRegularExpression gaps(uR"(\s*:\s*)"_s);
        const Result<QStringList> hosts =
            expandHosts(section.texts(key).join(u',').replace(gaps, u":"_s));
        if (!hosts)
            section.reject(key, hosts.error().cause, hosts.error().fix);
        return hosts.value_or(QStringList());
    }

    /// A host file and an allocation are known only where the ranks are launched, so their nodes
    /// are left out there.
    void readExcluded(Section &section)
    {
        const QString key = u"exclude_hosts"_s;
        LauncherOptions &launcher = m_config.launchOptions;
        (m_config.nodes.asksForJobs() ? m_config.nodes.request.excluded : launcher.excluded) =
            readHosts(section, key);
        if (launcher.excluded.isEmpty() || launcher.hosts.isEmpty() || m_config.isScan)
            return;
        const Result<LauncherOptions> left =
            parseNodeList(launcher.hosts).and_then([&](const NodeList &nodes) {
                return withoutExcluded(*m_config.launcher, launcher, nodes);
            });
        if (!left)
            return section.reject(key, left.error().cause, left.error().fix);
        if (left->hosts == launcher.hosts)
            m_issues.warn(section.line(key), Tr::tr("None of the excluded nodes is in mpi_hosts."),
                          Tr::tr("Write them as mpi_hosts does."));
        launcher = *left;
        launcher.excluded.clear();
    }

    void readLauncher(Section &section)
    {
        LauncherOptions &launcher = m_config.launchOptions;
        const QStringList hosts = readHosts(section, u"mpi_hosts"_s);
        launcher = {.program = withHome(section.text(u"launcher_path"_s)),
                    .processes = section.count(u"num_processes"_s, 1),
                    .hosts = hosts.join(u','),
                    .hostFile = withHome(section.text(u"hostfile"_s)),
                    .bindTo = section.text(u"bind_to"_s),
                    .oobInterface = section.text(u"oob_tcp_if"_s),
                    .btlInterface = section.text(u"btl_tcp_if"_s),
                    .arguments = section.words(u"launcher_args"_s),
                    .nodes = section.count(u"num_nodes"_s, 1),
                    .templateWords = section.words(u"launcher_template"_s),
                    .container = readContainer(section.within(section.node(u"container"_s)))};
        if (launcher.nodes && !hosts.isEmpty() && launcher.nodes != launcher.nodeCount())
            section.reject(
                u"num_nodes"_s,
                Tr::tr("The hosts do not match the %n node(s).", nullptr, *launcher.nodes),
                Tr::tr("Remove one or the other."));
        // Without a number, mpirun would start one copy of a plain program on every core.
        const bool plain = m_config.benchmark.testName.isEmpty() && !launcher.processes
                           && launcher.hosts.isEmpty() && launcher.hostFile.isEmpty()
                           && launcher.program.isEmpty() && launcher.arguments.isEmpty();
        const QString name = section.oneOf(u"launcher"_s, launcherNames());
        const Launcher *usual = plain ? &directLauncher() : launchers().front();
        if (!launcher.templateWords.isEmpty())
            usual = &customLauncher();
        else if (m_config.usesPyxis() && !plain)
            usual = &srunLauncher();
        m_config.launcher = name.isEmpty() ? usual : launcherNamed(name);
        if (launcher.nodes && launcher.processes && hosts.isEmpty())
            launcher.arguments << m_config.launcher->spreadFlags(
                *launcher.nodes, launcher.ranksPerNode(), launcher.arguments);
    }

    void readPlace(Section &section)
    {
        for (const YamlNode &item : section.items(u"setup"_s))
            m_config.place.setup.append(item.text);
        m_config.place.workDir = withHome(section.text(u"work_dir"_s));
        LauncherOptions &launcher = m_config.launchOptions;
        if (!m_config.nodes.asksForJobs()
            || (launcher.hosts.isEmpty() && launcher.hostFile.isEmpty()))
            return;
        const QString key = launcher.hosts.isEmpty() ? u"hostfile"_s : u"mpi_hosts"_s;
        m_issues.warn(section.line(key),
                      Tr::tr("%1 chooses the nodes, so %2 is not used.")
                          .arg(m_config.nodes.scheduler->title(), key),
                      Tr::tr("Remove it. To name nodes, put --nodelist among slurm's flags."));
        m_issues.all.back().repair = {.path = {u"test_config"_s, key}};
        launcher.hosts.clear();
        launcher.hostFile.clear();
    }

    void readTemplate(Section &section)
    {
        static const QRegularExpression placeholder(uR"((?<!\$)\{(\w+)\})"_s);
        const QString key = u"launcher_template"_s;
        const QStringList &words = m_config.launchOptions.templateWords;
        const QStringList known =
            u"command variables args ranks nodes ranks_per_node hosts slots hostfile"_s.split(u' ');
        if (m_config.launcher != &customLauncher()) {
            if (!words.isEmpty())
                m_issues.warn(section.line(key),
                              Tr::tr("launcher_template is not used by this launcher."),
                              Tr::tr("Write launcher: custom."));
            return;
        }
        if (words.count(u"{command}"_s) != 1 || words.first().startsWith(u'{'))
            section.reject(
                key,
                Tr::tr(
                    "launcher_template must begin with a program, and have {command} as one word."),
                Tr::tr("Write, for example: %1")
                    .arg(uR"([jsrun, -n, "{ranks}", env, "{variables}", "{command}"])"_s));
        for (const QRegularExpressionMatch &match : placeholder.globalMatch(words.join(u' '))) {
            if (!known.contains(match.captured(1)))
                section.reject(key, Tr::tr("There is no placeholder %1.").arg(match.captured()),
                               suggestWord(match.captured(1), known));
        }
    }

    /// torchrun would wait for nodes on which nobody starts it.
    void checkTorchrunNodes(Section &section)
    {
        static const QRegularExpression flag(uR"(--nnodes[= ](\d+))"_s);
        const LauncherOptions &options = m_config.launchOptions;
        const int nodes = flag.match(options.arguments.join(u' ')).captured(1).toInt();
        if (m_config.launcher == &torchrunLauncher() && nodes > options.nodeCount())
            section.reject(
                u"launcher_args"_s, Tr::tr("--nnodes starts torchrun on no other node."),
                Tr::tr("Write num_nodes in its place, and count all ranks in num_processes."));
    }

    void checkPyxis(Section &section)
    {
        const LauncherOptions &options = m_config.launchOptions;
        const Launcher *launcher = m_config.launcher;
        const bool hasSeveralNodes =
            std::max(options.nodeCount(), m_config.nodes.request.nodes.value_or(1)) > 1
            || !options.hostFile.isEmpty() || m_config.isScan;
        if (!m_config.usesPyxis() || launcher == &srunLauncher() || launcher->runsOnEachNode()
            || !launcher->startsRanksOnOtherNodes() || !hasSeveralNodes)
            return;
        section.reject(u"launcher"_s,
                       Tr::tr("From inside a container of pyxis, %1 cannot reach other nodes.")
                           .arg(launcher->name()),
                       Tr::tr("Write launcher: srun, with --mpi=pmix in launcher_args."));
        m_issues.all.back().repair = {{}, u"srun"_s, {u"test_config"_s, u"launcher"_s}};
    }

private:
    QString withHome(const QString &path) const { return inHome(path, m_home); }

    std::optional<Container> readContainer(Section section)
    {
        Container container{
            section.choice(u"runtime"_s, runtimeNames).value_or(Container::Runtime::Apptainer),
            withHome(section.text(u"image"_s)),
            {},
            section.words(u"args"_s)};
        for (const QString &mount : section.texts(u"mounts"_s)) {
            container.mounts << withHome(mount);
            if (!container.mounts.last().startsWith(u'/')
                && !container.mounts.last().startsWith(u'~'))
                section.reject(u"mounts"_s, Tr::tr("%1 cannot be “%2”.").arg(u"mounts"_s, mount),
                               Tr::tr("Give a whole path, such as /data or /scratch/me:/data."));
        }
        section.reportUnknownKeys();
        if (std::ranges::all_of(section.entries(), [](const YamlNode &entry) {
                return entry.kind == YamlNode::Kind::Null;
            }))
            return std::nullopt;
        section.required(u"runtime"_s);
        section.required(u"image"_s);
        const std::optional<Library> library = libraryOf(m_config, m_config.space.names());
        if (container.runtime != Container::Runtime::Pyxis && library != Library::OpenMpi
            && container.arguments.filter(QRegularExpression(u"^--(nv|rocm)"_s)).isEmpty())
            container.arguments.prepend(library == Library::Rccl ? u"--rocm"_s : u"--nv"_s);
        return container;
    }

    QString m_home;
    Config &m_config;
    ConfigIssues &m_issues;
};

} // namespace

void readLaunch(Section &section, const QString &home, Config &config, ConfigIssues &issues)
{
    LaunchReader reader(home, config, issues);
    reader.readLauncher(section);
    reader.readTemplate(section);
    reader.readPlace(section);
    reader.readExcluded(section);
    reader.checkTorchrunNodes(section);
    reader.checkPyxis(section);
    adoptTorchBenchmark(section, config);
}

QString inHome(const QString &path, const QString &home)
{
    return path == u"~" || path.startsWith(u"~/") ? home + path.sliced(1) : path;
}

} // namespace ringside
