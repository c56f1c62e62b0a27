#include "tuning/session/likeness.h"

#include "base/shell.h"
#include "tuning/analysis/workload_runs.h"

namespace ringside {
namespace {

/// Says whether a key only affects how many runs are made, when and from which folder, and not what
/// a run measures. A key that is not listed counts as a change, which is the safe choice for a new
/// key.
bool leavesRunsAlike(const QString &key)
{
    static const QRegularExpression harmless(
        uR"(^(output\.\w+|scan\.parallel|batch\.(system|queue|account|time_limit|flags)|slurm\.(allocation|job_id|partition|account|time_limit|parallel|flags))"
        uR"(|test_config\.(timeout|test_dir|launcher_path|work_dir|hostfile|network_gbps))"
        uR"(|optimization\.(method|max_(runs|time|iterations|initial_failures|slowdown)|(baseline|repeat|validation)_runs)"
        uR"(|n_initial_points|early_stopping_patience|seed|warm_start|first_run|force_all_collectives|start_check))$)"_s);
    return harmless.match(key).hasMatch()
           || (key.startsWith(u"fixed_env_vars.") && isSecretName(key.section(u'.', 1)));
}

/// Says whether two host lists have the same slot counts. A new allocation brings other hosts,
/// which is no change as long as they hold the same numbers of ranks.
bool haveSameShape(const LauncherOptions &first, const LauncherOptions &second)
{
    return std::ranges::is_permutation(first.slotsByHost().values(), second.slotsByHost().values());
}

/// Returns the members that decide the value of a run. Comparing these, and not the text, means
/// that spelling out a default counts as no change.
auto measurementOf(const Config &config)
{
    const LauncherOptions &launcher = config.launchOptions;
    const SizeScore &score = config.scoring.sizes;
    return std::tie(
        config.benchmark.command, config.benchmark.library, config.fixed, config.place.setup,
        config.launcher, launcher.processes, launcher.bindTo, launcher.oobInterface,
        launcher.btlInterface, launcher.arguments, launcher.excluded, config.scan.ranksPerNode,
        config.nodes.request.nodes, config.nodes.request.gpusPerNode, config.scoring.objective,
        config.scoring.patterns, score.from, score.to, score.operations, config.search.direction,
        config.search.perSize, config.mayStep, launcher.nodes, launcher.templateWords,
        launcher.container, config.scoring.steps, config.scoring.guard);
}

bool changesRuns(const Session &part, const QString &key, const QString &value)
{
    SessionInfo changed = part.info;
    changed.overrides.insert(key, value);
    const std::optional<Config> before = storedConfig(part.info).config;
    const std::optional<Config> after = storedConfig(changed).config;
    return !before || !after || measurementOf(*before) != measurementOf(*after)
           || !haveSameShape(before->launchOptions, after->launchOptions);
}

} // namespace

QString warmStartOffer(const QString &database, const Overrides &overrides)
{
    QStringList words = {u"ringside"_s, u"tune"_s, u"--config"_s, u"next.yaml"_s};
    for (const auto &[key, value] : overrides.asKeyValueRange())
        words << u"--set"_s << withoutSecrets(key + u'=' + value);
    return Tr::tr("Start a new session with this one as its warm start: %1")
        .arg(u"ringside init --from %1 --output next.yaml && %2"_s.arg(shellQuote(database),
                                                                       shellJoin(words)));
}

Result<void> checkLikeness(std::span<const Session> parts, const Overrides &overrides)
{
    const bool hasResults = std::ranges::any_of(parts, [](const Session &part) {
        return std::ranges::any_of(part.runs, &Run::canBeRanked);
    });
    for (auto entry = overrides.begin(); entry != overrides.end(); ++entry) {
        const QString &key = entry.key();
        // The knobs and the parts can never change, because they are the columns and the sessions
        // of the file.
        const bool changesFile = key.startsWith(u"optimize_params.") || key.startsWith(u"study.")
                                 || key.startsWith(u"constraints.");
        if (changesFile
            || (hasResults && !leavesRunsAlike(key)
                && std::ranges::any_of(
                    parts, [&](const Session &part) { return changesRuns(part, key, *entry); })))
            return fail(
                parts.front().path,
                Tr::tr("With another %1, new runs could not be compared with the stored ones.")
                    .arg(key),
                warmStartOffer(parts.front().path, overrides));
    }
    return {};
}

} // namespace ringside
