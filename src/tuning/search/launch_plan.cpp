#include "tuning/search/launch_plan.h"

#include "tuning/search/size_table.h"

#include <climits>

namespace ringside {
namespace {

using Floor = SteppedPoint::Floor;

/// Beyond this, a launch would run so long that one crash of the cluster costs too much.
constexpr int MostStepsInALaunch = 256;
/// Where the budget does not allow all settings, this share of it goes to new ones.
constexpr double ExploringShare = 0.7;

/// Adds the leaders among these curves at each size, as far as they are near the best.
void addLeaders(const Sweep &sweep, std::vector<std::size_t> curves, std::size_t most,
                PointSet &leaders)
{
    for (std::size_t size = 0; size < sweep.sizes.size() && !curves.empty(); ++size) {
        const auto timeOf = [&](std::size_t curve) {
            const double time = sweep.curves[curve].times[size];
            return std::isnan(time) ? HUGE_VAL : time;
        };
        std::ranges::stable_sort(curves, {}, timeOf);
        // Until something has been repeated, the noise is only a guess.
        const double reach = sweep.repeats < 4 ? 0.25 : std::max(0.03, 4 * sweep.noise[size]);
        const double limit =
            std::min(timeOf(curves.front()), sweep.defaults ? timeOf(*sweep.defaults) : HUGE_VAL)
            + reach;
        for (const std::size_t curve : curves | std::views::take(most)) {
            if (timeOf(curve) < limit)
                leaders.insert(sweep.curves[curve].point);
        }
    }
}

} // namespace

LaunchPlan::LaunchPlan(const Space &space, const SearchOptions &options, Trials trials,
                       int affordable)
    : m_space(space), m_options(options), m_trials(trials), m_affordable(affordable)
{
    for (const SteppedPoint &step : options.steps)
        m_wanted.push_back(m_steps[step.point] = &step);
    countLaunches();
    const auto searched = int(std::ranges::count(trials, Phase::Search, &Trial::phase));
    m_room = std::max(0, std::min(affordable - std::min(m_defaultsLeft, affordable / 2),
                                  options.maxIterations.value_or(INT_MAX) - searched));

    Random(options.seed).shuffle(m_wanted);
    std::ranges::stable_partition(m_wanted, [&](const SteppedPoint *step) {
        return std::ranges::count(options.hints, step->point, &Hint::point) > 0;
    });
    const double share = options.method == Method::Grid ? 1 : ExploringShare;
    m_wanted.resize(std::min(m_wanted.size(), std::size_t(std::ceil(share * (searched + m_room)))));
}

void LaunchPlan::countLaunches()
{
    std::map<qint64, std::vector<const Trial *>> launches;
    m_defaultsLeft = m_options.baselineRuns.value_or(UsualDefaultsLaunches);
    for (const Trial &trial : m_trials) {
        m_defaultsLeft -= trial.phase == Phase::Baseline && m_defaultsLeft > 0 ? 1 : 0;
        if (trial.phase == Phase::Search && m_steps.contains(trial.point))
            launches[trial.launch].push_back(&trial);
    }
    for (const std::vector<const Trial *> &own : launches | std::views::values) {
        bool hasNews = false;
        for (const Trial *trial : own)
            hasNews = ++m_runs[trial->point] == 1 || hasNews;
        ++(hasNews ? m_firstLaunches : m_repeatLaunches);
        const SteppedPoint &first = *m_steps.at(own.front()->point);
        if (std::ranges::none_of(own, [](const Trial *trial) { return trial->value.has_value(); }))
            ++m_lostLaunches[{first.group, first.floor == Floor::Needed}];
    }
}

LaunchPlan::Steps LaunchPlan::untried() const
{
    Steps steps = m_wanted;
    std::erase_if(steps, [&](const SteppedPoint *step) {
        const auto lost = m_lostLaunches.find({step->group, step->floor == Floor::Needed});
        return m_runs.contains(step->point) || (lost != m_lostLaunches.end() && lost->second >= 3);
    });
    // A floor that the hardware cannot build fails the whole launch, so those come last.
    std::ranges::stable_partition(
        steps, [](const SteppedPoint *step) { return step->floor != Floor::Needed; });
    return steps;
}

LaunchPlan::Steps LaunchPlan::contenders() const
{
    Sweep sweep = Sweep::of(m_trials);
    sweep.weigh(Reliability(m_trials, m_options.direction));
    // A table keeps to one group, and is made both without a floor and with one.
    std::map<std::pair<int, Floor>, std::vector<std::size_t>> tables;
    for (std::size_t curve = 0; curve < sweep.curves.size(); ++curve) {
        const auto step = m_steps.find(sweep.curves[curve].point);
        for (const Floor without : {Floor::Needed, Floor::Harmful}) {
            if (step != m_steps.end() && step->second->floor != without)
                tables[{step->second->group, without}].push_back(curve);
        }
    }
    PointSet leaders;
    for (const std::vector<std::size_t> &curves : tables | std::views::values)
        addLeaders(sweep, curves, m_repeatLaunches == 0 ? 5 : 3, leaders);
    Steps steps;
    for (const Point &point : leaders)
        steps.push_back(m_steps.at(point));
    std::ranges::stable_sort(steps, {},
                             [&](const SteppedPoint *step) { return m_runs.at(step->point); });
    return steps;
}

LaunchPlan::Steps LaunchPlan::sharingOne(const Steps &steps) const
{
    Steps shared;
    Floor floor = Floor::Harmless;
    for (const SteppedPoint *step : steps) {
        if (step->group != steps.front()->group
            || std::ssize(shared) >= std::min(m_room, MostStepsInALaunch)
            || (floor != Floor::Harmless && step->floor != Floor::Harmless && step->floor != floor))
            continue;
        floor = step->floor == Floor::Harmless ? floor : step->floor;
        shared.push_back(step);
    }
    return shared;
}

int LaunchPlan::repeatsLeft() const
{
    // Whoever turns early stopping off wants the whole budget spent.
    if (m_options.patience == 0
        && (m_options.maxRuns || m_options.maxIterations || m_options.maxSeconds))
        return std::min(m_room, 1);
    const auto groups = int(std::ranges::max(m_options.steps, {}, &SteppedPoint::group).group + 1);
    return std::max(0, std::clamp(4 - m_firstLaunches, 1, 2) + 2 * (groups - 1) - m_repeatLaunches);
}

std::vector<Point> LaunchPlan::next() const
{
    Steps steps = untried();
    const bool isOver = m_room == 0 || (steps.empty() && repeatsLeft() == 0);
    // The defaults are spread between the other launches, so that one slow spell cannot spoil all.
    const bool followsSteps = !m_trials.empty() && m_trials.back().phase == Phase::Search;
    const bool hasDefaults = std::ranges::count(m_trials, Phase::Baseline, &Trial::phase) > 0;
    const bool isDefaultsTurn = followsSteps && (!hasDefaults || m_repeatLaunches > 0);
    if (!isOver && !(isDefaultsTurn && m_defaultsLeft > 0)) {
        // Beside new settings, the contenders show how this launch stands to the earlier ones.
        std::ranges::copy(contenders(), std::back_inserter(steps));
        steps = sharingOne(steps);
    } else {
        steps.clear();
    }
    if (steps.empty())
        return std::vector(m_defaultsLeft > 0 && m_affordable > 0 ? 1 : 0, m_space.defaults());
    std::vector<Point> points;
    std::ranges::transform(steps, std::back_inserter(points), &SteppedPoint::point);
    Random(m_options.seed, m_trials.size()).shuffle(points);
    return points;
}

int LaunchPlan::runsLeft() const
{
    const auto each = m_runs.empty() ? std::ssize(m_wanted) / 2 : std::ssize(contenders());
    return int(std::min<qint64>(m_room, std::ssize(untried()) + repeatsLeft() * each))
           + std::min(m_defaultsLeft, m_affordable);
}

} // namespace ringside
