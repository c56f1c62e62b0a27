#include "tuning/session/debug_run.h"

#include "base/shell.h"
#include "cluster/probes/node_probe.h"
#include "explain/explanation.h"
#include "explain/log_files.h"
#include "tuning/config/plausibility.h"
#include "tuning/session/benchmark_run.h"

namespace ringside {
namespace {

/// A program of the user's own cannot be told to be brief, so it is ended after this long.
constexpr double LongestOwnProgram = 120;
constexpr qint64 MostDebugBytes = qint64(128) << 20;

QString debugOutputOf(Config config, const Setting &setting, bool showsChoices,
                      const PreparedHost &place, const Allocation &allocation,
                      ProcessOptions options)
{
    config.overlay = overlaid(
        config.overlay, {{u"NCCL_DEBUG"_s, u"INFO"_s},
                         {u"NCCL_DEBUG_SUBSYS"_s,
                          explain::UsefulSubsystems + (showsChoices ? u",TUNING"_s : QString())},
                         {u"NCCL_DEBUG_FILE"_s, std::nullopt}});
    // The sizes stay, because the library connects only what they need. The last flag wins.
    if (!config.benchmark.testName.isEmpty())
        config.benchmark.command << u"-n 2 -w 1"_s.split(u' ');
    else
        options.timeoutSeconds = std::min(options.timeoutSeconds, LongestOwnProgram);
    if (config.scoring.steps)
        config.scoring.steps = {.warmup = 0, .count = 2};
    options.maxOutputBytes = MostDebugBytes;
    const RunDetails details = runBenchmark(config, setting, place, allocation, options, {})
                                   .details.withoutSecrets(config.secrets);
    return details.output + u'\n' + details.errors;
}

explain::LineRules rulesOfUser()
{
    // A mistake in the user's own rules must not keep a session from starting. `explain` reports
    // it.
    return explain::LineRules::load().value_or(explain::LineRules::bundled());
}

} // namespace

bool usesCollectiveLibrary(const Config &config)
{
    const QStringList knobs = config.space.names();
    if (config.benchmark.library)
        return config.benchmark.library != Library::OpenMpi;
    return !knobs.filter(QRegularExpression(u"^[NR]CCL_"_s)).isEmpty()
           || (!collectiveOf(config).isEmpty() && knobs.filter(u"OMPI_MCA_"_s).isEmpty());
}

const explain::Finding *CheckedStart::obstacleTo(const Config &config) const
{
    const auto obstacle =
        std::ranges::find_if(check.findings, [&](const explain::Finding &finding) {
            return finding.isProblem() && finding.stopsSessions
                   && std::ranges::none_of(
                       finding.knobs + finding.variables.keys(),
                       [&](const QString &name) { return config.space.names().contains(name); });
        });
    return obstacle == check.findings.end() ? nullptr : &*obstacle;
}

CheckedStart checkStart(const Config &config, const Setting &setting, const PreparedHost &place,
                        const Allocation &allocation, const ProcessOptions &options)
{
    QString text = debugOutputOf(config, setting, !config.benchmark.testName.isEmpty(), place,
                                 allocation, options);
    if (options.shouldStop() || !(text.contains(u" NCCL INFO ") || text.contains(u" NCCL WARN ")))
        return {};
    text = explain::UntimedMark + u'\n' + text + u'\n'
           + probeNodes(config.launchRequest(setting), place, allocation, options) + u'\n';
    const explain::LineRules rules = rulesOfUser();
    const explain::JobLog log = explain::parseJobLog(text, rules);
    CheckedStart checked{{explain::findingsOf(log, rules), explain::Hardware::of(log)}, text};
    checked.check.setLog(text);
    return checked;
}

Problem stopBecauseOf(const explain::Finding &fault, const QString &database)
{
    const QString path = shellQuote(database);
    return {.cause = Tr::tr("The session stopped before its first run (%1). %2")
                         .arg(fault.rule, fault.cause),
            .fix = QStringList{fault.fix,
                               Tr::tr("For the proof: %1").arg("ringside explain "_L1 + path),
                               Tr::tr("To go on regardless: %1")
                                   .arg(u"ringside tune --resume %1 --ignore-faults"_s.arg(path))}
                       .join(u'\n')};
}

explain::EffectCheck checkEffect(const Config &config, const Setting &setting,
                                 const PreparedHost &place, const Allocation &allocation,
                                 const ProcessOptions &options)
{
    const explain::JobLog log =
        explain::parseJobLog(debugOutputOf(config, setting, true, place, allocation, options),
                             explain::LineRules::bundled());
    return {setting,
            explain::replacementsIn(log, setting,
                                    config.scoring.sizes.operations.empty() ? collectiveOf(config)
                                                                            : QString())};
}

} // namespace ringside
