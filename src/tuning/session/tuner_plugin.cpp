#include "tuning/session/tuner_plugin.h"

#include "base/files.h"
#include "explain/start_check.h"
#include "tuning/config/plausibility.h"
#include "tuning/session/benchmark_run.h"
#include "tuning/session/step_report.h"
#include "tuning/tables/tuner_file.h"

#include <sys/utsname.h>

namespace ringside {
namespace {

// This script takes the file to make, the CPU type that the plugin was built for, the plugin in
// base 64, and its source. The file appears in one step, because a job may have an earlier one
// loaded.
constexpr auto PluginScript = uR"sh(
mkdir -p "${0%/*}" || exit
if [ "$(uname -m)" = "$1" ]; then
    printf %s "$2" | base64 -d > "$0.$$"
else
    printf %s "$3" | cc -std=gnu99 -O2 -shared -fPIC -x c -o "$0.$$" -
fi && mv "$0.$$" "$0"
status=$?
rm -f "$0.$$"
exit $status
)sh";

QString pluginPath(const PreparedHost &place, const QString &folder)
{
    return QDir::cleanPath(u"%1/%2/%3"_s.arg(place.folder, folder, TunerPluginName));
}

QString whyNotLoaded(const StepReport &report, int ranks)
{
    if (report.loaded == 0)
        return Tr::tr("The library did not load the tuner plugin. That takes NCCL 2.21 or later, "
                      "and a working folder that all nodes share.");
    if (report.loaded < ranks)
        return Tr::tr("Only %1 of %2 ranks loaded the tuner plugin. All nodes must share the "
                      "working folder.")
            .arg(report.loaded)
            .arg(ranks);
    return {};
}

/// Says why the two cycles of the probe do not show that the benchmark can be stepped through.
QString whyNotSteppable(const NewRun &probe, const StepReport &report)
{
    if (probe.run.state != RunState::Ok)
        return Tr::tr("A launch with the tuner plugin and -N 2 failed: %1").arg(probe.run.reason);
    if (const QString why = whyNotLoaded(report, probe.workload.ranks); !why.isEmpty())
        return why;
    const QList<qint64> sizes = measuredSizes(probe.rows);
    const auto isPrinted = [&](const auto &call) { return sizes.contains(call.first); };
    const bool hasTwoCycles =
        std::ranges::count_if(
            probe.rows, [&](const Row &row) { return row.size == sizes.value(sizes.size() - 1); })
        == 2;
    const bool isInStep =
        report.steps.size() == 2 && !report.ranksDisagree
        && std::ranges::all_of(report.steps | std::views::values, [&](const auto &calls) {
               return calls.size() >= 2 && std::ranges::all_of(calls, isPrinted);
           });
    return hasTwoCycles && isInStep
               ? QString()
               : Tr::tr("The benchmark's calls do not reach the tuner plugin as one rising row of "
                        "sizes. That takes one data type and operation, and -m 1.");
}

} // namespace

Result<void> installPlugin(const PreparedHost &place, const QString &folder)
{
    utsname own = {};
    uname(&own);
    return readBytes(companionPath(TunerPluginName), 1 << 20)
        .and_then([&](const QByteArray &plugin) {
            return readText(companionPath(TunerSourceName), 1 << 20)
                .and_then([&](const QString &source) {
                    return place.outputOf({u"sh"_s, u"-c"_s, QString::fromUtf16(PluginScript),
                                           pluginPath(place, folder),
                                           QString::fromLatin1(static_cast<char *>(own.machine)),
                                           QString::fromLatin1(plugin.toBase64()), source});
                });
        })
        .map([](const QString &) {})
        .map_error([&](const Problem &problem) {
            return Problem{.cause = Tr::tr("The tuner plugin could not be put into %1: %2")
                                        .arg(place.folder, problem.text())};
        });
}

Variables loadingPlugin(const PreparedHost &place, const QString &folder)
{
    return {{u"NCCL_TUNER_PLUGIN"_s, pluginPath(place, folder)},
            {u"RINGSIDE_TUNER_PROOF"_s, u"-"_s}};
}

Stepping probeStepping(const Config &config, const PreparedHost &place,
                       const Allocation &allocation, const ProcessOptions &options)
{
    if (const Result<void> installed = installPlugin(place, PluginFolder); !installed)
        return {installed.error().cause};
    Config probe = config;
    probe.benchmark.command << u"-n 1 -w 0 -N 2"_s.split(u' ');
    probe.overlay = overlaid(
        loadingPlugin(place, PluginFolder),
        {{u"RINGSIDE_TUNER_STEPS"_s,
          QString(tunerWord(collectiveOf(config), tunerCollectives()) + "/-1,-1,-1/-1,-1,-1"_L1)},
         {u"NCCL_DEBUG"_s, u"INFO"_s},
         {u"NCCL_DEBUG_SUBSYS"_s, u"INIT"_s},
         {u"NCCL_DEBUG_FILE"_s, std::nullopt}});
    // A fixed value of a knob would hide the other values from the plugin.
    for (const QString &knob : config.space.names()) {
        if (TunerChoice::concerns(knob))
            probe.overlay.push_back({knob, std::nullopt});
    }
    const NewRun record = runBenchmark(probe, {}, place, allocation, options, {});
    const QString text = record.details.output + u'\n' + record.details.errors;
    const StepReport report = StepReport::of(text);
    explain::StartCheck log;
    log.setLog(text);
    return {whyNotSteppable(record, report), log.channels, report.usable, report.version >= 3};
}

Result<void> checkTableWasLoaded(const NewRun &record, const Confirmation &confirmation)
{
    if (record.run.state != RunState::Ok || record.setting != confirmation.table
        || !confirmation.loadsPlugin())
        return {};
    const StepReport report = StepReport::of(record.details.output + record.details.errors);
    QString why = whyNotLoaded(report, record.workload.ranks);
    if (why.isEmpty() && report.rules == 0 && !parseTunerFile(confirmation.fileText).rules.empty())
        why = Tr::tr("The plugin found no rule for these ranks and nodes.");
    return why.isEmpty()
               ? Result<void>()
               : fail({}, Tr::tr("The table was not in effect, so nothing is confirmed."), why);
}

} // namespace ringside
