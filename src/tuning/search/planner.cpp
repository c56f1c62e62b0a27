#include "tuning/search/planner.h"

#include "base/statistics.h"
#include "tuning/search/choice.h"

#include "tuning/search/launch_plan.h"
#include <algorithm>
#include <bit>

namespace ringside {
namespace {

constexpr int Unlimited = 100'000'000;
constexpr int MostTrims = 3;
/// This many extra pairs may be run in place of pairs that failed or were outliers.
constexpr int SparePairs = 3;
/// A setting that fails one run in four passes this many pairs without a failure in 2 % of
/// sessions.
constexpr int MostUsualPairs = 14;
/// This many usable pairs measure a gain well enough. The rest are there to find failures and
/// stalls.
constexpr int PairsForAGain = 7;
/// Settling whose fault the failures and stalls are may take this many times the planned pairs.
constexpr int SettlingFactor = 3;
/// In a space of at most this many settings, no setting has a similar one that would show that its
/// run was unlucky.
constexpr int SmallSpace = 12;
/// A search run that has this much less merit than the defaults may have met a slow cluster.
constexpr double SuspiciousLoss = 0.25;

int countPhase(Trials trials, Phase phase)
{
    return int(std::ranges::count(trials, phase, &Trial::phase));
}

Trials upToLastSearchRun(Trials trials)
{
    while (!trials.empty() && trials.back().phase != Phase::Search
           && trials.back().phase != Phase::Baseline && trials.back().phase != Phase::Control)
        trials = trials.first(trials.size() - 1);
    return trials;
}

double secondsOf(Trials trials)
{
    double seconds = 0;
    for (const Trial &trial : trials)
        seconds += trial.seconds;
    return seconds;
}

} // namespace

// Only the settings of the later phases are looked up, so a setting with just one search run gets
// no tally.
Planner::Planner(const Space &space, const SearchOptions &options, Trials trials, Spent spent)
    : m_space(space), m_options(options), m_trials(trials),
      m_searchTrials(upToLastSearchRun(trials)), m_spent(spent),
      m_tallies(
          tallyRepeats(trials, [](const Trial &trial) { return trial.phase != Phase::Search; })),
      m_allotment(allot())
{
}

int Planner::count(Phase phase) const
{
    return countPhase(m_trials, phase);
}

std::optional<double> Planner::secondsPerRun() const
{
    return m_trials.empty() ? std::nullopt
                            : std::optional(secondsOf(m_trials) / double(m_trials.size()));
}

int Planner::runsAffordable(Trials trials) const
{
    double runs = m_options.maxRuns.value_or(Unlimited) - m_spent.runs - int(trials.size());
    if (m_options.maxSeconds) {
        const double left = *m_options.maxSeconds - m_spent.seconds - secondsOf(trials);
        const double each = trials.empty() ? 0 : 1.05 * secondsOf(trials) / double(trials.size());
        runs = std::min(runs, left / std::max(each, 1e-6));
    }
    return int(std::max(runs, 0.0));
}

Allotment Planner::allot() const
{
    // Only the search's runs count, so that the plan no longer changes once the search has ended.
    const int total =
        std::min(Unlimited, runsAffordable(m_searchTrials) + int(m_searchTrials.size()));
    const bool hasBudget = m_options.maxRuns || m_options.maxSeconds;
    Allotment plan;
    plan.baseline =
        std::min(m_options.baselineRuns.value_or(std::clamp(total / (m_options.perSize ? 10 : 4),
                                                            m_options.perSize ? 2 : 1, 3)),
                 std::max(0, total - 1));

    if (!m_options.steps.empty())
        plan.baseline = m_options.baselineRuns.value_or(UsualDefaultsLaunches);

    const int runsPerPair = plan.baseline > 0 ? 2 : 1;
    const int rest = total - plan.baseline;
    const int usualPairs = m_options.validationRuns.value_or(
        m_options.perSize ? 0
                          : std::max(std::clamp((total + 3) / 7, 2, PairsForAGain),
                                     std::min((total - 12) / 4, MostUsualPairs)));
    plan.validationPairs =
        std::min(usualPairs, (rest - std::min(rest, std::max(1, rest / 4))) / runsPerPair);

    int searchable = rest - runsPerPair * plan.validationPairs;
    // A grid is meant to be run whole. Without a budget, the other methods get the legacy tool's 50
    // runs.
    const int usual = hasBudget || m_options.method == Method::Grid ? Unlimited : 50;
    plan.search = std::min(searchable, m_options.maxIterations.value_or(usual));
    if (m_options.method == Method::Grid) {
        if (const auto points = std::ssize(m_space.grid(std::min(plan.search, MostGridPoints)));
            points > 0) {
            plan.search = int(points);
            searchable = std::max(searchable, plan.search);
        }
    }
    // A table search makes its own repeats, and a table is confirmed by a session of its own.
    const bool wantsRepeats = (hasBudget && !m_options.perSize) || plan.validationPairs > 0;
    const int usualRepeats = plan.validationPairs > 0 ? std::clamp(plan.search / 6, 3, 12)
                                                      : std::clamp(plan.search / 25, 1, 12);
    plan.repeats = std::min(m_options.repeatRuns.value_or(wantsRepeats ? usualRepeats : 0),
                            m_options.repeatRuns ? std::max(0, searchable - 1) : searchable / 4);
    if (m_options.method != Method::Grid || plan.search == searchable)
        plan.search = std::min(plan.search, searchable - plan.repeats);
    else
        plan.repeats = std::min(plan.repeats, searchable - plan.search);
    return plan;
}

bool Planner::hasBaseline() const
{
    const auto tally = m_tallies.find(m_space.defaults());
    return count(Phase::Baseline) > 0 && tally != m_tallies.end() && !tally->second.values.empty()
           && !tally->second.wrongResults;
}

bool Planner::needsBaseline() const
{
    // Defaults that failed twice are not tried a third time, because some set-ups need their knobs.
    const int runs = count(Phase::Baseline);
    return runs < m_allotment.baseline && (runs < 2 || hasBaseline());
}

int Planner::validationCost() const
{
    return m_allotment.validationPairs * (needsBaseline() || hasBaseline() ? 2 : 1);
}

int Planner::runsLeft() const
{
    if (!m_options.fixedPlan.empty())
        return std::max(0, int(m_options.fixedPlan.size()) - int(m_trials.size()));
    if (!m_options.steps.empty())
        return LaunchPlan(m_space, m_options, m_trials, runsAffordable(m_trials)).runsLeft();
    const Validation validation = currentValidation(m_trials);
    int runs =
        validationCost() - int(validation.winnerRuns.size() + validation.baselineRuns.size());
    if (validation.winner.empty())
        runs += std::max(0, m_allotment.repeats - count(Phase::Repeat) - count(Phase::Trim));
    if (m_trials.size() - m_searchTrials.size()
        <= std::size_t(!m_trials.empty() && m_trials.back().phase == Phase::Check)) {
        runs += needsBaseline() ? m_allotment.baseline - count(Phase::Baseline) : 0;
        runs += std::max(
            0, int(std::min<double>(m_allotment.search,
                                    m_space.combinations()
                                        * (m_options.perSize && m_options.method == Method::Bayesian
                                               ? MostRunsOfASetting
                                               : 1)))
                   - count(Phase::Search));
    }
    return std::clamp(runs, 0, runsAffordable(m_trials));
}

std::optional<Step> Planner::reactToFailures() const
{
    const auto newestFirst = m_trials | std::views::reverse;
    const auto success = std::ranges::find_if(
        newestFirst, [](const Trial &trial) { return trial.value.has_value(); });
    const int streak = int(success - newestFirst.begin());
    const bool neverLaunched =
        streak >= 3 && std::ranges::all_of(m_trials.last(3), &Trial::launchError);
    if (success == newestFirst.end()) {
        // Defaults that fail are strong evidence of a broken set-up. Without a baseline, the space
        // may just have many settings that fail.
        const int limit = m_options.maxInitialFailures.value_or(m_allotment.baseline > 0 ? 6 : 10);
        if (neverLaunched || streak >= limit)
            return Finish{.reason = Stop::NothingWorked, .blameless = streak};
        return std::nullopt;
    }
    if (streak > 0 && m_trials.back().phase == Phase::Check)
        return Finish{.reason = Stop::SetupBroken, .blameless = streak};
    const bool suspicious = neverLaunched || streak >= 5 << std::min(count(Phase::Check), 10);
    if (suspicious && runsAffordable(m_trials) > 0)
        return PlannedRun{success->point, Phase::Check};
    return std::nullopt;
}

bool Planner::stoppedImproving(Trials trials) const
{
    const bool hasBudget = m_options.maxRuns || m_options.maxSeconds;
    const int patience = m_options.patience.value_or(hasBudget || m_options.perSize ? 0 : 15);
    const int lookAround = m_options.method == Method::Bayesian
                               ? initialRuns({m_space, m_options, trials, {}, m_allotment.search})
                               : 0;
    if (patience == 0 || m_options.method == Method::Grid
        || countPhase(trials, Phase::Search) < patience + lookAround)
        return false;
    if (std::ranges::none_of(trials, [](const Trial &trial) { return trial.value.has_value(); }))
        return false;

    const MeritScale scale(trials, m_options.direction);
    Noise noise = measureNoise(tallyBySetting(trials), scale);
    if (noise.degreesOfFreedom < 2) {
        const Geometry geometry(m_space);
        const Surrogate model(geometry, trials, scale, {});
        noise.deviation = model.merit(1) - model.merit(1 - std::sqrt(model.noiseVariance()));
    }
    std::optional<double> record;
    int runsSinceRecord = 0;
    for (const Trial &trial : trials) {
        if (trial.phase != Phase::Search)
            continue;
        ++runsSinceRecord;
        if (trial.value && (!record || scale.merit(*trial.value) > *record + noise.deviation)) {
            record = scale.merit(*trial.value);
            runsSinceRecord = 0;
        }
    }
    return runsSinceRecord >= patience;
}

std::optional<Stop> Planner::endOfSearch(Trials trials) const
{
    const int searched = countPhase(trials, Phase::Search);
    const bool wholeGrid = m_options.method == Method::Grid && !m_space.grid(searched).empty();
    if (wholeGrid)
        return Stop::SpaceUsedUp;
    const int usual = m_options.maxRuns || m_options.maxSeconds || m_options.method == Method::Grid
                          ? Unlimited
                          : 50;
    if (searched >= m_options.maxIterations.value_or(usual))
        return Stop::Iterations;
    const int reserve = searched == 0 ? 0 : m_allotment.repeats + validationCost();
    if (runsAffordable(trials) <= reserve) {
        const int runsUnspent =
            m_options.maxRuns.value_or(Unlimited) - m_spent.runs - int(trials.size());
        return runsUnspent <= reserve ? Stop::Budget : Stop::Time;
    }
    return stoppedImproving(trials) ? std::optional(Stop::NoImprovement) : std::nullopt;
}

Step Planner::next() const
{
    return decide({m_space, m_options, m_trials, {}, m_allotment.search});
}

/// Returns the trials so far, and those under way as if they had given what is usual for their
/// settings.
std::vector<Trial> Planner::imagined(std::span<const PlannedRun> running) const
{
    std::vector<Trial> trials(m_trials.begin(), m_trials.end());
    for (const PlannedRun &run : running) {
        std::vector<double> own;
        std::vector<double> all;
        for (const Trial &trial : m_trials) {
            if (trial.value)
                (trial.point == run.point ? own : all).push_back(*trial.value);
        }
        trials.push_back({.point = run.point,
                          .phase = run.phase,
                          .value = own.empty() && all.empty() ? 1 : median(own.empty() ? all : own),
                          .seconds = secondsPerRun().value_or(0)});
    }
    return trials;
}

std::optional<PlannedRun> Planner::nextBeside(std::span<const PlannedRun> running) const
{
    if (!m_options.steps.empty() || reactToFailures())
        return std::nullopt;
    const std::vector<Trial> trials = imagined(running);
    std::vector<Point> points;
    std::ranges::transform(running, std::back_inserter(points), &PlannedRun::point);
    const Step step = Planner(m_space, m_options, trials, m_spent)
                          .decide({m_space, m_options, m_trials, points, m_allotment.search});
    const auto *next = std::get_if<PlannedRun>(&step);
    // Leaders, the winner and the need for spare pairs are decided by real results alone.
    if (next && next->phase == Phase::Validation
        && std::ssize(currentValidation(trials).winnerRuns) >= m_allotment.validationPairs)
        return std::nullopt;
    const auto stage = [](Phase phase) {
        return phase == Phase::Baseline || phase == Phase::Control
                   ? Phase::Search
                   : (phase == Phase::Trim ? Phase::Repeat : phase);
    };
    if (next && std::ranges::all_of(running, [&](const PlannedRun &run) {
            return stage(run.phase) == stage(next->phase);
        }))
        return *next;
    return std::nullopt;
}

std::optional<PlannedRun> Planner::partnerOfLast(std::span<const PlannedRun> running) const
{
    if (running.back().phase != Phase::Validation || !hasBaseline())
        return std::nullopt;
    const Validation validation = currentValidation(imagined(running));
    if (validation.winnerRuns.size() == validation.baselineRuns.size())
        return std::nullopt;
    return PlannedRun{isDefaults(running.back().point) ? validation.winner : m_space.defaults(),
                      Phase::Validation};
}

std::vector<PlannedRun> Planner::sharedLaunch() const
{
    std::vector<PlannedRun> runs;
    if (m_options.steps.empty())
        return runs;
    for (const Point &point :
         LaunchPlan(m_space, m_options, m_trials, runsAffordable(m_trials) - validationCost())
             .next())
        runs.push_back({point, isDefaults(point) ? Phase::Baseline : Phase::Search});
    return runs;
}

Step Planner::followSteps() const
{
    if (const std::vector<PlannedRun> runs = sharedLaunch(); !runs.empty())
        return runs.front();
    Step step = confirm(Stop::SpaceUsedUp);
    auto *finish = std::get_if<Finish>(&step);
    if (finish && finish->reason == Stop::SpaceUsedUp
        && !LaunchPlan(m_space, m_options, m_trials, runsAffordable(m_trials)).triesAll())
        finish->reason = m_options.maxRuns
                             ? Stop::Budget
                             : (m_options.maxIterations ? Stop::Iterations : Stop::Time);
    return step;
}

Step Planner::decide(const Request &request) const
{
    if (!m_options.steps.empty())
        return followSteps();
    if (std::optional<Step> step = reactToFailures())
        return *step;
    if (!m_options.fixedPlan.empty())
        return followPlan();
    // A table has no validation, so its baseline runs are spread out. One slow spell then cannot
    // spoil them all.
    const bool mayWait =
        m_options.perSize && hasBaseline()
        && double(count(Phase::Search)) * m_allotment.baseline
               < count(Phase::Baseline)
                     * std::min<double>(m_allotment.search, m_space.combinations());
    if (needsBaseline() && !mayWait && runsAffordable(m_trials) > 0)
        return PlannedRun{m_space.defaults(), Phase::Baseline};

    // A search that has ended stays ended, whatever later runs say about time and noise. It goes on
    // only if it has been given more runs.
    std::optional<Stop> stop = endOfSearch(m_searchTrials);
    if (!stop && m_searchTrials.size() < m_trials.size())
        stop = endOfSearch(m_trials);
    if (stop)
        return confirm(*stop);
    if (const auto first = m_space.point(m_options.firstRun);
        first && !isDefaults(*first) && m_space.isLegal(*first) && count(Phase::Search) == 0)
        return PlannedRun{*first, Phase::Search};
    const std::vector<Trial> steady = withoutSpells(request.trials, m_options.direction);
    const std::optional<Point> point =
        propose({request.space, request.options, steady, request.running, request.plannedRuns});
    if (!point)
        return confirm(Stop::SpaceUsedUp);
    return needsControl() ? PlannedRun{m_space.defaults(), Phase::Control}
                          : PlannedRun{*point, Phase::Search};
}

Step Planner::followPlan() const
{
    const std::vector<Point> &plan = m_options.fixedPlan;
    if (m_trials.size() >= plan.size() && m_trials.size() % plan.size() == 0) {
        const Reliability reliability(m_trials, m_options.direction);
        const bool isUnsettled = std::ranges::any_of(
            reliability.troubled() | std::views::values, [](const TrackRecord &record) {
                return !record.isRuledOut
                       && (record.failures.countAgainst || record.stallCost > SuspiciousLoss / 5);
            });
        if (!isUnsettled || m_trials.size() >= SettlingFactor * plan.size())
            return Finish();
    }
    const Point &point = plan[m_trials.size() % plan.size()];
    return PlannedRun{point, isDefaults(point) ? Phase::Baseline : Phase::Repeat};
}

/// Says whether a control run is due. The defaults are run every ten search runs, and sooner after
/// two slow ones.
bool Planner::needsControl() const
{
    // A grid within a cap has no run to spare, and a table spreads its baseline out by itself.
    const bool hasBudget = m_options.maxRuns || m_options.maxSeconds;
    if (m_options.baselineRuns || m_options.perSize || !hasBaseline()
        || (m_options.method == Method::Grid && hasBudget) || m_allotment.search <= SmallSpace)
        return false;
    const auto newestFirst = m_trials | std::views::reverse;
    const auto since = std::ranges::find_if(
                           newestFirst, [](const Trial &trial) { return isDefaults(trial.point); })
                       - newestFirst.begin();
    if (since >= 10 || since < 3 || count(Phase::Control) > count(Phase::Search) / 6)
        return since >= 10;
    const MeritScale scale(m_trials, m_options.direction);
    const double least =
        scale.merit(median(m_tallies.at(m_space.defaults()).values)) - SuspiciousLoss;
    return std::ranges::all_of(m_trials.last(2), [&](const Trial &trial) {
        return trial.value && scale.merit(*trial.value) < least;
    });
}

/// Returns the settings of a small space whose search run failed or was very slow.
std::vector<Point> Planner::settingsInDoubt(Stop reason) const
{
    if (reason != Stop::SpaceUsedUp || count(Phase::Search) > SmallSpace || !hasBaseline()
        || m_allotment.validationPairs == 0 || m_options.repeatRuns)
        return {};
    const MeritScale scale(m_trials, m_options.direction);
    std::vector<double> baseline;
    for (const Trial &trial : m_searchTrials) {
        if (trial.value && isDefaults(trial.point))
            baseline.push_back(scale.merit(*trial.value));
    }
    std::vector<Point> points;
    for (const Trial &trial : m_searchTrials) {
        if (trial.phase != Phase::Search || trial.wrongResults || baseline.empty())
            continue;
        if (!trial.value || scale.merit(*trial.value) < median(baseline) - SuspiciousLoss)
            points.push_back(trial.point);
    }
    return points;
}

std::optional<PlannedRun> Planner::nextRepeat(Stop reason, const Choice &choice) const
{
    const int room = runsAffordable(m_trials) - validationCost();
    const Trials confirming = m_trials.subspan(m_searchTrials.size());
    const std::vector<Point> inDoubt = settingsInDoubt(reason);
    for (const Point &point : inDoubt) {
        if (room > 0 && std::ranges::count(confirming, point, &Trial::point) == 0)
            return PlannedRun{point, Phase::Repeat};
    }
    const int trims = countPhase(confirming, Phase::Trim);
    const int left = std::min(room, m_allotment.repeats + int(inDoubt.size())
                                        - countPhase(confirming, Phase::Repeat) - trims);
    const bool usesWholeBudget = reason == Stop::Budget;
    if (!choice.exists() || !(left > 0 || (usesWholeBudget && room > 0)))
        return std::nullopt;
    const std::optional<Point> leader = choice.untestedLeader();
    // The last run is kept for the trim, unless no leader has been repeated yet.
    const bool trimsNow = !confirming.empty() && (!leader || left == 1);
    if (const auto trim = trimsNow && trims < MostTrims ? choice.untriedTrim() : std::nullopt)
        return PlannedRun{*trim, Phase::Trim};
    if (leader || choice.isInDoubt() || usesWholeBudget)
        return PlannedRun{leader.value_or(choice.mostWorthRepeating()), Phase::Repeat};
    return std::nullopt;
}

Step Planner::confirm(Stop reason) const
{
    if (needsBaseline() && runsAffordable(m_trials) > 0)
        return PlannedRun{m_space.defaults(), Phase::Baseline};
    const Reliability reliability(m_trials, m_options.direction);
    const Validation validation = currentValidation(m_trials);
    if (!validation.winner.empty()) {
        const Tally &tally = m_tallies.at(validation.winner);
        // A winner without the knobs that cannot be exported may get its first runs here, so it may
        // have no value yet.
        const bool works =
            tally.values.empty() ? tally.failures < 2 && !tally.wrongResults : tally.isEligible();
        if (works && !reliability.of(validation.winner).isRuledOut)
            return validate(reason, validation.winner, reliability);
    }

    // Winners that keep failing their validation must not keep the session going for ever.
    const bool mayValidate = count(Phase::Validation) < 3 * validationCost() * m_options.look
                             && runsAffordable(m_trials) >= (hasBaseline() ? 2 : 1);
    const Choice choice(m_space, m_trials, reliability, m_options.direction,
                        mayValidate ? Choice::Validated::Later : Choice::Validated::Never);
    if (const auto repeat = validation.winner.empty() ? nextRepeat(reason, choice) : std::nullopt)
        return *repeat;
    if (!choice.exists()) {
        const bool anyWorked = std::ranges::any_of(
            m_trials, [](const Trial &trial) { return trial.value && !trial.wrongResults; });
        return anyWorked ? Finish{reason} : Finish{Stop::NothingWorked, {}, 0};
    }
    const Point winner = choice.exportableWinner(m_options.exportable);
    if (mayValidate && !isDefaults(winner))
        return PlannedRun{winner, Phase::Validation};
    if (reason == Stop::Budget && runsAffordable(m_trials) > 0)
        return PlannedRun{choice.mostWorthRepeating(), Phase::Repeat};
    return Finish{reason, choice.winner()};
}

/// Says whether the advice depends on whose fault the winner's failures and stalls are. Only then
/// are more runs spent. They can only take a gain away, so they add nothing to the risk of a false
/// one.
bool Planner::isWorthSettling(const Point &winner, const Reliability &reliability) const
{
    const TrackRecord record = reliability.of(winner);
    const auto isShown = [&](Stalls stalls) {
        return validatedGain(m_trials, reliability, m_options.direction, m_options.look, stalls)
            .value_or(Gain())
            .isShown();
    };
    if (hasBaseline() && !isShown(Stalls::LeftOut))
        return false;
    return record.isSuspect || record.failures.blame == Incidents::Blame::Unsettled
           || (record.stalls.blame == Incidents::Blame::Unsettled && !isShown(Stalls::Counted));
}

Step Planner::validate(Stop reason, const Point &winner, const Reliability &reliability) const
{
    const Validation validation = currentValidation(m_trials);
    const int winnerRuns = int(validation.winnerRuns.size());
    const int baselineRuns = hasBaseline() ? int(validation.baselineRuns.size()) : winnerRuns;
    const int affordable = runsAffordable(m_trials);
    if (winnerRuns != baselineRuns && affordable > 0)
        return PlannedRun{winnerRuns < baselineRuns ? winner : m_space.defaults(),
                          Phase::Validation};

    // This may look at how many pairs are usable, but never at the gain, because stopping when the
    // interval looks good would bias it.
    const int planned = m_allotment.validationPairs;
    int usable = winnerRuns;
    if (hasBaseline())
        usable = validatedGain(m_trials, reliability, m_options.direction, m_options.look,
                               Stalls::LeftOut)
                     .value_or(Gain())
                     .runs;
    const bool isMeasured =
        winnerRuns >= planned
        && (usable >= std::min(planned, PairsForAGain) || winnerRuns >= planned + SparePairs);
    const bool isSettled =
        isMeasured
        && (winnerRuns >= SettlingFactor * planned || !isWorthSettling(winner, reliability));
    if (isSettled || affordable < (hasBaseline() ? 2 : 1))
        return Finish{reason, winner};
    // In the Thue-Morse order neither a steady drift nor a disturbance that recurs favours a side.
    const bool baselineIsFirst = std::popcount(unsigned(winnerRuns)) % 2 == 1 && hasBaseline();
    return PlannedRun{baselineIsFirst ? m_space.defaults() : winner, Phase::Validation};
}

} // namespace ringside
