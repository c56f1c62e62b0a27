#include "tuning/analysis/answer.h"

#include "base/statistics.h"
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

/// For runs that another program planned, whose search no model of ours should second-guess.
std::optional<Point> bestByMedian(const std::map<Point, Tally> &tallies, Direction direction,
                                  bool hasBaseline)
{
    std::optional<Point> best;
    double bestValue = 0;
    for (const auto &[point, tally] : tallies) {
        const bool eligible =
            !tally.values.empty() && !tally.wrongResults && !(hasBaseline && isDefaults(point));
        if (const double value = eligible ? median(tally.values) : 0;
            eligible && (!best || isBetter(value, bestValue, direction))) {
            best = point;
            bestValue = value;
        }
    }
    return best;
}

/// Of the settings that were run once, only these can bear on the answer.
std::map<Point, Tally> decisiveTallies(const Study &study)
{
    const SessionInfo &info = study.session.info;
    const std::optional<Point> winner =
        info.winner ? study.space.point(*info.winner) : std::nullopt;
    const Direction direction = info.direction;
    return tallyRepeats(
        study.trials, [&, record = std::optional<double>()](const Trial &trial) mutable {
            if (trial.phase != Phase::Search || trial.point == winner || isDefaults(trial.point))
                return true;
            const bool isRecord = trial.value && !trial.wrongResults
                                  && (!record || !isBetter(*record, *trial.value, direction));
            record = isRecord ? trial.value : record;
            return isRecord;
        });
}

std::optional<Point> candidateOf(const Study &study, const std::map<Point, Tally> &tallies,
                                 bool hasBaseline)
{
    const SessionInfo &info = study.session.info;
    if (info.origin != Origin::Tuned)
        return bestByMedian(tallies, info.direction, hasBaseline);
    std::optional<Point> chosen = info.winner ? study.space.point(*info.winner) : std::nullopt;
    if (const Point validating = currentValidation(study.trials).winner;
        !chosen && !validating.empty())
        chosen = validating;
    if (chosen && tallies.contains(*chosen) && tallies.at(*chosen).isSound())
        return chosen;
    const Choice choice(study.space, study.trials, info.direction);
    return choice.exists() ? std::optional(choice.winner()) : std::nullopt;
}

void recommend(const Study &study, const Point &point, Answer &answer)
{
    std::vector<double> values;
    const std::size_t validationStart = currentValidation(study.trials).start;
    for (const std::size_t start : {validationStart, std::size_t(0)}) {
        for (std::size_t i = start; i < study.trials.size(); ++i) {
            const Trial &trial = study.trials[i];
            if (trial.value && trial.point == point) {
                values.push_back(*trial.value);
                answer.evidence.push_back(study.trialRunIds[i]);
            }
        }
        if (!values.empty())
            break;
    }
    answer.recommended = study.setting(point);
    answer.value = median(values);
    if (answer.gain)
        answer.value = isDefaults(point) ? answer.gain->baselineValue : answer.gain->value;
}

std::optional<Gain> gainOf(const Study &study, const Point &candidate)
{
    const SessionInfo &info = study.session.info;
    // Half a validation is not used: stopping when it looks good would make it dishonest.
    if (info.status == SessionStatus::Completed
        && currentValidation(study.trials).winner == candidate) {
        if (std::optional<Gain> gain = validatedGain(study.trials, info.direction, info.look))
            return gain;
    }
    return searchedGain(study.trials, candidate, info.direction, info.look);
}

void addSizes(const Study &study, Answer &answer)
{
    PointSet slow;
    for (const Trial &trial : study.trials | std::views::filter(&Trial::breaksGuard))
        slow.insert(trial.point);
    answer.tooSlow = int(slow.size());
    if (!answer.baseline || answer.recommended.isEmpty() || study.session.path.isEmpty())
        return;
    // Fresh runs of the winner are set against the baseline's from the same time.
    std::vector<qint64> reference = runsOf(study, {});
    if (answer.gain && answer.gain->validated)
        std::erase_if(reference, [&](qint64 id) { return id < answer.evidence.front() - 1; });
    answer.bySize = changesBySize(study, answer.evidence, reference).sizes;
    if (answer.bySize.size() < 2)
        answer.bySize.clear();
}

Outcome outcomeOf(const std::optional<Gain> &gain)
{
    if (!gain)
        return Outcome::BestFound;
    if (gain->isShown())
        return Outcome::Gain;
    return !gain->interval && gain->percent > 0 ? Outcome::Unconfirmed : Outcome::NoGain;
}

} // namespace

Answer answerOf(const Study &study)
{
    Answer answer;
    countRuns(study.session, answer);
    if (!answer.bestRunId)
        return answer;

    const Direction direction = study.session.info.direction;
    const std::map<Point, Tally> tallies = decisiveTallies(study);
    const MeritScale scale(study.trials, direction);
    if (const Noise noise = measureNoise(tallies, scale);
        noise.degreesOfFreedom > 0 && scale.isLogarithmic())
        answer.noise = noise.deviation;

    const auto defaults = tallies.find(study.space.defaults());
    const bool hasBaseline =
        defaults != tallies.end() && !defaults->second.values.empty()
        && !defaults->second.wrongResults
        && std::ranges::count(study.trials, Phase::Baseline, &Trial::phase) > 0;
    if (hasBaseline)
        answer.baseline = median(defaults->second.values);

    const std::optional<Point> candidate = candidateOf(study, tallies, hasBaseline);
    if (candidate) {
        answer.candidate = study.setting(*candidate);
        answer.gain = hasBaseline ? gainOf(study, *candidate) : std::nullopt;
        // A table search spends no runs on proving one setting, so a wide interval is no news.
        if (answer.gain && !answer.gain->validated && !answer.gain->isShown() && study.config
            && study.config->search.perSize)
            answer.gain->interval.reset();
        answer.outcome = outcomeOf(answer.gain);
        if (answer.gain)
            answer.baseline = answer.gain->baselineValue;
        recommend(study, answer.outcome == Outcome::NoGain ? study.space.defaults() : *candidate,
                  answer);
    } else if (hasBaseline) {
        answer.outcome = Outcome::NoGain;
        recommend(study, study.space.defaults(), answer);
    }
    addSizes(study, answer);
    return answer;
}

} // namespace ringside
