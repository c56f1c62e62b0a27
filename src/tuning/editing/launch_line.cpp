#include "base/quantity.h"
#include "base/shell.h"
#include "base/yaml_text.h"
#include "tuning/config/plausibility.h"
#include "tuning/editing/starter.h"

namespace ringside {
namespace {

/// Takes a launch line apart into the keys of a config.
class LaunchLine
{
public:
    explicit LaunchLine(QStringList words) : m_words(std::move(words)) {}

    bool read()
    {
        static const QRegularExpression launcher(uR"((?:^|/)(mpirun|mpiexec|srun)(\.\w+)?$)"_s);
        const qsizetype start = m_words.indexOf(QRegularExpression(".*"_L1 + launcher.pattern()));
        if (start < 0)
            return false;
        for (const QString &word : m_words.first(start))
            assign(word);
        const QString program = m_words[start];
        m_words = m_words.sliced(start + 1);
        m_isSrun = program.endsWith(u"srun");
        const bool isMpich = program.contains(u"hydra") || program.contains(u"mpich")
                             || m_words.contains(u"-genv") || m_words.contains(u"-ppn");
        set(u"launcher"_s, m_isSrun ? u"srun"_s : (isMpich ? u"mpich"_s : u"openmpi"_s));
        if (program.contains(u'/') || program.contains(u'.'))
            set(u"launcher_path"_s, program);
        while (!m_words.isEmpty() && m_words.first().startsWith(u'-'))
            readLauncherFlag();
        if (!m_others.isEmpty())
            set(u"launcher_args"_s, shellJoin(m_others));
        while (
            !m_words.isEmpty()
            && (m_words.first() == u"env" || m_words.first() == u"-u" || assign(m_words.first())))
            m_words.remove(0,
                           std::min<qsizetype>(m_words.size(), m_words.first() == u"-u" ? 2 : 1));
        readBenchmark();
        return !m_words.isEmpty();
    }

    const YamlNode &test() const { return m_test; }
    const YamlNode &fixed() const { return m_fixed; }
    int nodes() const { return m_nodes; }

private:
    static void put(YamlNode &map, const QString &key, const YamlNode &value)
    {
        std::erase_if(map.children, [&](const YamlNode &child) { return child.key == key; });
        map.children.emplace_back(value).key = key;
    }
    void set(const QString &key, const QString &value) { put(m_test, key, scalarNode(value)); }
    QString next() { return m_words.isEmpty() ? u""_s : m_words.takeFirst(); }

    bool assign(const QString &word)
    {
        const QString name = word.section(u'=', 0, 0);
        const bool isAssignment = word.contains(u'=') && isVariableName(name);
        if (isAssignment)
            put(m_fixed, name, scalarNode(u""_s + word.sliced(name.size() + 1)));
        return isAssignment;
    }

    /// Returns how many words after an unknown flag are its values.
    qsizetype valueCount(const QString &flag) const
    {
        static const QRegularExpression bare(
            uR"(^(oversubscribe|tag-output|timestamp-output|report-bindings|display-\S+|use-hwthread-cpus|label|l|v|verbose|u|unbuffered|exclusive|overlap|exact|K\d?|kill-on-bad-exit|prepend-rank|genvall|quiet|q)$)"_s);
        if (flag.endsWith(u"mca"))
            return 2;
        const bool programFollows = m_words.size() == 1 || m_words.value(0).contains(u"_perf");
        return bare.match(flag).hasMatch() || m_words.value(0).startsWith(u'-') || programFollows
                   ? 0
                   : 1;
    }

    void readLauncherFlag()
    {
        static const QMap<QString, QString> keys = {
            {u"np"_s, u"num_processes"_s},     {u"n"_s, u"num_processes"_s},
            {u"ntasks"_s, u"num_processes"_s}, {u"H"_s, u"mpi_hosts"_s},
            {u"host"_s, u"mpi_hosts"_s},       {u"hosts"_s, u"mpi_hosts"_s},
            {u"hostfile"_s, u"hostfile"_s},    {u"machinefile"_s, u"hostfile"_s},
            {u"f"_s, u"hostfile"_s},           {u"bind-to"_s, u"bind_to"_s}};
        static const QRegularExpression parts(uR"(^--?(?:([nN])(\d+)|([^=]*)(?:=(.*))?)$)"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
        const QString word = next();
        const QRegularExpressionMatch match = parts.match(word);
        const QString flag = match.captured(1) + match.captured(3);
        const bool isJoined = match.hasCaptured(2) || match.hasCaptured(4);
        const auto value = [&] {
            return isJoined ? match.captured(2) + match.captured(4) : next();
        };
        if (m_isSrun && (flag == u"N" || flag == u"nodes"))
            m_nodes = (isJoined ? value() : m_words.value(0)).toInt();

        if (keys.contains(flag)) {
            set(keys[flag], value());
        } else if (flag == u"genv" || flag == u"env") {
            const QString name = next();
            assign(name.contains(u'=') ? name : name + u'=' + next());
        } else if (flag == u"export") {
            static const QRegularExpression beforeName(uR"(,(?=[A-Za-z_]\w*=))"_s);
            std::ranges::for_each(value().split(beforeName),
                                  [&](const QString &part) { assign(part); });
        } else if (flag == u"x" && !m_isSrun && assign(m_words.value(0))) {
            next();
        } else if (flag != u"allow-run-as-root") {
            m_others << word;
            for (qsizetype count = isJoined ? 0 : valueCount(flag); count > 0; --count)
                m_others << next();
        }
    }

    void readBenchmark()
    {
        static const QMap<QString, QString> keys = {
            {u"-b"_s, u"minbytes"_s},      {u"-e"_s, u"maxbytes"_s},   {u"-f"_s, u"stepfactor"_s},
            {u"-g"_s, u"gpus_per_rank"_s}, {u"-n"_s, u"iterations"_s}, {u"-w"_s, u"warmup_iters"_s},
            {u"-c"_s, u"check_iters"_s}};
        const QString program = m_words.value(0);
        if (!program.endsWith(u"_perf")) {
            put(m_test, u"command"_s, listNode(m_words));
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
    YamlNode m_test{.kind = YamlNode::Kind::Map};
    YamlNode m_fixed{.kind = YamlNode::Kind::Map};
    bool m_isSrun = false;
    int m_nodes = 0;
};

} // namespace

Result<QString> configFromLaunchLine(const QString &line)
{
    static const QRegularExpression rest(uR"(^(\d?>|\||&|;))"_s);
    QStringList words = shellSplit(line).value_or(QStringList());
    words.erase(
        std::ranges::find_if(words, [](const QString &word) { return word.contains(rest); }),
        words.end());
    LaunchLine launch(words);
    if (!launch.read())
        return fail({}, Tr::tr("This is not a launch line with a program."),
                    Tr::tr("Paste a whole mpirun, mpiexec or srun line, with its quotes closed."));

    QString text = shellComment(Tr::tr(
                       "Made from a launch line. No shell runs it, so write out any $VARIABLE."))
                   + "\ntest_config:\n"_L1 + blockYaml(launch.test(), 2);
    QStringList taken;
    std::ranges::transform(launch.fixed().children, std::back_inserter(taken), &YamlNode::key);
    text += "\nfixed_env_vars:\n"_L1 + blockYaml(launch.fixed(), 2);
    const Config config =
        parseConfig(text + "optimize_params: {A: {values: [1]}}"_L1, {}).config.value_or(Config());
    const bool isMpi =
        line.contains(u"osu_") || line.contains(u"IMB-") || line.contains(u"cpu-tests");
    const StarterAnswers answers{
        .library = isMpi ? Library::OpenMpi : libraryOf(config, {}).value_or(Library::Nccl),
        .collective = collectiveOf(config).isEmpty() ? u"all_reduce"_s : collectiveOf(config),
        .nodes = std::max({1, launch.nodes(), int(config.launchOptions.slotsByHost().size()),
                           config.launchOptions.hostFile.isEmpty() ? 1 : 2}),
        .fabric = line.contains(u"NCCL_IB_DISABLE=1") ? Fabric::Tcp : Fabric::InfiniBand};
    if (const QString needed = u"OMPI_MCA_coll_tuned_use_dynamic_rules"_s;
        isMpi && !taken.contains(needed))
        text += u"  %1: 1\n"_s.arg(needed);
    const QString objective = line.contains(u"osu_")
                                  ? (line.contains(u"bw") ? u"mb_per_s"_s : u"avg_latency_us"_s)
                                  : (line.contains(u"IMB-") ? u"avg_time_us"_s : u"busbw_oop"_s);
    const auto sizeOf = [&](const char16_t *key) {
        const YamlNode *node = launch.test().find(key);
        return node ? parseSize(node->text).value_or(0) : 0;
    };
    const bool hasRange = sizeOf(u"minbytes") > 0 && sizeOf(u"minbytes") < sizeOf(u"maxbytes");
    return text + u'\n' + starterKnobs(answers, taken)
           + u"\noptimization:\n  objective: %1\n  max_runs: 60\n"_s.arg(
               line.contains(u"osu_latency") ? u"latency_us"_s : objective)
           + (hasRange ? guardedScore() : QString());
}

} // namespace ringside
