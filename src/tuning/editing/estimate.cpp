#include "tuning/editing/estimate.h"

#include "base/format.h"
#include "base/language.h"
#include "cluster/launchers/launcher.h"
#include "store/results_file.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/config/plausibility.h"
#include "tuning/search/sampler.h"

namespace ringside {
namespace {

constexpr qsizetype MostSessionsRead = 10;
constexpr int MostSettingsCounted = 5000;

std::optional<RunTime> runTimeIn(const Session &session, const Config &config)
{
    const std::optional<Config> own = storedConfig(session.info).config;
    const auto program = [](const Config &one) {
        return one.benchmark.command.first().section(u'/', -1);
    };
    double seconds = 0;
    for (const Run &run : session.runs)
        seconds += run.seconds + run.overheadSeconds;
    if (!own || program(*own) != program(config)
        || std::ranges::none_of(session.runs, &Run::canBeRanked))
        return std::nullopt;
    return RunTime{seconds / double(session.runs.size()), QFileInfo(session.path).dir().dirName()};
}

int gpuCount(const Config &config)
{
    const QStringList &words = config.benchmark.command;
    const bool onCpus = libraryOf(config, config.space.names()) == Library::OpenMpi
                        || std::ranges::all_of(config.space.names(), [](const QString &name) {
                               return name.startsWith(u"OMPI_");
                           });
    const QList<int> counts = config.launchOptions.slotsByHost().values();
    const int ranks = config.launchOptions.processes.value_or(
        !config.launcher->startsRanksOnOtherNodes()
            ? 1
            : std::accumulate(counts.begin(), counts.end(), 0));
    return onCpus || collectiveOf(config).isEmpty()
               ? 0
               : ranks
                     * (words.contains(u"-g") ? words.value(words.lastIndexOf(u"-g") + 1).toShort()
                                              : 1);
}

} // namespace

std::optional<RunTime> earlierRunTime(const Config &config)
{
    const QDir work(config.workFolder);
    const QDir sessions(work.filePath(config.output.folder));
    QStringList paths;
    for (const QString &name :
         sessions.entryList({u"run_*"_s}, QDir::Dirs, QDir::Name | QDir::Reversed)
             .mid(0, MostSessionsRead))
        paths << sessions.filePath(name);
    for (const QString &path : paths + config.warmStart) {
        for (const Session &session :
             readSessions(databaseAt(work.filePath(path))).value_or(std::vector<Session>())) {
            if (std::optional<RunTime> time = runTimeIn(session, config))
                return time;
        }
    }
    return std::nullopt;
}

Estimate estimateOf(const Config &config, const std::optional<RunTime> &earlier)
{
    const Space &space = config.space;
    Estimate estimate{.settings = space.combinations(), .isWorstCase = !earlier};
    const bool gridIsWhole = std::ranges::all_of(space.knobs(), [](const Knob &knob) {
        return double(knob.levels(10).size()) == knob.valueCount();
    });
    const auto legal = gridIsWhole && estimate.settings <= 10 * MostSettingsCounted
                           ? std::ssize(space.grid(MostSettingsCounted))
                           : 0;
    estimate.countsIllegal = legal == 0 && space.hasConditions();
    estimate.settings = legal > 0 ? double(legal) : estimate.settings;

    const double each = earlier ? earlier->seconds : config.benchmark.timeoutSeconds;
    const double limit = config.search.maxSeconds.value_or(std::numeric_limits<double>::infinity());
    SearchOptions options = config.search;
    if (earlier && options.maxSeconds)
        options.maxRuns = int(std::clamp<double>(limit / std::max(each, 1e-3), 1,
                                                 options.maxRuns.value_or(1'000'000)));
    if (legal > 0 && !options.perSize && legal < Planner(space, options, {}).allotment().search)
        options.maxIterations = int(legal);
    if (const int runs = Planner(space, options, {}).runsLeft(); runs <= 1'000'000)
        estimate.runs = runs;
    estimate.seconds = std::min(limit, each * estimate.runs.value_or(1'000'000));
    // Every part of a study has the whole budget, on its own number of nodes.
    const int parts = std::max(1, int(config.parts.size()));
    double scale = config.parts.empty() ? 1 : 0;
    for (const StudyPart &part : config.parts)
        scale += part.nodes > 0 ? double(part.nodes) / config.parts[config.partIndex].nodes : 1;
    if (const int gpus = gpuCount(config); gpus > 0)
        estimate.gpuHours = gpus * scale * estimate.seconds / 3600;
    estimate.seconds *= double(parts) / config.nodes.parallel;
    if (estimate.runs)
        *estimate.runs *= parts;

    const Point first = propose({space, config.search, {}}).value_or(space.defaults());
    estimate.command =
        config.launchRequest(space.setting(first)).invocation(LaunchSite::here()).pasteable();
    return estimate;
}

std::vector<std::pair<QString, QString>> Estimate::figures() const
{
    const auto bounded = [](bool isBound, const QString &text) {
        return isBound ? u"≤ "_s + text : text;
    };
    const QString size =
        std::isinf(settings)
            ? u"∞"_s
            : bounded(countsIllegal, settings < 1e9 ? formatCount(qint64(settings))
                                                    : shownLocale().toString(settings, 'e', 1));
    return {{Tr::tr("Settings"), size},
            {Tr::tr("Runs"), runs ? bounded(true, formatCount(*runs)) : Tr::tr("by time")},
            {Tr::tr("Time"), bounded(isWorstCase, formatWholeDuration(seconds))},
            {Tr::tr("GPU-hours"), bounded(isWorstCase && gpuHours, formatNumber(gpuHours))}};
}

} // namespace ringside
