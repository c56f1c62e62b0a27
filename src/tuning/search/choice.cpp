#include "tuning/search/choice.h"

#include "base/statistics.h"
#include "tuning/search/gain.h"

#include <algorithm>

namespace ringside {
namespace {

constexpr std::size_t MostContenders = 200;
/// Knobs are dropped only where the runs show that they are worth less than this much merit.
constexpr double MostTrimmedAway = 0.06;
constexpr int MostRunsOfATrim = 2;

std::ptrdiff_t unsetCount(const Point &point)
{
    return std::ranges::count(point, Unset);
}

} // namespace

Choice::Choice(const Space &space, Trials trials, const Reliability &reliability,
               Direction direction, Validated validated)
    : m_space(space), m_measured(trials), m_trials(withoutSpells(trials, direction)),
      m_geometry(space), m_scale(trials, direction)
{
    const bool hasBaseline = std::ranges::count(trials, Phase::Baseline, &Trial::phase) > 0;
    std::vector<Point> points;
    const std::map<Point, Tally> tallies = tallyBySetting(m_trials);
    for (const auto &[point, tally] : tallies) {
        if (!tally.isEligible() || (hasBaseline && isDefaults(point))
            || reliability.resemblesRuledOut(point))
            continue;
        const TrackRecord record = reliability.of(point);
        if (record.isRuledOut || (validated == Validated::Never && !record.mayBeRecommended()))
            continue;
        points.push_back(point);
        m_contenders.push_back({.point = point,
                                .runs = int(tally.values.size()),
                                .ownMerit = m_scale.merit(median(tally.values))});
    }
    if (points.empty())
        return;
    if (points.size() > MostContenders) {
        std::ranges::stable_sort(m_contenders, std::greater(), &Contender::ownMerit);
        m_contenders.resize(MostContenders);
        points.resize(MostContenders);
        std::ranges::transform(m_contenders, points.begin(), &Contender::point);
    }
    const Surrogate &model = m_model.emplace(m_geometry, m_trials, m_scale, Surrogate::Options());
    const std::vector<Prediction> predictions = model.predict(points);
    for (std::size_t i = 0; i < points.size(); ++i) {
        m_contenders[i].score = predictions[i].mean;
        m_contenders[i].variance = predictions[i].variance;
    }
    std::ranges::stable_sort(m_contenders, std::greater(), &Contender::score);

    const Noise noise = measureNoise(tallies, m_scale);
    const double top = m_contenders.front().score;
    m_noise = noise.degreesOfFreedom >= 3
                  ? noise.deviation
                  : model.merit(top) - model.merit(top - std::sqrt(model.noiseVariance()));
    weighOwnRuns(tallies);
}

/// Lets a setting's repeats overrule the model. Outliers can make the model take real differences
/// for noise, and repeats that agree are better evidence.
void Choice::weighOwnRuns(const std::map<Point, Tally> &tallies)
{
    const double expected = m_model->merit(m_contenders.front().score);
    const double margin = std::clamp(5 * m_noise, 0.05, 0.25);
    double record = expected;
    for (auto contender = m_contenders.begin(); contender != m_contenders.end(); ++contender) {
        if (contender->runs < 2)
            continue;
        const Tally &tally = tallies.at(contender->point);
        contender->ownMerit = typicalMerit(tally, m_scale, margin / 5);
        const double first = m_scale.merit(tally.values[0]);
        const double second = m_scale.merit(tally.values[1]);
        if (contender->runs == 2 && second < first - margin && first > expected)
            m_disputed = contender->point;
        if (const double least = contender->ownMerit - 2 * m_noise / std::sqrt(contender->runs);
            least > record) {
            record = least;
            contender->provenMerit = contender->ownMerit;
            std::rotate(m_contenders.begin(), contender, contender + 1);
        }
    }
}

double Choice::leadingMerit() const
{
    return m_contenders.front().provenMerit.value_or(m_model->merit(m_contenders.front().score));
}

Choice::Loss Choice::lossOf(const Contender &shorter) const
{
    // A disturbance only ever slows a run. So the leader is judged by its undisturbed runs, and the
    // shorter setting by what it really measured. A slow spell can then keep a knob, but never drop
    // one.
    const Contender &leader = m_contenders.front();
    std::vector<double> leading;
    std::vector<double> own;
    for (std::size_t i = 0; i < m_trials.size(); ++i) {
        if (m_trials[i].value && m_trials[i].point == leader.point)
            leading.push_back(m_scale.merit(*m_trials[i].value));
        if (m_measured[i].value && m_measured[i].point == shorter.point)
            own.push_back(m_scale.merit(*m_measured[i].value));
    }
    std::erase_if(leading, [least = std::ranges::max(leading) - 2 * MostTrimmedAway](double merit) {
        return merit < least;
    });
    const double loss = std::max(leadingMerit(), std::ranges::min(leading)) - mean(own);
    const double error = m_noise * std::sqrt(1.0 / shorter.runs + 1.0 / (leader.runs + 1));
    if (loss > 1.5 * error + 1e-3)
        return Loss::Some;
    return loss + 1.3 * error <= MostTrimmedAway ? Loss::None : Loss::Unknown;
}

const Point &Choice::winner() const
{
    const Contender *winner = &m_contenders.front();
    for (const Trial &trial : m_trials) {
        if (trial.phase != Phase::Trim || unsetCount(trial.point) <= unsetCount(winner->point))
            continue;
        const auto shorter = std::ranges::find(m_contenders, trial.point, &Contender::point);
        if (shorter != m_contenders.end() && lossOf(*shorter) == Loss::None)
            winner = &*shorter;
    }
    return winner->point;
}

Point Choice::exportableWinner(const Exportable &exportable) const
{
    if (!exportable || exportable(winner()) == winner())
        return winner();
    std::vector<Point> parts;
    for (const Contender &contender : m_contenders) {
        const Point part = exportable(contender.point);
        // A reduced setting that was run and is not a contender has failed, or is ruled out.
        const bool isOut = std::ranges::count(m_trials, part, &Trial::point) > 0
                           && std::ranges::count(m_contenders, part, &Contender::point) == 0;
        if (!isDefaults(part) && !isOut)
            parts.push_back(part);
    }
    if (parts.empty())
        return {};
    const std::vector<double> scores = m_model->predictMeans(parts);
    return parts[std::size_t(std::ranges::max_element(scores) - scores.begin())];
}

std::optional<Point> Choice::untestedLeader() const
{
    const Contender &leader = m_contenders.front();
    return m_disputed || leader.runs > 1 ? m_disputed : leader.point;
}

std::optional<Point> Choice::untriedTrim() const
{
    const double floor = m_model->merit(m_contenders.front().score) - std::max(m_noise, 1e-3);
    Random random(0);
    Point trimmed = winner();
    // The knobs are unset one after another, each time the one whose loss costs least.
    for (;;) {
        std::vector<Point> shorter;
        for (std::size_t knob = 0; knob < trimmed.size(); ++knob) {
            Point point = trimmed;
            point[knob] = Unset;
            m_space.settle(point, random);
            if (unsetCount(point) > unsetCount(trimmed) && m_space.isLegal(point)
                && !isDefaults(point))
                shorter.push_back(point);
        }
        if (shorter.empty())
            break;
        const std::vector<double> scores = m_model->predictMeans(shorter);
        const auto best = std::ranges::max_element(scores);
        if (m_model->merit(*best) < floor)
            break;
        trimmed = shorter[best - scores.begin()];
    }
    const bool tried = std::ranges::any_of(m_trials, [&](const Trial &trial) {
        return trial.point == trimmed && (trial.phase == Phase::Trim || !trial.value);
    });
    const auto measured = std::ranges::find(m_contenders, trimmed, &Contender::point);
    const bool isInDoubt = measured != m_contenders.end() && measured->runs < MostRunsOfATrim
                           && lossOf(*measured) == Loss::Unknown;
    return (tried && !isInDoubt) || trimmed == winner() ? std::nullopt : std::optional(trimmed);
}

double Choice::worthOfRepeating(const Contender &contender) const
{
    if (m_contenders.size() < 2)
        return 0;
    // This is the knowledge gradient: what one more run is expected to add to the value of the
    // choice.
    const Contender &rival = m_contenders[&contender == m_contenders.data() ? 1 : 0];
    const double variance =
        std::max(contender.variance, m_model->noiseVariance() / (2 * contender.runs));
    const double shift = variance / std::sqrt(variance + m_model->noiseVariance());
    const double z = -std::abs(contender.score - rival.score) / shift;
    return shift * (z * normalCdf(z) + normalDensity(z));
}

const Choice::Contender &Choice::bestRepeat() const
{
    return *std::ranges::max_element(
        m_contenders, {}, [&](const Contender &contender) { return worthOfRepeating(contender); });
}

const Point &Choice::mostWorthRepeating() const
{
    return bestRepeat().point;
}

bool Choice::isInDoubt() const
{
    const double top = m_contenders.front().score;
    return m_model->merit(top) - m_model->merit(top - worthOfRepeating(bestRepeat())) > 5e-4;
}

} // namespace ringside
