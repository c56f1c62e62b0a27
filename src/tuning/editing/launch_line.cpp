#include "tuning/editing/launch_line.h"

#include "base/shell.h"
#include "base/yaml_text.h"

#include <QDir>

namespace ringside {
namespace {

bool looksLikeProgram(const QString &word)
{
    static const QRegularExpression program(
        uR"((?:^|/)(\w+_perf(_mpi)?|osu_\w+|IMB-\w+|python[\d.]*|torchrun|apptainer|singularity|[^=-][^=]*\.(py|sh))$)"_s);
    return word.contains(program);
}

bool isContainerProgram(const QString &word)
{
    return QStringList{u"apptainer"_s, u"singularity"_s}.contains(word.section(u'/', -1));
}

/// Tells the programs apart that are all named mpirun or mpiexec, by their paths and their flags.
QString kindOfMpiexec(const QString &program, const QStringList &words)
{
    const QStringList flags(words.begin(), std::ranges::find_if(words, looksLikeProgram));
    const auto has = [&](const char16_t *pattern) {
        return flags.join(u'\n').contains(
            QRegularExpression(QString::fromUtf16(pattern), QRegularExpression::MultilineOption));
    };
    if (program.contains(u"pals") || has(u"^--(ppn|env|envall|hosts|cpu-bind|depth|no-vni)(=|$)"))
        return u"pals"_s;
    if (program.contains(QRegularExpression(u"intel|impi|oneapi"_s)) || has(u"^I_MPI_"))
        return u"intel"_s;
    if (program.contains(u"mpich") || has(u"^-hosts\\n.*:"))
        return u"mpich"_s;
    if (has(u"^-(ppn|perhost)$"))
        return u"intel"_s;
    return program.contains(u"hydra") || has(u"^-(genv|genvall|hosts)$") ? u"mpich"_s
                                                                         : u"openmpi"_s;
}

/// Returns the module that Python runs with these arguments, if any.
QString moduleOf(const QStringList &words)
{
    const auto first =
        std::ranges::find_if(words, [](const QString &word) { return !word.startsWith(u'-'); });
    return first != words.begin() && first != words.end() && first[-1] == u"-m" ? *first
                                                                                : QString();
}

/// Says whether a program starts the ranks of a training script by itself, and hands them its
/// environment.
bool startsItsOwnRanks(const QString &program, const QStringList &words)
{
    const QString name = program.section(u'/', -1);
    return name == u"deepspeed" || (name == u"accelerate" && words.value(0) == u"launch")
           || (name.startsWith(u"python") && moduleOf(words) == u"torch.distributed.launch");
}

/// Returns the launcher that a program is, or nothing if it is none. `words` follow the program.
QString kindOf(const QString &program, const QStringList &words)
{
    const QString name = program.section(u'/', -1);
    if (name == u"srun" || name == u"torchrun")
        return name;
    if (startsItsOwnRanks(program, words))
        return u"none"_s;
    if (name == u"flux" && words.value(0) == u"run")
        return name;
    if (name.startsWith(u"python") && moduleOf(words) == u"torch.distributed.run")
        return u"torchrun"_s;
    if (name.contains(QRegularExpression(uR"(^(mpirun|mpiexec|orterun|prterun)(\.\w+)?$)"_s)))
        return kindOfMpiexec(program, words);
    return name.contains(
               QRegularExpression(u"^(jsrun|lrun|aprun|ibrun|blaunch|mpirun_rsh|prun)$"_s))
               ? u"custom"_s
               : QString();
}

class LineReader
{
public:
    explicit LineReader(QStringList words) : m_words(std::move(words)) {}

    std::optional<LaunchLine> read()
    {
        skipToLauncher();
        // srun or mpiexec often starts torchrun, and a container may stand before or after either.
        for (bool goesOn = true; goesOn && !m_words.isEmpty();) {
            const QString kind = kindOf(m_words.first(), m_words.sliced(1));
            if (isContainerProgram(m_words.first()))
                readApptainer();
            else if (kind == u"none" && m_kind.isEmpty())
                set(u"launcher"_s, m_kind = kind);
            else if (!kind.isEmpty() && (m_kind.isEmpty() || kind == u"torchrun"))
                readLauncher(kind);
            else
                goesOn = skipEnvironment() || unwrapShell();
        }
        if (m_kind.isEmpty()
            && m_words.indexOf(QRegularExpression(uR"((.*/)?(\w+_perf|osu_\w+|IMB-\w+))"_s)) > 0)
            readLauncher(u"custom"_s);
        if (m_kind.isEmpty() || m_words.isEmpty())
            return std::nullopt;
        spread();
        if (!m_others.isEmpty())
            set(u"launcher_args"_s, shellJoin(m_others));
        // A benchmark is found by its path, so that the tuner plugin stays in the working folder.
        if (!m_workDir.isEmpty() && !m_words.first().contains(u"_perf"))
            m_containerFlags << "--container-workdir="_L1 + m_workDir;
        else if (!m_workDir.isEmpty() && m_words.first().contains(u'/'))
            m_words.first() = QDir::cleanPath(QDir(m_workDir).filePath(m_words.first()));
        if (!m_containerFlags.isEmpty() && !m_container.children.empty())
            put(m_container, u"args"_s, listNode(m_containerFlags));
        if (!m_container.children.empty())
            put(m_line.test, u"container"_s, m_container);
        m_line.runsPython = m_kind == u"torchrun" || m_kind == u"none"
                            || m_words.join(u' ').contains(
                                QRegularExpression(uR"((\bpython[\d.]*|\btorchrun|\.py)( |$))"_s));
        readBenchmark();
        return m_line;
    }

private:
    static void put(YamlNode &map, const QString &key, const YamlNode &value)
    {
        std::erase_if(map.children, [&](const YamlNode &child) { return child.key == key; });
        map.children.emplace_back(value).key = key;
    }
    void set(const QString &key, const QString &value) { put(m_line.test, key, scalarNode(value)); }
    QString next() { return m_words.isEmpty() ? u""_s : m_words.takeFirst(); }

    bool assign(const QString &word)
    {
        const QString name = word.section(u'=', 0, 0);
        const bool isAssignment = word.contains(u'=') && isVariableName(name);
        if (isAssignment)
            put(m_line.fixed, name, scalarNode(u""_s + word.sliced(name.size() + 1)));
        return isAssignment;
    }

    /// Drops a prompt, "time" and the like.
    void skipToLauncher()
    {
        for (qsizetype index = 0; index < m_words.size(); ++index) {
            if (isContainerProgram(m_words[index])
                || !kindOf(m_words[index], m_words.sliced(index + 1)).isEmpty()) {
                std::ranges::for_each(m_words.first(index),
                                      [&](const QString &word) { assign(word); });
                return m_words.remove(0, index);
            }
        }
        while (QStringList{u"$"_s, u"time"_s}.contains(m_words.value(0)))
            next();
    }

    /// Takes the first word if it belongs to env, and says whether it did.
    bool skipEnvironment()
    {
        const bool removes = m_words.first() == u"-u";
        if (!removes && m_words.first() != u"env" && !assign(m_words.first()))
            return false;
        m_words.remove(0, std::min<qsizetype>(m_words.size(), removes ? 2 : 1));
        return true;
    }

    /// Opens the quotes of a shell that only runs torchrun, and says whether there was one.
    bool unwrapShell()
    {
        if (m_words.size() != 3 || !m_words[0].endsWith(u"sh") || m_words[1] != u"-c")
            return false;
        const QStringList commands = shellCommands(m_words[2]);
        const QStringList inner = shellSplit(commands.value(0)).value_or(QStringList());
        if (commands.size() != 1 || inner.isEmpty()
            || kindOf(inner.first(), inner.sliced(1)) != u"torchrun")
            return false;
        m_words = inner;
        return true;
    }

    /// Keeps what srun asks Slurm for, which Ringside's own srun on each node does not.
    void keepRequest()
    {
        static const QRegularExpression flag(
            uR"((?:^| )(?:--([\w-]+)[= ]|-([pAtcCqG]) ?)('[^']*'|[^\s-]\S*))"_s);
        static const QMap<QString, QString> keys = {{u"p"_s, u"partition"_s},
                                                    {u"partition"_s, u"partition"_s},
                                                    {u"A"_s, u"account"_s},
                                                    {u"account"_s, u"account"_s},
                                                    {u"t"_s, u"time_limit"_s},
                                                    {u"time"_s, u"time_limit"_s},
                                                    {u"gpus-per-node"_s, u"gpus_per_node"_s}};
        static const QRegularExpression asks(
            u"^([cCqG]|cpus-per-task|constraint|qos|gpus|gres|mem|reservation)$"_s);
        QStringList flags;
        for (const QRegularExpressionMatch &match : flag.globalMatch(m_others.join(u' '))) {
            const QString name = match.captured(1) + match.captured(2);
            if (keys.contains(name))
                put(m_line.slurm, keys[name], scalarNode(match.captured(3)));
            else if (name.contains(asks))
                flags << match.captured().trimmed();
        }
        if (!flags.isEmpty())
            put(m_line.slurm, u"flags"_s, scalarNode(flags.join(u' ')));
    }

    void addMounts(const QString &list)
    {
        m_mounts += list.split(u',', Qt::SkipEmptyParts);
        put(m_container, u"mounts"_s, listNode(m_mounts));
    }

    void readApptainer()
    {
        static const QRegularExpression withValue(
            u"^(--(bind|env|env-file|pwd|home|overlay|workdir|mount)|-[BHWo])$"_s);
        put(m_container, u"runtime"_s, scalarNode(next().section(u'/', -1)));
        next();
        QStringList flags;
        while (m_words.value(0).startsWith(u'-')) {
            const QString word = next();
            const QString flag = word.section(u'=', 0, 0);
            const QString value = word.contains(withValue) ? next() : word.section(u'=', 1);
            if (flag == u"-B" || flag == u"--bind")
                addMounts(value);
            else if (flag != u"--env" || !assign(value))
                flags << (word.contains(withValue) ? QStringList{word, value} : QStringList{word});
        }
        put(m_container, u"image"_s, scalarNode(next()));
        if (!flags.isEmpty())
            put(m_container, u"args"_s, listNode(flags));
    }

    void readLauncher(const QString &kind)
    {
        const QString program = next();
        // Ringside itself starts torchrun on each node, so the outer launcher leaves only its
        // nodes.
        if (!m_kind.isEmpty()) {
            if (m_kind == u"srun")
                keepRequest();
            m_others.clear();
            m_perNode = 0;
            std::erase_if(m_line.test.children, [](const YamlNode &node) {
                return node.key != u"mpi_hosts" && node.key != u"hostfile";
            });
        }
        m_kind = kind;
        set(u"launcher"_s, kind);
        if (kind == u"custom")
            return readTemplate(program);
        const bool isPython = program.section(u'/', -1).startsWith(u"python");
        m_words.remove(0, isPython ? m_words.indexOf(u"-m") + 2 : (kind == u"flux" ? 1 : 0));
        // The torchrun on PATH may belong to another PyTorch.
        if (isPython && program.contains(u'/'))
            set(u"launcher_path"_s, program.section(u'/', 0, -2) + "/torchrun"_L1);
        if (!isPython && (program.contains(u'/') || program.contains(u'.')))
            set(u"launcher_path"_s, program);
        while (m_words.value(0).startsWith(u'-')
               && !(kind == u"torchrun" && m_words.first() == u"-m"))
            readLauncherFlag();
    }

    void readTemplate(const QString &program)
    {
        QStringList words = {program};
        const qsizetype length = std::ranges::find_if(m_words, looksLikeProgram) - m_words.begin();
        for (const QString &word : m_words.first(length)) {
            if (words.last() != u"env" || !assign(word))
                words << word;
        }
        words.removeAll(u"env"_s);
        m_words.remove(0, length);
        put(m_line.test, u"launcher_template"_s,
            listNode(words << u"env"_s << u"{variables}"_s << u"{command}"_s));
    }

    /// Returns how many words after an unknown flag are its values.
    qsizetype valueCount(const QString &flag) const
    {
        static const QRegularExpression bare(
            uR"(^(oversubscribe|tag-output|timestamp-output|report-bindings|display-\S+|use-hwthread-cpus|label|l|v|verbose|u|unbuffered|exclusive|overlap|exact|K\d?|kill-on-bad-exit|prepend-rank|genvall|quiet|q|envall|no-vni|line-buffer|label-io|run-path|no-container-\S+|container-(writable|readonly|remap-root|mount-home|entrypoint))$)"_s);
        if (flag.endsWith(u"mca"))
            return 2;
        const bool programFollows = m_words.size() == 1 || looksLikeProgram(m_words.value(0));
        return bare.match(flag).hasMatch() || (flag == u"x" && m_kind == u"flux")
                       || m_words.value(0).startsWith(u'-') || programFollows
                   ? 0
                   : 1;
    }

    /// Takes a flag that only torchrun, pyxis or Flux has, and says whether it was one.
    bool readOwnFlag(const QString &flag, const std::function<QString()> &value)
    {
        static const QRegularExpression meeting(
            u"^(node-rank|master-addr|master-port|rdzv-\\w+|container-(name|env))$"_s);
        // Ringside must see what the ranks print.
        const bool hidesOutput = m_kind == u"torchrun"
                                     ? flag == u"redirects" || flag == u"r"
                                     : flag == u"output" || flag == u"error"
                                           || (m_kind == u"srun" && (flag == u"o" || flag == u"e"));
        if (flag.contains(meeting) || (hidesOutput && m_kind != u"openmpi")) {
            value();
        } else if (flag == u"container-workdir") {
            m_workDir = value();
        } else if (flag.startsWith(u"no-container-")) {
            m_containerFlags << "--"_L1 + flag;
        } else if (flag == u"container-image") {
            put(m_container, u"runtime"_s, scalarNode(u"pyxis"_s));
            put(m_container, u"image"_s, scalarNode(value()));
        } else if (flag == u"container-mounts") {
            addMounts(value());
        } else if (flag == u"nnodes") {
            const QString count = value();
            m_line.nodes = std::max<int>(m_line.nodes, count.section(u':', -1).toShort());
            // Without it, the job would run on one node, and nobody would be told.
            if (m_line.nodes == 0 && !m_line.test.find(u"mpi_hosts"))
                m_others << "--nnodes="_L1 + count;
        } else {
            return QStringList{u"standalone"_s, u"no-python"_s, u"allow-run-as-root"_s}.contains(
                flag);
        }
        return true;
    }

    /// Returns the key of test_config that a flag sets, if there is one.
    QString keyOf(const QString &flag, const QString &value) const
    {
        static const QMap<QString, QString> keys = {
            {u"np"_s, u"num_processes"_s},     {u"n"_s, u"num_processes"_s},
            {u"ntasks"_s, u"num_processes"_s}, {u"H"_s, u"mpi_hosts"_s},
            {u"host"_s, u"mpi_hosts"_s},       {u"hosts"_s, u"mpi_hosts"_s},
            {u"hostfile"_s, u"hostfile"_s},    {u"machinefile"_s, u"hostfile"_s},
            {u"f"_s, u"hostfile"_s},           {u"bind-to"_s, u"bind_to"_s}};
        // A config with a $VARIABLE for a number could not even be shown.
        const bool isUsable = keys.value(flag) != u"num_processes" || value.toInt() > 0;
        return isUsable && m_kind != u"torchrun" ? keys.value(flag) : QString();
    }

    void readLauncherFlag()
    {
        static const QRegularExpression parts(uR"(^--?(?:([nN])(\d+)|([^=]*)(?:=(.*))?)$)"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
        const QString word = next();
        const QRegularExpressionMatch match = parts.match(word);
        const QString flag = QString(match.captured(1) + match.captured(3)).replace(u'_', u'-');
        const bool isJoined = match.hasCaptured(2) || match.hasCaptured(4);
        const QString coming = isJoined ? match.captured(2) + match.captured(4) : m_words.value(0);
        const auto value = [&] { return isJoined ? coming : next(); };
        const bool countsNodes = m_kind == u"srun" || m_kind == u"flux";
        if (countsNodes && (flag == u"N" || flag == u"nodes"))
            m_line.nodes = coming.toShort();
        if (readOwnFlag(flag, value))
            return;

        if (const QString key = keyOf(flag, coming); !key.isEmpty()) {
            set(key, value());
        } else if (QStringList{u"ppn"_s, u"perhost"_s, u"nproc-per-node"_s}.contains(flag)
                   && coming.toShort() > 0) {
            m_perNode = value().toShort();
        } else if (flag == u"genv" || flag == u"env") {
            const QString name = value();
            assign(name.contains(u'=') || countsNodes ? name : name + u'=' + next());
        } else if (flag == u"export") {
            static const QRegularExpression beforeName(uR"(,(?=[A-Za-z_]\w*=))"_s);
            std::ranges::for_each(value().split(beforeName),
                                  [&](const QString &part) { assign(part); });
        } else if (flag == u"x" && !countsNodes && assign(m_words.value(0))) {
            next();
        } else {
            m_others << word;
            for (qsizetype count = isJoined ? 0 : valueCount(flag); count > 0; --count)
                m_others << next();
        }
    }

    /// Turns the ranks on each node into the keys that a config has for them.
    void spread()
    {
        const YamlNode *hosts = m_line.test.find(u"mpi_hosts");
        const YamlNode *ranks = m_line.test.find(u"num_processes");
        if (hosts && m_perNode > 0) {
            const QStringList names = LauncherOptions{.hosts = hosts->text}.hostNames();
            const QString each = u':' + QString::number(m_perNode);
            m_line.nodes = int(names.size());
            set(u"mpi_hosts"_s, names.join(each + u',') + each);
        } else if (m_kind == u"torchrun") {
            if (m_line.nodes > 1 && !hosts)
                set(u"num_nodes"_s, QString::number(m_line.nodes));
        } else if (m_perNode > 0) {
            m_line.nodes = ranks ? (ranks->text.toInt() + m_perNode - 1) / m_perNode : 0;
            m_others =
                QStringList{m_kind == u"pals" ? u"--ppn"_s : u"-ppn"_s, QString::number(m_perNode)}
                + m_others;
        }
        if (m_kind == u"torchrun" && m_perNode > 0)
            set(u"num_processes"_s, QString::number(m_perNode * std::max(1, m_line.nodes)));
    }

    void readBenchmark()
    {
        static const QMap<QString, QString> keys = {
            {u"-b"_s, u"minbytes"_s},      {u"-e"_s, u"maxbytes"_s},   {u"-f"_s, u"stepfactor"_s},
            {u"-g"_s, u"gpus_per_rank"_s}, {u"-n"_s, u"iterations"_s}, {u"-w"_s, u"warmup_iters"_s},
            {u"-c"_s, u"check_iters"_s}};
        const QString program = m_words.value(0);
        if (!program.endsWith(u"_perf")) {
            put(m_line.test, u"command"_s, listNode(m_words));
            return;
        }
        set(u"test_name"_s, program.section(u'/', -1));
        if (program.contains(u'/'))
            set(u"test_dir"_s, program.section(u'/', 0, -2));
        QStringList others;
        for (qsizetype i = 1; i < m_words.size(); ++i) {
            if (keys.contains(m_words[i]) && i + 1 < m_words.size()) {
                set(keys[m_words[i]], m_words[i + 1]);
                ++i;
            } else {
                others << m_words[i];
            }
        }
        if (!others.isEmpty())
            set(u"test_args"_s, shellJoin(others));
    }

    QStringList m_words;
    QStringList m_others;
    QStringList m_mounts;
    QStringList m_containerFlags;
    QString m_workDir;
    QString m_kind;
    LaunchLine m_line;
    YamlNode m_container{.kind = YamlNode::Kind::Map};
    int m_perNode = 0;
};

} // namespace

std::optional<LaunchLine> LaunchLine::parse(const QString &line)
{
    QStringList commands = shellCommands(line);
    commands.replaceInStrings(QRegularExpression(uR"(^\$ +)"_s), {});
    std::optional<LaunchLine> found;
    for (qsizetype index = 0; index < commands.size(); ++index) {
        std::optional<LaunchLine> launch =
            LineReader(shellSplit(commands[index]).value_or(QStringList())).read();
        if (!launch)
            continue;
        found = std::move(launch);
        if (index > 0)
            found->test.children.emplace_back(listNode(commands.first(index))).key = u"setup"_s;
        // Any command that names a benchmark, such as make, passes for an unknown launcher.
        if (!found->test.find(u"launcher_template"))
            break;
    }
    return found;
}

} // namespace ringside
