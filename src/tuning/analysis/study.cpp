#include "tuning/analysis/study.h"

#include "base/quantity.h"
#include "tuning/analysis/by_size.h"
#include "tuning/config/plausibility.h"
#include "tuning/search/gain.h"
#include "tuning/store/results_file.h"
#include "tuning/store/rulings.h"

#include <QSet>

namespace ringside {
namespace {

/// With more different numbers than this, a knob is taken to be a range.
constexpr qsizetype MostCategories = 64;

/// From the values that it had.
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

// These two go run by run, not knob by knob, which in a large session is kinder to the cache.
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

/// One for each run, or nothing if a run lies outside the space.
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

void addRun(Study &study, const Run &run, Point point)
{
    const bool blameless = run.setAside && run.state != RunState::Ok;
    if (!run.isFinished() || blameless) {
        study.spent.runs += run.isFinished() ? 1 : 0;
        study.spent.seconds += run.seconds;
        return;
    }
    const bool isRuledOut =
        !study.rulings.empty()
        && std::ranges::any_of(study.rulings,
                               [setting = study.session.setting(run)](const Ruling &ruling) {
                                   return ruling.covers(setting);
                               });
    study.trials.push_back({.point = std::move(point),
                            .phase = run.phase,
                            .value = run.canBeRanked() ? run.value : std::nullopt,
                            .wrongResults = run.hasWrongResults() || isRuledOut,
                            .launchError = run.state == RunState::LaunchError,
                            .seconds = run.seconds + run.overheadSeconds});
    study.trialRunIds.push_back(run.id);
}

void describeSetUp(Study &study)
{
    const Session &session = study.session;
    if (study.config) {
        study.fixed = study.config->fixed;
        const BenchmarkConfig &benchmark = study.config->benchmark;
        const QString program = benchmark.command.value(1) == u"trace"
                                    ? benchmark.command.value(benchmark.command.indexOf(u"--") + 1)
                                    : benchmark.command.first();
        study.workload =
            Workload::configured(benchmark.testName.isEmpty() ? program : benchmark.testName,
                                 study.config->launcher.processes.value_or(0), {}, {}, {});
        study.adoptWorkload(study.workload);
    }
    if (session.runs.empty())
        return;
    const auto good = std::ranges::find_if(session.runs, &Run::canBeRanked);
    const Run &run = good == session.runs.end() ? session.runs.front() : *good;
    if (const Workload &seen = session.workloads[run.workload]; seen != Workload())
        study.adoptWorkload(seen);
    study.sample = readDetails(session, run.id).value_or(RunDetails());
    study.sample.output.clear();
    study.sample.errors.clear();
    study.sample.library = session.info.overrides.value(LibraryKey, study.sample.library);
    if (!study.config) {
        std::ranges::copy_if(
            study.sample.environment, std::back_inserter(study.fixed),
            [&](const Variable &variable) { return !session.info.knobs.contains(variable.name); });
    }
}

/// The first release maximised every metric that it did not know, times among them.
void correctDirection(Study &study)
{
    SessionInfo &info = study.session.info;
    Direction right = info.direction;
    if (info.origin == Origin::Imported)
        right = directionByName(info.objective).value_or(right);
    else if (info.origin == Origin::Tuned && study.config
             && study.config->scoring.objective == info.objective)
        right = study.config->search.direction;
    study.wasMisdirected = right != info.direction && info.origin == Origin::Tuned;
    if (std::exchange(info.direction, right) != right)
        info.winner.reset();
}

/// A workload whose tables lack the session's objective is ranked by one that they have.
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
    part.info.objective = usualObjective(available, false);
    part.info.direction = naturalDirection(part.info.objective);
    for (Run &run : part.runs) {
        if (const double value = part.exactMetric(run, part.info.objective); !std::isnan(value))
            run.value = value;
    }
}

} // namespace

ConfigReading storedConfig(const SessionInfo &info, const QString &home)
{
    Overrides overrides = info.overrides;
    overrides.insert(StoredDirectionKey, directionNames.name(info.direction));
    ConfigReading reading = parseConfig(info.configText, info.configPath, overrides, home);
    if (reading.config)
        reading.config->search.look = info.look;
    return reading;
}

Study Study::of(Session session)
{
    Study study{.session = std::move(session)};
    std::optional<std::vector<Point>> points;
    if (!study.session.info.configText.isEmpty())
        study.config = storedConfig(study.session.info).config;
    correctDirection(study);
    study.rulings = rulingsOf(study.session);
    addRulings(study.rulings, study.session.rulings);
    if (study.config) {
        study.space = study.config->space;
        points = pointsOf(study.session, study.space);
        study.fitsConfig = points.has_value();
    }
    if (!points) {
        study.space = inferSpace(study.session);
        points = pointsOf(study.session, study.space);
    }
    study.trials.reserve(study.session.runs.size());
    for (std::size_t i = 0; points && i < points->size(); ++i)
        addRun(study, study.session.runs[i], std::move((*points)[i]));
    describeSetUp(study);
    examineSizes(study);
    return study;
}

void Study::addLastRun(const Point &point)
{
    addRun(*this, session.runs.back(), point);
}

void Study::adoptWorkload(const Workload &seen)
{
    const QString named = workload.collective;
    workload = seen;
    // Old tables do not name their collective, and one that is guessed may be wrong.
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

Setting Study::setting(const Point &point) const
{
    const auto trial = std::ranges::find(trials, point, &Trial::point);
    return session.setting(*session.find(trialRunIds.at(trial - trials.begin())));
}

Variables Study::variables(const Setting &setting) const
{
    return combineVariables(fixed, session.info.knobs, setting);
}

Reliability Study::reliability() const
{
    return {trials, session.info.direction,
            session.info.origin == Origin::Tuned ? Reliability::Order::AsRun
                                                 : Reliability::Order::Unknown};
}

std::vector<Study> studiesOf(Session session)
{
    std::vector<Study> studies;
    if (session.info.origin != Origin::Imported || session.runs.empty()) {
        studies.push_back(Study::of(std::move(session)));
        return studies;
    }
    addRulings(session.rulings, rulingsOf(session));
    std::map<int, std::vector<Run>> runsByWorkload;
    for (Run &run : std::exchange(session.runs, {}))
        runsByWorkload[run.workload].push_back(std::move(run));
    for (auto &[workload, runs] : runsByWorkload) {
        Session part = session;
        part.runs = std::move(runs);
        ensureObjective(part);
        studies.push_back(Study::of(std::move(part)));
    }
    std::ranges::stable_sort(studies, {}, [](const Study &study) {
        const Workload &workload = study.workload;
        return std::tuple(std::ranges::any_of(study.session.runs, &Run::canBeRanked)
                              || workload.maxBytes > 0,
                          workload.ranks, workload.nodes, study.session.runs.size(),
                          workload.collective, workload.maxBytes);
    });
    return studies;
}

QString usualObjective(const QStringList &metrics, bool hasSeveralSizes)
{
    if (hasSeveralSizes && metrics.contains(u"avg_busbw"))
        return u"avg_busbw"_s;
    for (const QString &name :
         QStringList{u"busbw_oop"_s, u"busbw_ip"_s, u"mb_per_s"_s} + tableMetrics()) {
        if (metrics.contains(name))
            return name;
    }
    return metrics.value(0, u"busbw_oop"_s);
}

} // namespace ringside
