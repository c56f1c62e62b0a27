#include "tuning/config/plausibility.h"

#include "base/format.h"
#include "tuning/search/planner.h"

namespace ringside {
namespace {

class Plausibility
{
public:
    Plausibility(const Config &config, const std::vector<Knob> &knobs, const YamlNode &root,
                 ConfigIssues &issues)
        : m_config(config), m_root(root), m_issues(issues), m_collective(collectiveOf(config))
    {
        std::ranges::transform(knobs, std::back_inserter(m_names), &Knob::name);
        m_library = libraryOf(config, m_names);
    }

    void checkKnob(const Knob &knob)
    {
        const KnownVariable *known = catalogue().find(knob.name);
        if (!known)
            return;
        // A study gets no warning, because each of its parts leaves out the knobs that do not suit
        // it.
        if (const QString reason = whyItCannotMatter(*known);
            !reason.isEmpty() && m_config.parts.empty()) {
            m_issues.warn(knob.line, Tr::tr("%1 cannot matter here: %2.").arg(knob.name, reason),
                          Tr::tr("Remove it, so that no run is spent on it."));
            m_issues.all.back().repair = {.path = {u"optimize_params"_s, knob.name}};
            return;
        }
        const QString &needed = known->requiredVariable;
        if (!needed.isEmpty() && !m_names.contains(needed) && !isOn(needed)
            && !m_config.launchOptions.arguments.join(u' ').contains(needed.section(u'_', 2))) {
            m_issues.warn(knob.line, Tr::tr("%1 is ignored unless %2 is 1.").arg(knob.name, needed),
                          Tr::tr("Add it to fixed_env_vars."));
            m_issues.all.back().repair = {{}, u"1"_s, {u"fixed_env_vars"_s, needed}};
        }
        if (known->isUnsafe)
            m_issues.warn(knob.line,
                          Tr::tr("%1 changes rules of ordering or safety. A value that wins here "
                                 "may hang your job.")
                              .arg(knob.name),
                          Tr::tr("Remove it."));
        if (knob.name == u"NCCL_PROTO" && fixedValue(u"FI_PROVIDER"_s) == u"efa")
            m_issues.warn(knob.line,
                          Tr::tr("On EFA, NCCL_PROTO overrides a guard of the plugin, so LL and "
                                 "LL128 may corrupt data."),
                          Tr::tr("Remove it."));
        if (known->corrupts && checkingIsOff()) {
            m_issues.warn(knob.line,
                          Tr::tr("%1 can corrupt data, and result checking is off, so a "
                                 "corrupting setting could win.")
                              .arg(knob.name),
                          Tr::tr("Set check_iters to 1, and pass no -c 0."));
            if (m_root.find(u"test_config") && m_root.find(u"test_config")->find(u"check_iters"))
                m_issues.all.back().repair = {{}, u"1"_s, {u"test_config"_s, u"check_iters"_s}};
        }
        for (const QString &value : m_config.parts.empty() ? knob.values : QStringList()) {
            if (const QString reason = whyItCannotRun(knob.name, value); !reason.isEmpty())
                m_issues.warn(
                    knob.line, reason,
                    Tr::tr("Remove that value: its runs would fail, or silently use another."));
        }
    }

    bool cannotMatter(const QString &name) const
    {
        static const QRegularExpression ofOneCollective(
            uR"(^OMPI_MCA_coll_tuned_(\w+?)_algorithm)"_s);
        if (const KnownVariable *known = catalogue().find(name))
            return !whyItCannotMatter(*known).isEmpty();
        const KnownVariable *parent = catalogue().find(ofOneCollective.match(name).captured());
        return parent && !whyItCannotMatter(*parent).isEmpty();
    }

    QString whyItCannotRun(const QString &name, const QString &value) const
    {
        const bool isForTwo = value == u"two_proc"
                              || (name.endsWith(u"_alltoall_algorithm") && value == u"5")
                              || (name.endsWith(u"_allgather_algorithm") && value == u"6");
        if (isForTwo && name.startsWith(u"OMPI_")
            && m_config.launchOptions.processes.value_or(2) != 2)
            return Tr::tr("The algorithm %1 is for two ranks only.").arg(value);
        if (name != u"NCCL_ALGO")
            return {};
        const bool gathers = m_collective == u"all_gather" || m_collective == u"reduce_scatter";
        const bool reducesAll = m_collective == u"all_reduce";
        const QMap<QString, bool> works = {{u"tree"_s, reducesAll},
                                           {u"collnetchain"_s, reducesAll},
                                           {u"nvlstree"_s, reducesAll},
                                           {u"pat"_s, gathers},
                                           {u"collnetdirect"_s, reducesAll || gathers},
                                           {u"nvls"_s, reducesAll || gathers}};
        if (m_library == Library::Rccl && value.startsWith(u"nvls", Qt::CaseInsensitive))
            return Tr::tr("RCCL has no %1.").arg(value);
        if (!m_collective.isEmpty() && !works.value(value.toLower(), true))
            return Tr::tr("%1 cannot use the algorithm %2.").arg(m_collective, value);
        if (m_config.runsOnOneNode()
            && value.contains(QRegularExpression(u"(?i)^(nvlstree|collnet)"_s)))
            return Tr::tr("%1 needs two nodes or more.").arg(value);
        return {};
    }

    void checkSlots()
    {
        const LauncherOptions &launcher = m_config.launchOptions;
        const QList<int> counts = launcher.slotsByHost().values();
        const int total = std::accumulate(counts.begin(), counts.end(), 0);
        const bool allowed =
            launcher.arguments.join(u' ').contains(u"oversubscribe", Qt::CaseInsensitive);
        if (counts.isEmpty() || counts.contains(0) || allowed
            || launcher.processes.value_or(0) <= total)
            return;
        m_issues.warn(lineOf(u"test_config", u"num_processes"),
                      Tr::tr("%1 ranks do not fit the %2 slots of mpi_hosts.")
                          .arg(*launcher.processes)
                          .arg(total),
                      Tr::tr("Lower num_processes to %1, or add hosts.").arg(total));
        m_issues.all.back().repair = {
            {}, QString::number(total), {u"test_config"_s, u"num_processes"_s}};
    }

    void checkGpusByTask()
    {
        const QString flags = m_config.launchOptions.arguments.join(u' ');
        if (!m_collective.isEmpty() && fixedValue(u"NCCL_TESTS_DEVICE"_s).isEmpty()
            && flags.contains(
                QRegularExpression(u"--gpus-per-task[= ]1\\b|gpu-affinity=per-task"_s)))
            m_issues.warn(
                lineOf(u"test_config", u"launcher_args"),
                Tr::tr(
                    "Each rank sees one GPU, but the benchmark picks its GPU by the local rank."),
                Tr::tr("Give the GPUs by node, as with --gpus-per-node, or set NCCL_TESTS_DEVICE "
                       "to 0."));
    }

    void checkGrid()
    {
        constexpr int mostCounted = 5000;
        if (m_config.search.method != Method::Grid || m_config.space.dimensions() == 0
            || !(m_config.search.maxRuns || m_config.search.maxIterations))
            return;
        const int planned = Planner(m_config.space, m_config.search, {}).allotment().search;
        const auto points = std::ssize(m_config.space.grid(mostCounted));
        if (points > planned || (points == 0 && planned < mostCounted)) {
            m_issues.warn(
                lineOf(u"optimization", u"method"),
                Tr::tr("The grid has %1 settings, and the budget leaves room for %2, so it is only "
                       "sampled.")
                    .arg(points == 0 ? Tr::tr("more than %1").arg(formatCount(mostCounted))
                                     : formatCount(points),
                         formatCount(planned)),
                Tr::tr("Raise the budget, list fewer values, or use method: bayesian."));
        }
    }

private:
    qint64 lineOf(QStringView section, QStringView key) const
    {
        const YamlNode *parent = m_root.find(section);
        const YamlNode *node = parent ? parent->find(key) : nullptr;
        return node ? node->line : (parent ? parent->line : 1);
    }

    QString fixedValue(const QString &name) const
    {
        const auto fixed = std::ranges::find(m_config.fixed, name, &Variable::name);
        return fixed == m_config.fixed.end() ? QString()
                                             : fixed->value.value_or(QString()).toLower();
    }

    bool isOn(const QString &name) const
    {
        return QStringList{u"1"_s, u"true"_s}.contains(fixedValue(name));
    }

    bool usesLibfabric() const
    {
        static const QRegularExpression plugin(u"libfabric|^ofi$"_s);
        return !m_names.contains(u"NCCL_NET")
               && (fixedValue(u"NCCL_NET"_s).contains(plugin)
                   || fixedValue(u"FI_PROVIDER"_s) == u"efa");
    }

    bool checkingIsOff() const
    {
        const QStringList &words = m_config.benchmark.command;
        const qsizetype flag = std::max(words.lastIndexOf(u"-c"), words.lastIndexOf(u"--check"));
        return !m_collective.isEmpty() && flag > 0 && words.value(flag + 1) == u"0";
    }

    QString whyItCannotMatter(const KnownVariable &known) const
    {
        const QStringList readers = {Tr::tr("only NCCL on NVIDIA GPUs reads it"),
                                     Tr::tr("only RCCL reads it"),
                                     Tr::tr("only Open MPI reads it")};
        const bool isMpi = known.library == Library::OpenMpi;
        if (isMpi ? !m_config.launcher->startsOpenMpi() : m_library && !known.isReadBy(*m_library))
            return known.library ? readers[int(*known.library)]
                                 : Tr::tr("only NCCL and RCCL read it");
        if (known.transport && m_config.runsOnOneNode())
            return known.transport == Transport::Verbs
                       ? Tr::tr("on one node, nothing goes over InfiniBand")
                       : Tr::tr("on one node, nothing goes over the network");
        if (known.transport == Transport::Verbs && isOn(u"NCCL_IB_DISABLE"_s)
            && !m_names.contains(u"NCCL_IB_DISABLE"))
            return Tr::tr("NCCL_IB_DISABLE turns InfiniBand off");
        if (known.transport && known.transport != Transport::Network && usesLibfabric())
            return Tr::tr("libfabric carries the traffic");
        if (!m_collective.isEmpty() && !known.collectives.isEmpty()
            && !known.collectives.contains(m_collective))
            return Tr::tr("%1 does not use it").arg(m_collective);
        return {};
    }

    const Config &m_config;
    const YamlNode &m_root;
    ConfigIssues &m_issues;
    QString m_collective;
    QStringList m_names;
    std::optional<Library> m_library;
};

} // namespace

void checkPlausibility(const Config &config, const std::vector<Knob> &knobs, const YamlNode &root,
                       ConfigIssues &issues)
{
    Plausibility checks(config, knobs, root, issues);
    for (const Knob &knob : knobs)
        checks.checkKnob(knob);
    checks.checkSlots();
    checks.checkGpusByTask();
    checks.checkGrid();
}

std::optional<Library> libraryOf(const Config &config, const QStringList &knobs)
{
    if (config.benchmark.library)
        return config.benchmark.library;
    // Paths and fixed variables are better evidence than knobs, which may be the mistake.
    QString evidence = config.benchmark.command.value(0);
    for (const Variable &variable : config.fixed)
        evidence += u' ' + variable.name + u'=' + variable.value.value_or(QString());
    static const QRegularExpression amd(uR"((?i:rccl|rocm)|\b(HSA|ROCR|HIP)_)"_s);
    static const QRegularExpression nvidia(uR"(nccl-tests|/cuda)"_s);
    if (evidence.contains(amd))
        return Library::Rccl;
    if (evidence.contains(nvidia))
        return Library::Nccl;
    return knobs.filter(u"RCCL_"_s).isEmpty() ? std::nullopt : std::optional(Library::Rccl);
}

QString collectiveOf(const Config &config)
{
    static const QRegularExpression program(uR"((?:^|/)(\w+?)_perf(?:_mpi|\.py)?$)"_s);
    return program.match(config.benchmark.command.value(0)).captured(1);
}

QStringList knownCollectives()
{
    return u"all_reduce all_gather reduce_scatter broadcast reduce alltoall alltoallv sendrecv gather scatter hypercube"_s
        .split(u' ');
}

bool cannotMatter(const Config &config, const std::vector<Knob> &knobs, const Knob &knob)
{
    ConfigIssues unused;
    return Plausibility(config, knobs, {}, unused).cannotMatter(knob.name);
}

QStringList impossibleValues(const Config &config, const std::vector<Knob> &knobs, const Knob &knob)
{
    ConfigIssues unused;
    const YamlNode root;
    const Plausibility checks(config, knobs, root, unused);
    QStringList values = knob.values;
    values.removeIf(
        [&](const QString &value) { return checks.whyItCannotRun(knob.name, value).isEmpty(); });
    return values;
}

} // namespace ringside
