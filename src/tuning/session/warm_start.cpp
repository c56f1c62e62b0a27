#include "tuning/session/warm_start.h"

#include "tuning/analysis/rulings.h"
#include "tuning/analysis/run_view.h"
#include "tuning/tables/size_plan.h"

namespace ringside {
namespace {

constexpr std::size_t MostRunsOfASource = 1000;

/// The sources of a study's other parts are numbered from here, after those of warm_start.
constexpr int FirstNeighbourSource = 1000;

/// Returns the settings of a plan's table. The merit of each is the number of sizes that it won.
std::vector<PriorRun> tableWinners(const SizePlan &plan, int source)
{
    std::vector<PriorRun> runs;
    for (const std::size_t curve : std::set(plan.table.begin(), plan.table.end()))
        runs.push_back(
            {source, plan.settings[curve], double(std::ranges::count(plan.table, curve))});
    return runs;
}

double distanceBetween(const StudyPart &first, const StudyPart &second)
{
    return std::abs(std::log2((first.nodes + 1e-9) / (second.nodes + 1e-9)))
           + (first.collective == second.collective ? 0 : 4)
           + (first.dataType == second.dataType ? 0 : 0.5);
}

std::vector<PriorRun> priorRunsOf(const ReviewPtr &review, const Config &config, int source)
{
    if (config.search.perSize) {
        if (const Result<SizePlan> plan = SizePlan::of(review))
            return tableWinners(*plan, source);
    }
    const RunView own = RunView::of(review);
    const RunView view = own.measured({config.scoring.objective}).value_or(own);
    const std::vector<double> good = view.goodValues();
    const QStringList knobs = config.space.names();
    if (good.size() < 2
        || std::ranges::none_of(view.session().info.knobs,
                                [&](const QString &name) { return knobs.contains(name); }))
        return {};
    const bool logarithmic = std::ranges::min(good) > 0;
    const Direction direction =
        view.metric() == config.scoring.objective ? config.search.direction : view.direction();

    std::vector<PriorRun> runs;
    for (std::size_t row = 0; row < view.rows.size();
         row += 1 + view.rows.size() / MostRunsOfASource) {
        const Run &run = view.run(int(row));
        if (!run.isFinished() || run.setAside || run.state == RunState::LaunchError)
            continue;
        PriorRun &prior = runs.emplace_back(PriorRun{source, view.session().setting(run)});
        if (const double value = view.value(int(row)); !std::isnan(value))
            prior.merit = (direction == Direction::Maximise ? 1 : -1)
                          * (logarithmic ? std::log(value) : value);
    }
    return runs;
}

} // namespace

Result<Inheritance> gatherInheritance(const Config &config, QStringList &remarks,
                                      const std::function<Result<QString>(const QString &)> &fetch)
{
    Inheritance inheritance;
    std::vector<PriorRun> &all = inheritance.runs;
    int source = 0;
    for (const QString &given : config.warmStart) {
        const QString besideConfig = QFileInfo(config.path).dir().filePath(given);
        const QString path =
            QFile::exists(given) || !QFile::exists(besideConfig) ? given : besideConfig;
        const auto sessions = (fetch ? fetch(path) : path).and_then([](const QString &local) {
            return reviewFile(local);
        });
        if (!sessions)
            return fail(sessions.error());
        const std::size_t before = all.size();
        for (const ReviewPtr &review : *sessions | std::views::join) {
            std::ranges::move(priorRunsOf(review, config, source++), std::back_inserter(all));
            addRulings(inheritance.rulings, review->history.rulings);
        }
        remarks
            << (all.size() > before
                    ? Tr::tr("Warm start: %n run(s) of %1 guide the search.", nullptr,
                             qsizetype(all.size() - before))
                    : Tr::tr(
                          "Warm start: %1 is not used, because it has no results for these knobs."))
                   .arg(given);
    }
    // Rulings on the defaults are dropped, because the new session's defaults may be different. So
    // are rulings on knobs that it does not have.
    std::erase_if(inheritance.rulings, [knobs = config.space.names()](const Ruling &ruling) {
        return ruling.isExact
               || std::ranges::any_of(ruling.values.keys(),
                                      [&](const QString &name) { return !knobs.contains(name); });
    });
    return inheritance;
}

std::vector<PriorRun> neighbourRuns(const Session &part, std::span<const Session> earlier)
{
    const std::optional<Config> config = storedConfig(part.info).config;
    if (!config || config->parts.empty() || config->confirmation)
        return {};
    std::multimap<double, const Session *> nearest;
    for (const Session &other : earlier) {
        const auto index = std::size_t(other.info.overrides.value(PartKey).toInt());
        if (other.info.status == SessionStatus::Completed && index < config->parts.size())
            nearest.emplace(distanceBetween(config->parts[config->partIndex], config->parts[index]),
                            &other);
    }
    std::vector<PriorRun> runs;
    for (int source = FirstNeighbourSource;
         const Session *other : nearest | std::views::values | std::views::take(2))
        std::ranges::move(priorRunsOf(reviewSession(*other).back(), *config, source++),
                          std::back_inserter(runs));
    return runs;
}

std::vector<Hint> hintsFor(const Space &space, const std::vector<PriorRun> &runs)
{
    std::vector<Hint> hints;
    for (const PriorRun &run : runs) {
        Hint hint{run.source, {}, run.merit};
        for (const Knob &knob : space.knobs()) {
            if (const auto coordinate = run.setting.contains(knob.name)
                                            ? knob.nearestCoordinate(run.setting[knob.name])
                                            : Unset)
                hint.point.push_back(*coordinate);
        }
        if (hint.point.size() == space.dimensions())
            hints.push_back(std::move(hint));
    }
    return hints;
}

} // namespace ringside
