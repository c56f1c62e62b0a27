#include "tuning/search/surrogate.h"

#include "base/statistics.h"

#include <algorithm>

namespace ringside {
namespace {

// The observations are limited, because a fit takes some forty steps that each cost the cube of
// their number.
constexpr std::size_t MostFitted = 120;
constexpr std::size_t MostObserved = 400;

/// Keeps at most `most` observations. Half of them are the best, and the rest are an even sample of
/// the others.
std::vector<Observation> thinned(std::vector<Observation> observations, std::size_t most)
{
    if (observations.size() <= most)
        return observations;
    std::ranges::stable_sort(observations, std::greater(), &Observation::target);
    const std::size_t best = most / 2;
    for (std::size_t i = best + 1; i < most; ++i)
        observations[i] =
            observations[best + (i - best) * (observations.size() - 1 - best) / (most - 1 - best)];
    observations.resize(most);
    return observations;
}

/// Returns the prior. It is wide on the relevances, because a few knobs usually matter far more
/// than the rest.
Hyperprior priorFor(std::size_t knobs, double noise)
{
    return {.centre = {std::vector(knobs, -std::log(double(knobs))), 0, 0, std::log(noise)},
            .relevanceSpread = 2,
            .signalSpread = 1,
            .noiseSpread = 1.5};
}

} // namespace

Surrogate::Surrogate(const Geometry &geometry, Trials trials, const MeritScale &scale,
                     Options options)
    : m_geometry(geometry), m_expectation(std::move(options.expectation))
{
    const std::map<Point, Tally> tallies = tallyBySetting(trials);
    const Noise noise = measureNoise(tallies, scale);
    const double expectedNoise = noise.degreesOfFreedom > 0 ? noise.deviation : 0.02;
    std::vector<Point> points;
    std::vector<double> merits;
    for (const auto &[point, tally] : tallies) {
        if (tally.values.empty())
            continue;
        points.push_back(point);
        merits.push_back(typicalMerit(tally, scale, expectedNoise));
        m_observations.push_back({.noiseShare = 1.0 / double(tally.values.size())});
    }
    m_warp = Warp(merits);
    std::vector<Places> places = placesOf(points);
    for (std::size_t i = 0; i < merits.size(); ++i) {
        m_observations[i].places = std::move(places[i]);
        m_observations[i].target = m_warp.score(merits[i]);
    }
    m_observations = thinned(std::move(m_observations), MostObserved);

    Hyperprior prior =
        priorFor(m_observations.front().places.size(),
                 std::clamp(std::pow(expectedNoise / m_warp.spread(), 2), 1e-4, 1.0));
    if (m_expectation)
        // The earlier sessions' expectation starts out as relevant as all knobs together.
        prior.centre.relevances.back() = 0;
    // With many runs there is little doubt about the parameters, and sampling them is slow.
    const int alternatives = m_observations.size() <= MostFitted ? options.alternatives : 0;
    m_parameters = GaussianProcess::fit(thinned(m_observations, MostFitted), prior, alternatives);
    for (int round = 0; options.sceptical && round < 3 && doubtWildObservations(); ++round)
        m_parameters =
            GaussianProcess::fit(thinned(m_observations, MostFitted), prior, alternatives);
    condition();
    learnFailures(tallies);
}

void Surrogate::condition()
{
    m_models.clear();
    for (const Hyperparameters &parameters : m_parameters)
        m_models.emplace_back(m_observations, parameters);
}

bool Surrogate::doubtWildObservations()
{
    const std::vector<Prediction> expected =
        GaussianProcess(m_observations, m_parameters.front()).leaveOneOut();
    std::vector<double> misses;
    for (std::size_t i = 0; i < expected.size(); ++i)
        misses.push_back(std::abs(m_observations[i].target - expected[i].mean));
    const double wild = std::max(2.5, 8 * median(misses));
    bool any = false;
    for (std::size_t i = 0; i < misses.size(); ++i) {
        Observation &observation = m_observations[i];
        if (misses[i] > wild && observation.noiseShare >= 0.5 && observation.doubt == 0) {
            observation.doubt = 10 * misses[i] * misses[i];
            any = true;
        }
    }
    return any;
}

void Surrogate::learnFailures(const std::map<Point, Tally> &tallies)
{
    const auto sound = std::ranges::count_if(tallies | std::views::values, &Tally::seemsToWork);
    m_successRate = double(sound) / double(tallies.size());
    if (sound == std::ssize(tallies) || sound == 0)
        return;
    std::vector<Observation> outcomes;
    for (const auto &[point, tally] : tallies)
        outcomes.push_back({.places = placesOf({&point, 1}).front(),
                            .target = 2 * (m_successRate - (tally.seemsToWork() ? 1 : 0))});
    const Hyperprior prior = priorFor(outcomes.front().places.size(), 0.02);
    m_failures.emplace(thinned(outcomes, MostObserved / 2),
                       GaussianProcess::fit(thinned(outcomes, MostFitted / 2), prior).front());
}

std::vector<Places> Surrogate::placesOf(std::span<const Point> points) const
{
    // What earlier sessions expect is treated as one more knob, whose relevance is learnt like any
    // other's.
    const std::vector<double> expected =
        m_expectation ? m_expectation(points) : std::vector<double>();
    std::vector<Places> result;
    result.reserve(points.size());
    for (const Point &point : points) {
        Places &places = result.emplace_back(point.size());
        for (std::size_t knob = 0; knob < point.size(); ++knob)
            places[knob] = m_geometry.place(knob, point[knob]);
        if (m_expectation)
            places.push_back(std::clamp(0.5 + expected[result.size() - 1] / 5, 0.0, 1.0));
    }
    return result;
}

std::vector<Prediction> Surrogate::predict(std::span<const Point> points, std::size_t model) const
{
    return m_models[model].predict(placesOf(points));
}

std::vector<double> Surrogate::predictMeans(std::span<const Point> points, std::size_t model) const
{
    return m_models[model].predictMeans(placesOf(points));
}

std::vector<double> Surrogate::chancesOfSuccess(std::span<const Point> points) const
{
    std::vector<double> chances(points.size(), 1.0);
    if (m_failures) {
        std::ranges::transform(
            m_failures->predict(placesOf(points)), chances.begin(), [&](const Prediction &p) {
                return normalCdf((2 * m_successRate - 1 - p.mean) / std::sqrt(p.variance + 0.02));
            });
    }
    return chances;
}

void Surrogate::expect(std::span<const Point> running)
{
    const std::vector<Places> places = placesOf(running);
    const std::vector<double> means = m_models.front().predictMeans(places);
    for (std::size_t i = 0; i < places.size(); ++i)
        m_observations.push_back({.places = places[i], .target = means[i], .noiseShare = 0});
    condition();
}

double Surrogate::noiseVariance() const
{
    return std::exp(m_parameters.front().noise);
}

double Surrogate::explainedShare() const
{
    const std::vector<Prediction> predictions = m_models.front().leaveOneOut();
    std::vector<double> targets;
    double missed = 0;
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        if (m_observations[i].doubt > 0)
            continue;
        targets.push_back(m_observations[i].target);
        missed += std::pow(targets.back() - predictions[i].mean, 2);
    }
    const double total = sumOfSquares(targets);
    return total > 0 ? std::max(0.0, 1 - missed / total) : 0;
}

} // namespace ringside
