#include "tuning/analysis/answer.h"

#include "base/statistics.h"
#include "benchlog/bandwidth.h"
#include "tuning/search/choice.h"

namespace ringside {
namespace {

void countRuns(const Session &session, Answer &answer)
{
    std::optional<double> best;
    for (const Run &run : session.runs) {
        answer.runs += run.isFinished() ? 1 : 0;
        answer.successes += run.isFinished() && run.state == RunState::Ok ? 1 : 0;
        if (run.value && !run.setAside
            && (!best || isBetter(*run.value, *best, session.info.direction))) {
            best = run.value;
            answer.bestRunId = run.id;
        }
    }
}

using Tallies = std::map<Point, Tally>;

/// Returns the merit of a setting's median value, less what its own stalls cost.
double meritOf(const Tally &tally, const TrackRecord &record, const MeritScale &scale)
{
    const double usual = scale.merit(median(tally.values));
    if (!record.stalls.countAgainst)
        return usual;
    std::vector<double> merits;
    for (const double value : tally.values)
        merits.push_back(scale.merit(value));
    return std::min(usual, scale.totalMerit(merits));
}

/// Picks the best setting by its own runs alone. It is for runs that another program planned,
/// because Ringside's model should not overrule that program's search.
std::optional<Point> bestByOwnRuns(const Tallies &tallies, const Reliability &reliability,
                                   const MeritScale &scale, bool hasBaseline)
{
    std::optional<Point> best;
    double bestMerit = 0;
    for (const auto &[point, tally] : tallies) {
        const TrackRecord record = reliability.of(point);
        if (!tally.isEligible() || !record.mayBeRecommended() || (hasBaseline && isDefaults(point)))
            continue;
        if (const double merit = meritOf(tally, record, scale); !best || merit > bestMerit) {
            best = point;
            bestMerit = merit;
        }
    }
    return best;
}

/// Returns the tallies that can affect the answer. A setting that was run only once is left out
/// unless it is the winner or the defaults, was run outside the search, or was the best so far.
Tallies decisiveTallies(const WorkloadRuns &history, const Reliability &reliability)
{
    const SessionInfo &info = history.session.info;
    const std::optional<Point> winner =
        info.winner ? history.space.point(*info.winner) : std::nullopt;
    const Direction direction = info.direction;
    return tallyRepeats(
        history.trials, [&, record = std::optional<double>()](const Trial &trial) mutable {
            if (trial.phase != Phase::Search || trial.point == winner || isDefaults(trial.point))
                return true;
            const bool isRecord = trial.value && !trial.wrongResults && !trial.breaksGuard
                                  && (!record || !isBetter(*record, *trial.value, direction))
                                  && reliability.of(trial.point).failures.runs < 2;
            record = isRecord ? trial.value : record;
            return isRecord;
        });
}

std::optional<Point> candidateOf(const WorkloadRuns &history, const Tallies &tallies,
                                 const Reliability &reliability, bool hasBaseline)
{
    const SessionInfo &info = history.session.info;
    if (info.origin != Origin::Tuned)
        return bestByOwnRuns(tallies, reliability, MeritScale(history.trials, info.direction),
                             hasBaseline);
    const Point validating = currentValidation(history.trials).winner;
    std::optional<Point> chosen =
        validating.empty() || history.wasMisdirected ? std::nullopt : std::optional(validating);
    // The stored winner may lack a knob that the export had to leave out, although the config never
    // leaves that knob unset. So the validated point is kept if it is the same setting.
    if (info.winner && !(chosen && history.space.setting(*chosen) == *info.winner))
        chosen = history.space.point(*info.winner);
    if (chosen && tallies.contains(*chosen) && tallies.at(*chosen).isEligible()
        && reliability.of(*chosen).mayBeRecommended())
        return chosen;
    const Choice choice(history.space, history.trials, reliability, info.direction,
                        Choice::Validated::Never);
    return choice.exists() ? std::optional(choice.winner()) : std::nullopt;
}

void recommend(const WorkloadRuns &history, const Point &point, Answer &answer)
{
    std::vector<double> values;
    const std::size_t validationStart = currentValidation(history.trials).start;
    for (const std::size_t start : {validationStart, std::size_t(0)}) {
        for (std::size_t i = start; i < history.trials.size(); ++i) {
            const Trial &trial = history.trials[i];
            if (trial.value && trial.point == point) {
                values.push_back(*trial.value);
                answer.evidence.push_back(history.trialRunIds[i]);
            }
        }
        if (!values.empty())
            break;
    }
    answer.recommended = history.setting(point);
    answer.value = median(values);
    if (answer.gain)
        answer.value = isDefaults(point) ? answer.gain->baselineValue : answer.gain->value;
}

std::optional<Gain> gainOf(const WorkloadRuns &history, const Reliability &reliability,
                           const Point &candidate)
{
    const SessionInfo &info = history.session.info;
    // An unfinished validation is not used, because stopping it when it looks good would bias the
    // gain.
    if (info.status == SessionStatus::Completed
        && currentValidation(history.trials).winner == candidate) {
        if (std::optional<Gain> gain =
                validatedGain(history.trials, reliability, info.direction, info.look))
            return gain;
    }
    const bool countsStalls = reliability.of(candidate).stalls.countAgainst;
    if (reliability.spells().all.empty())
        return searchedGain(history.trials, candidate, info.direction, info.look, countsStalls);
    return searchedGain(withoutSpells(history.trials, info.direction), candidate, info.direction,
                        info.look, countsStalls);
}

void addSizes(const WorkloadRuns &history, Answer &answer)
{
    PointSet slow;
    for (const Trial &trial : history.trials | std::views::filter(&Trial::breaksGuard))
        slow.insert(trial.point);
    answer.tooSlow = int(slow.size());
    if (!answer.baseline || answer.recommended.isEmpty() || history.session.path.isEmpty())
        return;
    // The winner's validation runs are compared with the baseline's runs from the same time.
    std::vector<qint64> reference = runsOf(history, {});
    if (answer.gain && answer.gain->validated)
        std::erase_if(reference, [&](qint64 id) { return id < answer.evidence.front() - 1; });
    answer.bySize = changesBySize(history, answer.evidence, reference).sizes;
    if (answer.bySize.size() < 2)
        answer.bySize.clear();
}

Outcome outcomeOf(const std::optional<Gain> &gain)
{
    if (!gain)
        return Outcome::BestFound;
    if (gain->isShown())
        return Outcome::Gain;
    // Single runs within a hundredth of each other are no reason to change anything.
    return !gain->interval && gain->percent >= 1 ? Outcome::Unconfirmed : Outcome::NoGain;
}

/// Adjusts the outcome if the gain was measured while the cluster was slow. The user cannot count
/// on such a gain unless it also shows at the cluster's usual speed.
void weighSlowCluster(const WorkloadRuns &history, const Spells &spells, const Point &candidate,
                      const Gain &gain, Answer &answer)
{
    const MeritScale scale(history.trials, history.session.info.direction);
    const double lost = spells.usualMerit - scale.merit(gain.baselineValue);
    answer.isGainOfSlowCluster = std::ranges::any_of(spells.all, [&](const Spells::Spell &spell) {
        return spell.isProven && lost > spell.depth / 2;
    });
    if (!answer.isGainOfSlowCluster || answer.outcome != Outcome::Gain)
        return;
    std::vector<double> steps;
    for (std::size_t i = 0; i < history.trials.size() && answer.clusterChange; ++i) {
        const Trial &trial = history.trials[i];
        if (!trial.value || trial.point != candidate)
            continue;
        std::vector<double> peers;
        for (const qint64 id : spells.at(i) ? std::vector<qint64>()
                                            : answer.clusterChange->peersOf(history.trialRunIds[i]))
            peers.push_back(scale.merit(history.session.find(id)->value.value_or(0)));
        if (const double step =
                scale.merit(*trial.value) - (peers.empty() ? spells.usualMerit : median(peers));
            !spells.at(i) || step > 0)
            steps.push_back(step);
    }
    answer.outcome = Outcome::Unconfirmed;
    if (steps.empty())
        return;
    // Only the candidate's best runs count, because a run that met the edge of a slow spell would
    // look like a loss.
    std::erase_if(
        steps, [least = std::ranges::max(steps) - lost / 2](double step) { return step < least; });
    const double step = median(steps);
    answer.usualGain = scale.percent(step, scale.value(spells.usualMerit));
    if (step > (scale.merit(gain.value) - scale.merit(gain.baselineValue)) / 2)
        answer.outcome = Outcome::Gain;
    else if (step <= 0 && step > -lost / 2)
        answer.outcome = Outcome::NoGain;
}

/// Says whether the script ended so much sooner with this setting that other steps were timed.
bool endsJobEarly(const WorkloadRuns &history, const Setting &setting)
{
    const auto mostSteps = [&](const Setting &own) {
        double most = 0;
        for (const qint64 id : runsOf(history, own))
            most = std::fmax(most,
                             history.session.exactMetric(*history.session.find(id), StepsCounted));
        return most;
    };
    return history.config && history.config->scoring.steps
           && 2 * mostSteps(setting) < mostSteps({});
}

void judgeCandidate(const WorkloadRuns &history, const Reliability &reliability,
                    const Point &candidate, Answer &answer)
{
    answer.candidate = history.setting(candidate);
    answer.record = reliability.of(candidate);
    answer.gain = answer.baseline ? gainOf(history, reliability, candidate) : std::nullopt;
    answer.outcome = outcomeOf(answer.gain);
    if (answer.gain)
        weighSlowCluster(history, reliability.spells(), candidate, *answer.gain, answer);
    // If the export changes knobs, the exported setting is not the one that these runs measured.
    const Deployment deployment = Deployment::of(history, *answer.candidate);
    answer.replaced = deployment.replaced;
    if (answer.outcome == Outcome::Gain
        && (!deployment.withheld.isEmpty() || !deployment.replaced.empty()))
        answer.outcome = Outcome::Unconfirmed;
    answer.endsJobEarly = answer.gain && endsJobEarly(history, *answer.candidate);
    if (answer.endsJobEarly)
        answer.outcome = Outcome::NoGain;
    // A step within a launch is not quite what its variables would do to a whole job.
    if (answer.outcome == Outcome::Gain && history.sharesLaunches()
        && !answer.gain.value_or(Gain()).validated)
        answer.outcome = Outcome::Unconfirmed;
    if (answer.gain && !deployment.replaced.empty() && deployment.knobs.isEmpty())
        answer.outcome = Outcome::NoGain;
}

/// Returns the table's gain over all sizes, less what its own stalls cost.
std::optional<Gain> gainOfTable(const WorkloadRuns &history, const TrackRecord &record,
                                double baseline)
{
    const SizeChanges changes = confirmedBy(history).value_or(Confirmed()).overDefaults;
    if (changes.sizes.empty())
        return std::nullopt;
    const auto lessStalls = [&](double percent) {
        return 100 * std::expm1(std::log1p(percent / 100) - record.stallCost);
    };
    const MeritScale scale(history.trials, history.session.info.direction);
    Gain gain{.percent = lessStalls(changes.overall.percent),
              .baselineValue = baseline,
              .runs = record.stalls.runs,
              .countsStalls = record.stallCost > 0};
    gain.value = scale.value(scale.merit(baseline) + std::log1p(gain.percent / 100));
    if (const std::optional<Gain::Interval> &interval = changes.overall.interval)
        gain.interval = {lessStalls(interval->low), lessStalls(interval->high)};
    return gain;
}

/// Fills in the verdict on a table by size. Returns the table's point, if the table has been run.
std::optional<Point> judgeTable(const WorkloadRuns &history, const Confirmation &plan,
                                const Reliability &reliability, Answer &answer)
{
    const std::optional<Point> point = history.space.point(plan.table);
    if (!point || std::ranges::count(history.trials, *point, &Trial::point) == 0)
        return std::nullopt;
    const bool isWrong = std::ranges::any_of(history.rulings, [&](const Ruling &ruling) {
        return ruling.covers(plan.table)
               || std::ranges::any_of(plan.choices, [&](const Setting &choice) {
                      return !choice.isEmpty() && ruling.covers(choice);
                  });
    });
    answer.record = reliability.of(*point);
    const bool neverWorked = runsOf(history, plan.table).empty();
    const bool isUnreliable =
        neverWorked || answer.record.isRuledOut || answer.record.failures.countAgainst;
    answer.outcome = answer.baseline ? Outcome::NoGain : Outcome::NoResult;
    if (isWrong || isUnreliable) {
        answer.table = isWrong ? TableOutcome::WrongResults : TableOutcome::Unreliable;
        return point;
    }
    answer.candidate = plan.table;
    answer.gain =
        answer.baseline ? gainOfTable(history, answer.record, *answer.baseline) : std::nullopt;
    if (answer.gain) {
        answer.table = answer.gain->isShown() ? TableOutcome::Gain : TableOutcome::NoGain;
        answer.outcome = answer.gain->isShown() ? Outcome::Gain : Outcome::NoGain;
    }
    return point;
}

void listRejected(const WorkloadRuns &history, const Tallies &tallies,
                  const Reliability &reliability, Answer &answer)
{
    const Direction direction = history.session.info.direction;
    std::vector<std::pair<double, Rejection>> faster;
    for (const auto &[point, record] : reliability.troubled()) {
        const auto tally = tallies.find(point);
        if (tally == tallies.end() || !tally->second.isEligible())
            continue;
        const double usual =
            quantile(tally->second.values, direction == Direction::Maximise ? 0.75 : 0.25);
        if (Setting setting = history.setting(point);
            setting != answer.recommended
            && (!answer.value || isBetter(usual, *answer.value, direction)))
            faster.emplace_back(usual, Rejection{std::move(setting), record});
    }
    std::ranges::stable_sort(faster, [&](const auto &first, const auto &second) {
        return isBetter(first.first, second.first, direction);
    });
    std::ranges::move(faster | std::views::values, std::back_inserter(answer.rejected));
}

Doubt doubtAbout(const WorkloadRuns &history, const Answer &answer)
{
    using enum WorkloadRuns::Unknown;
    const Session &session = history.session;
    const bool isImport = session.info.origin == Origin::Imported;
    const Run &best = *session.find(answer.bestRunId.value_or(0));
    const Workload &workload = session.workloads[best.workload];
    if (const double busbw = best.metric(session.metrics.indexOf(u"busbw_oop"));
        !std::isnan(busbw) && (isImport || isBusBandwidth(session.info.objective))
        && hasOneRank(workload.collective,
                      workload.groupRanks > 0 ? workload.groupRanks : workload.ranks, busbw))
        return Doubt::OneRank;
    if (session.info.isMeasurement())
        return Doubt::NoSearch;
    std::vector<double> unknown;
    for (const Run &run : session.runs) {
        if (run.phase == Phase::Unknown && run.canBeRanked())
            unknown.push_back(run.value.value_or(0));
    }
    if (std::ssize(unknown) == answer.successes && !unknown.empty())
        return Doubt::UnknownSetting;
    if (!isImport || answer.outcome == Outcome::NoResult)
        return Doubt::None;
    // Unknown runs may be of many set-ups, so the best of them counts, not their median. It must
    // lead by more than luck.
    const MeritScale scale(history.trials, session.info.direction);
    const double margin = std::max(0.05, 3 * answer.noise.value_or(0));
    const bool isBeaten = std::ranges::any_of(unknown, [&](double value) {
        const double own = answer.value.value_or(value);
        return scale.percent(scale.merit(value) - scale.merit(own), own)
               > 100 * std::min(margin, 0.2);
    });
    if (isBeaten || (history.unknown == Baseline && answer.outcome == Outcome::NoGain))
        return Doubt::UnknownIsAsGood;
    const bool hasOneSetting = std::ranges::all_of(history.trials, [&](const Trial &trial) {
        return trial.point == history.trials.front().point;
    });
    return hasOneSetting && !answer.recommended.isEmpty() ? Doubt::OneSetting : Doubt::None;
}

/// Takes the advice back. The evidence is then the runs that are like the best one: those of its
/// setting or, if that is unknown, those from its file.
void withholdAdvice(const WorkloadRuns &history, Doubt doubt, Answer &answer)
{
    const Session &session = history.session;
    const Run &best = *session.find(answer.bestRunId.value_or(0));
    answer = {.outcome = Outcome::Measured,
              .doubt = doubt,
              .runs = answer.runs,
              .successes = answer.successes,
              .bestRunId = best.id,
              .noise =
                  history.unknown == WorkloadRuns::Unknown::None ? answer.noise : std::nullopt};
    std::vector<double> values;
    for (const Run &run : session.runs) {
        const bool isAlike = best.phase == Phase::Unknown
                                 ? run.phase == Phase::Unknown && run.source == best.source
                                 : run.phase != Phase::Unknown && run.knobValues == best.knobValues;
        if (isAlike && run.canBeRanked()) {
            answer.evidence.push_back(run.id);
            values.push_back(run.value.value_or(0));
        }
    }
    // A history has runs of many nights, and only the last measurement is of today's cluster.
    if (session.info.overrides.contains(SeriesKey) && history.config) {
        const auto older = std::max<std::ptrdiff_t>(
            0, std::ssize(values) - std::ssize(history.config->search.fixedPlan));
        values.erase(values.begin(), values.begin() + older);
        answer.evidence.erase(answer.evidence.begin(), answer.evidence.begin() + older);
    }
    answer.value = median(values);
    if (doubt == Doubt::NoSearch)
        answer.baseline = answer.value;
}

void addCurves(const WorkloadRuns &history, Answer &answer)
{
    if (history.session.info.wasSearched() || history.workload.sizeCount < 2
        || answer.doubt == Doubt::OneRank)
        return;
    answer.curve = CurveSummary::of(history.session, answer.evidence);
    if (answer.baseline && !answer.recommended.isEmpty())
        answer.baselineCurve = CurveSummary::of(history.session, runsOf(history, {}));
}

} // namespace

double Answer::unseenFailureRate() const
{
    return highestRate(record.failures.count, std::max(1, record.failures.runs));
}

Answer answerOf(const WorkloadRuns &history)
{
    Answer answer;
    countRuns(history.session, answer);
    if (!answer.bestRunId) {
        answer.health = SessionHealth::of(history, {});
        return answer;
    }

    const Reliability reliability = history.reliability();
    const Tallies tallies = decisiveTallies(history, reliability);
    const MeritScale scale(history.trials, history.session.info.direction);
    answer.clusterChange = ClusterChange::of(history, reliability);
    if (const Noise noise = measureNoise(tallies, scale);
        noise.degreesOfFreedom > 0 && scale.isLogarithmic())
        answer.noise =
            answer.clusterChange
                ? ShortTermNoise::of(history.trials, repeatedSettings(history.trials), scale)
                      .deviation
                : noise.deviation;

    const auto defaults = tallies.find(history.space.defaults());
    if (defaults != tallies.end() && !defaults->second.values.empty()
        && !defaults->second.wrongResults
        && std::ranges::count(history.trials, Phase::Baseline, &Trial::phase) > 0) {
        answer.baseline = median(defaults->second.values);
        answer.outcome = Outcome::NoGain;
    }

    const bool confirms = history.config && history.config->confirmation;
    const std::optional<Point> candidate =
        confirms ? judgeTable(history, *history.config->confirmation, reliability, answer)
                 : candidateOf(history, tallies, reliability, answer.baseline.has_value());
    if (candidate && !confirms)
        judgeCandidate(history, reliability, *candidate, answer);
    if (answer.gain)
        answer.baseline = answer.gain->baselineValue;
    if (answer.outcome != Outcome::NoResult) {
        recommend(history,
                  candidate && answer.outcome != Outcome::NoGain ? *candidate
                                                                 : history.space.defaults(),
                  answer);
        answer.deployment = Deployment::of(history, answer.recommended);
    }
    if (!confirms)
        listRejected(history, tallies, reliability, answer);
    if (const Doubt doubt = doubtAbout(history, answer); doubt != Doubt::None)
        withholdAdvice(history, doubt, answer);
    addSizes(history, answer);
    addCurves(history, answer);
    answer.health = SessionHealth::of(history, answer.evidence);
    return answer;
}

} // namespace ringside
