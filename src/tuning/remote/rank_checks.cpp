#include "tuning/remote/rank_checks.h"

#include "tuning/session/tuner_plugin.h"

namespace ringside {
namespace {

using Grade = Checkup::Outcome;

QStringList hostsOf(const std::vector<RankReport> &ranks,
                    const std::function<bool(const RankReport &)> &wanted)
{
    QStringList hosts;
    for (const RankReport &rank : ranks | std::views::filter(wanted))
        hosts << rank.host;
    hosts.removeDuplicates();
    return hosts;
}

/// Returns what is wrong with the variables that the ranks had, or an empty string.
QString strayVariable(const Config &config, const std::vector<RankReport> &ranks,
                      const Setting &setting)
{
    for (const Variable &variable : config.variables(setting)) {
        // torchrun fills this one in where it is unset.
        if (!variable.value && variable.name == u"OMP_NUM_THREADS"
            && config.launcher->runsOnEachNode())
            continue;
        // A launcher puts its own folders in front of a search path.
        const QStringList hosts = hostsOf(ranks, [&](const RankReport &rank) {
            const QString value = rank.variables.value(variable.name);
            if (!variable.value || !rank.variables.contains(variable.name))
                return variable.value.has_value() != rank.variables.contains(variable.name);
            return variable.name.endsWith(u"PATH") ? !value.contains(*variable.value)
                                                   : value != *variable.value;
        });
        if (!hosts.isEmpty())
            return (variable.value ? Tr::tr("%1 did not arrive as it was set on %2.")
                                   : Tr::tr("%1 should be unset, but is set on %2."))
                .arg(variable.name, hosts.join(", "_L1));
    }
    return {};
}

Remark variablesLost(const QString &detail)
{
    return {Grade::Failed, detail,
            Tr::tr("Look for a wrapper or start-up file that changes it, and for an --export "
                   "among launcher_args.")};
}

} // namespace

Remark failed(const Problem &problem, const QString &otherwise)
{
    return {Grade::Failed, Problem{problem.file, problem.line, problem.cause}.text(),
            problem.fix.isEmpty() ? otherwise : problem.fix};
}

Setting tellingSetting(const Space &space)
{
    Random random(1);
    Setting fullest;
    for (int attempt = 0; attempt < 30; ++attempt) {
        if (const std::optional<Point> point = space.draw(random, {});
            point && space.setting(*point).size() > fullest.size())
            fullest = space.setting(*point);
    }
    return fullest;
}

Remark RankChecks::launcher() const
{
    const Launcher *expected = m_config.launcher;
    if (expected == &directLauncher())
        return {Grade::Passed, Tr::tr("None: the program is run directly.")};
    LaunchRequest request = m_config.launchRequest({});
    const bool isInside =
        request.options.container
        && (expected->runsOnEachNode() || (m_config.usesPyxis() && expected != &srunLauncher()));
    if (isInside || expected->versionFlag().isEmpty())
        return {Grade::Passed, Tr::tr("The next check tries it.")};
    request.options.container.reset();
    const QString own =
        request.options.program.isEmpty() ? expected->name() : request.options.program;
    const QString program =
        expected->runsOnEachNode() ? own : request.invocation(m_place.site).words.first();
    const Result<QString> version = m_place.outputOf({program, expected->versionFlag()});
    if (!version)
        return failed(version.error(),
                      Tr::tr("Load its module under setup, or give launcher_path."));
    const QString detail =
        expected->runsOnEachNode()
            ? program
            : u"%1: %2"_s.arg(
                  program,
                  version->section(u'\n', 0, version->startsWith(u"HYDRA") ? 1 : 0).simplified());
    const Launcher *kind = launcherWithVersion(*version);
    if (!kind)
        return {Grade::Warning, detail,
                Tr::tr("Check that it takes the flags of %1.").arg(expected->name())};
    if (kind != expected)
        // MPICH and Intel MPI share most flags, so one often works in place of the other.
        return {
            QSet{kind->name(), expected->name()} == QSet{u"mpich"_s, u"intel"_s} ? Grade::Warning
                                                                                 : Grade::Failed,
            Tr::tr("This is not a launcher of the kind %1. %2").arg(expected->name(), detail),
            Tr::tr("Write launcher: %1, or name another with launcher_path.").arg(kind->name())};
    return {Grade::Passed, detail};
}

Remark RankChecks::launch()
{
    const auto ranks = probeRanks(m_config.launchRequest({}), m_place, *m_allocation, m_options());
    if (!ranks)
        return failed(ranks.error(),
                      Tr::tr("ringside tune --dry-run shows the command to try by hand."));
    m_ranks = *ranks;
    const QStringList hosts = hostsOf(m_ranks, [](const RankReport &) { return true; });
    const QString detail =
        Tr::tr("%n rank(s) on %1.", nullptr, std::ssize(m_ranks)).arg(hosts.join(", "_L1));
    const bool isLaunched = m_config.launcher->startsRanksOnOtherNodes();
    if (m_ranks.empty()
        || (isLaunched && std::ssize(m_ranks) < m_config.launchOptions.processes.value_or(0)))
        return {Grade::Failed, Tr::tr("Only %n rank(s) answered.", nullptr, std::ssize(m_ranks)),
                Tr::tr("Check num_processes and launcher_args.")};
    if (const QString stray = strayVariable(m_config, m_ranks, {}); !stray.isEmpty())
        return variablesLost(stray);
    const qsizetype expected = m_allocation->isJob() ? m_allocation->nodes().size()
                                                     : m_config.launchOptions.slotsByHost().size();
    if (isLaunched && hosts.size() < expected)
        return {Grade::Warning, detail + u' ' + Tr::tr("The config has %1 hosts.").arg(expected),
                Tr::tr("Raise num_processes, or lower the slots of each host.")};
    return {Grade::Passed, detail};
}

Remark RankChecks::container() const
{
    // An image may have a folder of the same name, so only a new file proves that one is
    // mounted.
    const QString mark = u"%1/%2/mounted-%3"_s.arg(m_place.site.folder, PluginFolder)
                             .arg(QCoreApplication::applicationPid());
    if (const Result<void> written = m_place.write(mark, {}); !written)
        return failed(written.error());
    const auto tidy = qScopeGuard([&] { m_place.outputOf({u"rm"_s, mark}); });
    const LaunchRequest request = m_config.launchRequest({});
    QStringList paths = {mark};
    for (const QString &mount : mountsOf(request, m_place.site))
        paths << mount.section(u':', mount.contains(u':') ? 1 : 0, 1);
    for (const auto &[name, value] : request.variables) {
        if (name.startsWith(u"NCCL_TUNER_") && value.value_or(QString()).startsWith(u'/'))
            paths << *value;
    }
    const auto ranks = probeRanks(request, m_place, *m_allocation, m_options(), paths);
    if (!ranks)
        return failed(ranks.error());
    for (const RankReport &rank : *ranks) {
        if (!rank.missingPaths.isEmpty())
            return {Grade::Failed,
                    Tr::tr("On %1, the container lacks %2.")
                        .arg(rank.host, rank.missingPaths.join(", "_L1)),
                    Tr::tr("Check mounts, and that all nodes share the working folder.")};
    }
    return {
        Grade::Passed,
        Tr::tr("Every rank sees the mounts and the working folder, where plugin and table go.")};
}

Remark RankChecks::benchmark() const
{
    const QString &program = m_config.benchmark.command.first();
    if (const QStringList hosts =
            hostsOf(m_ranks, [](const RankReport &rank) { return !rank.hasBenchmark; });
        !hosts.isEmpty())
        return {Grade::Failed,
                Tr::tr("%1 is missing or not executable on %2.").arg(program, hosts.join(", "_L1)),
                Tr::tr("Put it on a file system that all hosts share, and check test_dir and "
                       "work_dir.")};
    for (const RankReport &rank : m_ranks) {
        if (!rank.missingLibraries.isEmpty())
            return {Grade::Failed,
                    Tr::tr("On %1 it cannot find %2.")
                        .arg(rank.host, rank.missingLibraries.join(", "_L1)),
                    Tr::tr("Add its folder to LD_LIBRARY_PATH in fixed_env_vars.")};
    }
    return {Grade::Passed, Tr::tr("%1, with its libraries.").arg(program)};
}

Remark RankChecks::knobs() const
{
    const Setting setting = tellingSetting(m_config.space);
    const auto ranks =
        probeRanks(m_config.launchRequest(setting), m_place, *m_allocation, m_options());
    if (!ranks)
        return failed(ranks.error(),
                      Tr::tr("A value of a knob stops the launcher. Check optimize_params."));
    if (const QString stray = strayVariable(m_config, *ranks, setting);
        !stray.isEmpty() || ranks->size() != m_ranks.size())
        return variablesLost(stray.isEmpty()
                                 ? Tr::tr("Only %n rank(s) answered.", nullptr, std::ssize(*ranks))
                                 : stray);
    return {Grade::Passed,
            Tr::tr("%n knob(s) arrived unchanged at each of %1.", nullptr, setting.size())
                .arg(Tr::tr("%n rank(s)", nullptr, std::ssize(*ranks)))};
}

} // namespace ringside
