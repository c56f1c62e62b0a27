#include "tuning/analysis/workload_runs.h"

#include "base/quantity.h"
#include "store/results_file.h"
#include "tuning/analysis/by_size.h"
#include "tuning/analysis/rulings.h"
#include "tuning/config/plausibility.h"
#include "tuning/search/gain.h"

#include "tuning/config/table_choices.h"
#include <QSet>

namespace ringside {
namespace {

/// A knob with more different numbers than this is taken to be a range.
constexpr qsizetype MostCategories = 64;

/// Works out a knob's type from the values that it had.
void inferType(Knob &knob)
{
    std::vector<double> numbers;
    for (const QString &value : std::as_const(knob.values)) {
        if (const std::optional<double> number = parseNumber(value))
            numbers.push_back(*number);
    }
    knob.ordered = std::ssize(numbers) == knob.values.size();
    knob.allowsUnset = knob.allowsUnset || knob.values.isEmpty();
    if (knob.ordered && knob.values.size() > MostCategories) {
        knob.type = KnobType::Real;
        knob.low = std::ranges::min(numbers);
        knob.high = std::ranges::max(numbers);
        knob.values.clear();
    }
}

// This function and pointsOf() go run by run, not knob by knob, because that uses the CPU's cache
// better in a large session.
Space inferSpace(const Session &session)
{
    std::vector<Knob> knobs;
    for (const QString &name : session.info.knobs)
        knobs.push_back({.name = name});
    std::vector<QSet<QString>> seen(knobs.size());
    for (const Run &run : session.runs) {
        for (qsizetype column = 0; column < std::ssize(knobs); ++column) {
            if (const QString &value = run.knob(column); value.isNull()) {
                knobs[column].allowsUnset = knobs[column].allowsUnset || run.phase == Phase::Search;
            } else if (!seen[column].contains(value)) {
                seen[column].insert(value);
                knobs[column].values.append(value);
            }
        }
    }
    std::ranges::for_each(knobs, inferType);
    return Space::create(std::move(knobs)).value_or(Space());
}

/// Returns a point for each run, or nothing if a run lies outside the space.
std::optional<std::vector<Point>> pointsOf(const Session &session, const Space &space)
{
    const QStringList names = space.names();
    std::vector<qsizetype> places;
    std::vector<QHash<QString, double>> known;
    for (const QString &name : session.info.knobs) {
        if (places.emplace_back(names.indexOf(name)) < 0)
            return std::nullopt;
        QHash<QString, double> &own = known.emplace_back();
        for (double index = 0; const QString &value : space.knobs()[places.back()].values)
            own.insert(value, index++);
    }
    std::vector<Point> points;
    points.reserve(session.runs.size());
    for (const Run &run : session.runs) {
        Point &point = points.emplace_back(space.defaults());
        for (qsizetype column = 0; column < std::ssize(places); ++column) {
            const QString &text = run.knob(column);
            if (text.isNull())
                continue;
            const auto found = known[column].constFind(text);
            const std::optional<double> coordinate =
                found != known[column].cend() ? *found
                                              : space.knobs()[places[column]].coordinate(text);
            if (!coordinate)
                return std::nullopt;
            point[places[column]] = *coordinate;
        }
    }
    return points;
}

/// Takes out the search run of a setting if it was ended early, and says whether it was. It has
/// only the first steps, so beside a whole run it would look like a stall.
bool dropShortRun(WorkloadRuns &history, const Point &point, const Run &whole)
{
    const auto first = std::ranges::find(history.trials, point, &Trial::point);
    if (first == history.trials.end() || first->phase != Phase::Search || !first->value)
        return false;
    const Session &session = history.session;
    const auto id = history.trialRunIds.begin() + (first - history.trials.begin());
    if (!(session.exactMetric(*session.find(*id), StepsCounted)
          < session.exactMetric(whole, StepsCounted)))
        return false;
    ++history.spent.runs;
    history.spent.seconds += first->seconds;
    history.trials.erase(first);
    history.trialRunIds.erase(id);
    return true;
}

void addRun(WorkloadRuns &history, const Run &run, Point point)
{
    const bool blameless = run.setAside && run.state != RunState::Ok;
    if (!run.isFinished() || blameless) {
        history.spent.runs += run.isFinished() ? 1 : 0;
        history.spent.seconds += run.seconds;
        return;
    }
    using enum WorkloadRuns::Unknown;
    const bool isUnknown = run.phase == Phase::Unknown;
    if (isUnknown && history.unknown != All && !(history.unknown == Baseline && isDefaults(point)))
        return;
    const Phase standIn = history.unknown == Baseline ? Phase::Baseline : Phase::Search;
    const bool isRuledOut =
        !history.rulings.empty()
        && std::ranges::any_of(history.rulings,
                               [setting = history.session.setting(run)](const Ruling &ruling) {
                                   return ruling.covers(setting);
                               });
    const bool replacesShortRun = history.config && history.config->scoring.steps
                                  && run.phase == Phase::Repeat
                                  && dropShortRun(history, point, run);
    history.trials.push_back({.point = std::move(point),
                              .phase = isUnknown || replacesShortRun ? standIn : run.phase,
                              .value = run.canBeRanked() ? run.value : std::nullopt,
                              .wrongResults = run.hasWrongResults() || isRuledOut,
                              .launchError = run.state == RunState::LaunchError,
                              .seconds = run.seconds + run.overheadSeconds,
                              .launch = history.sharesLaunches() ? run.startedMs : 0});
    history.trialRunIds.push_back(run.id);
}

WorkloadRuns::Unknown roleOfUnknown(const Session &session)
{
    using enum WorkloadRuns::Unknown;
    const auto isUnknown = [](const Run &run) { return run.phase == Phase::Unknown; };
    if (session.info.origin != Origin::Imported || std::ranges::none_of(session.runs, isUnknown))
        return None;
    if (std::ranges::all_of(session.runs, isUnknown))
        return All;
    const bool hasDefaults = std::ranges::any_of(session.runs, [&](const Run &run) {
        return !isUnknown(run) && std::ranges::all_of(run.knobValues, &QString::isNull);
    });
    return hasDefaults ? LeftOut : Baseline;
}

void describeSetUp(WorkloadRuns &history)
{
    const Session &session = history.session;
    if (history.config) {
        history.fixed = history.config->fixed;
        const BenchmarkConfig &benchmark = history.config->benchmark;
        const QString program = benchmark.command.value(1) == u"trace"
                                    ? benchmark.command.value(benchmark.command.indexOf(u"--") + 1)
                                    : benchmark.command.first();
        history.workload =
            Workload::configured(benchmark.testName.isEmpty() ? program : benchmark.testName,
                                 history.config->launchOptions.processes.value_or(0), {}, {}, {});
        history.adoptWorkload(history.workload);
    }
    if (session.runs.empty())
        return;
    const auto good = std::ranges::find_if(session.runs, &Run::canBeRanked);
    const Run &run = good == session.runs.end() ? session.runs.front() : *good;
    if (const Workload &seen = session.workloads[run.workload]; seen != Workload())
        history.adoptWorkload(seen);
    history.sample = readDetails(session, run.id).value_or(RunDetails());
    history.sample.output.clear();
    history.sample.errors.clear();
    history.sample.library = session.info.overrides.value(LibraryKey, history.sample.library);
    if (!history.config)
        history.fixed = fixedVariablesOf(session.info, history.sample);
}

/// Corrects the stored direction, because the first release maximised every metric that it did not
/// know, including times.
void correctDirection(WorkloadRuns &history)
{
    SessionInfo &info = history.session.info;
    Direction right = info.direction;
    if (info.origin == Origin::Imported)
        right = directionByName(info.objective).value_or(right);
    else if (info.origin == Origin::Tuned && history.config
             && history.config->scoring.objective == info.objective)
        right = history.config->search.direction;
    history.wasMisdirected = right != info.direction && info.origin == Origin::Tuned;
    if (std::exchange(info.direction, right) != right)
        info.winner.reset();
}

/// Makes a workload whose runs lack the session's objective rank by a metric that they have.
void ensureObjective(Session &part)
{
    const auto good = std::ranges::find(part.runs, RunState::Ok, &Run::state);
    if (good == part.runs.end() || std::ranges::any_of(part.runs, &Run::canBeRanked))
        return;
    QStringList available;
    for (qsizetype i = 0; i < part.metrics.size(); ++i) {
        if (!std::isnan(good->metric(i)))
            available.append(part.metrics[i]);
    }
    part.info.objective = usualObjective(available, part.workloads[good->workload].sizeCount > 1);
    part.info.direction = naturalDirection(part.info.objective);
    for (Run &run : part.runs) {
        if (const double value = part.exactMetric(run, part.info.objective); !std::isnan(value))
            run.value = value;
    }
}

} // namespace

Variables fixedVariablesOf(const SessionInfo &info, const RunDetails &details)
{
    Variables fixed;
    std::ranges::copy_if(
        details.environment, std::back_inserter(fixed), [&](const Variable &variable) {
            return !info.knobs.contains(variable.name) && info.isVariable(variable.name)
                   && !(info.origin == Origin::Imported && onlyAffectsLogging(variable.name));
        });
    return fixed;
}

ConfigReading storedConfig(const SessionInfo &info, const QString &home)
{
    Overrides overrides = info.overrides;
    overrides.insert(StoredDirectionKey, directionNames.name(info.direction));
    ConfigReading reading = parseConfig(info.configText, info.configPath, overrides, home);
    if (reading.config)
        reading.config->search.look = info.look;
    return reading;
}

WorkloadRuns WorkloadRuns::of(Session session)
{
    WorkloadRuns history{.session = std::move(session)};
    std::optional<std::vector<Point>> points;
    if (!history.session.info.configText.isEmpty())
        history.config = storedConfig(history.session.info).config;
    correctDirection(history);
    history.rulings = rulingsOf(history.session);
    addRulings(history.rulings, history.session.rulings);
    if (history.config) {
        history.space = history.config->space;
        points = pointsOf(history.session, history.space);
        history.fitsConfig = points.has_value();
    }
    if (!points) {
        history.space = inferSpace(history.session);
        points = pointsOf(history.session, history.space);
    }
    history.unknown = roleOfUnknown(history.session);
    history.trials.reserve(history.session.runs.size());
    for (std::size_t i = 0; points && i < points->size(); ++i)
        addRun(history, history.session.runs[i], std::move((*points)[i]));
    describeSetUp(history);
    examineSizes(history);
    return history;
}

void WorkloadRuns::addLastRun(const Point &point)
{
    addRun(*this, session.runs.back(), point);
}

void WorkloadRuns::adoptWorkload(const Workload &seen)
{
    const QString named = workload.collective;
    workload = seen;
    // Old benchmarks do not print their collective, and a guess may be wrong, so the config's name
    // wins.
    const bool isNamed =
        config && !collectiveOf(*config).isEmpty() && config->scoring.sizes.operations.empty();
    if (seen.collective.isEmpty() || isNamed)
        workload.collective = isNamed ? collectiveOf(*config) : named;
    if (!config || config->parts.empty())
        return;
    const StudyPart &part = config->parts[config->partIndex];
    workload.nodes = part.nodes > 0 ? part.nodes : workload.nodes;
    workload.dataType = part.dataType.isEmpty() ? workload.dataType : part.dataType;
}

Setting WorkloadRuns::setting(const Point &point) const
{
    const auto trial = std::ranges::find(trials, point, &Trial::point);
    return session.setting(*session.find(trialRunIds.at(trial - trials.begin())));
}

Variables WorkloadRuns::variables(const Setting &setting) const
{
    QStringList knobs = session.info.knobs;
    knobs.removeIf([&](const QString &knob) { return !session.info.isVariable(knob); });
    Variables own = combineVariables(fixed, knobs, setting);
    if (config)
        own = config->keepingInherited(own);
    return config && !config->runsOnOneNode() && workload.nodes != 1
               ? overlaid(own, makingTunedCount(setting))
               : own;
}

int WorkloadRuns::launches() const
{
    std::set<qint64> starts;
    for (const Run &run : session.runs)
        starts.insert(sharesLaunches() ? run.startedMs : run.id);
    return int(starts.size());
}

Reliability WorkloadRuns::reliability() const
{
    return {trials, session.info.direction,
            session.info.origin == Origin::Tuned ? Reliability::Order::AsRun
                                                 : Reliability::Order::Unknown};
}

std::vector<WorkloadRuns> runsByWorkload(Session session)
{
    std::vector<WorkloadRuns> histories;
    if (session.info.origin != Origin::Imported || session.runs.empty()) {
        histories.push_back(WorkloadRuns::of(std::move(session)));
        return histories;
    }
    addRulings(session.rulings, rulingsOf(session));
    std::map<int, std::vector<Run>> runsByWorkload;
    for (Run &run : std::exchange(session.runs, {}))
        runsByWorkload[run.workload].push_back(std::move(run));
    for (auto &[workload, runs] : runsByWorkload) {
        Session part = session;
        part.runs = std::move(runs);
        ensureObjective(part);
        histories.push_back(WorkloadRuns::of(std::move(part)));
    }
    std::ranges::stable_sort(histories, {}, [](const WorkloadRuns &history) {
        const Workload &workload = history.workload;
        return std::tuple(
            std::ranges::any_of(history.session.runs, &Run::canBeRanked) || workload.maxBytes > 0,
            workload.ranks, workload.nodes, history.session.runs.size(),
            workload.collective == u"all_reduce", workload.collective,
            workload.dataType == u"float", workload.reduction == u"sum", workload.maxBytes);
    });
    return histories;
}

QString usualObjective(const QStringList &metrics, bool hasSeveralSizes)
{
    const QStringList overSizes = hasSeveralSizes ? geomeanMetrics() : QStringList();
    for (const QString &name :
         overSizes + QStringList{u"busbw_oop"_s, u"busbw_ip"_s, u"mb_per_s"_s} + tableMetrics()) {
        if (metrics.contains(name))
            return name;
    }
    return metrics.value(0, u"busbw_oop"_s);
}

} // namespace ringside
