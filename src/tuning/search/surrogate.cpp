#include "tuning/search/surrogate.h"

#include "base/statistics.h"

#include <algorithm>

namespace ringside {
namespace {

// A fit costs the cube of its size, forty times over.
constexpr std::size_t MostFitted = 120;
constexpr std::size_t MostObserved = 400;

/// The better half of the result is the best observations; the rest is an even sample of the
/// others.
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

Hyperprior priorFor(std::size_t knobs, double noise)
{
    return {.centre = {std::vector(knobs, std::log(1.0 / double(knobs))), 0, std::log(noise)},
            .relevanceSpread = 2,
            .signalSpread = 1,
            .noiseSpread = 1.5};
}

} // namespace

Surrogate::Surrogate(const Geometry &geometry, Trials trials, const MeritScale &scale)
    : m_geometry(geometry)
{
    const std::map<Point, Tally> tallies = tallyBySetting(trials);
    std::vector<double> merits;
    for (const auto &[point, tally] : tallies) {
        if (tally.values.empty())
            continue;
        merits.push_back(scale.merit(median(tally.values)));
        m_observations.push_back({.places = placesOf({&point, 1}).front(),
                                  .noiseShare = 1.0 / double(tally.values.size())});
    }
    m_centre = mean(merits);
    m_spread = std::max(standardDeviation(merits), 1e-4);
    for (std::size_t i = 0; i < merits.size(); ++i)
        m_observations[i].target = (merits[i] - m_centre) / m_spread;
    m_observations = thinned(std::move(m_observations), MostObserved);

    const Noise noise = measureNoise(tallies, scale);
    const double expectedNoise = noise.degreesOfFreedom > 0 ? noise.deviation : 0.02;
    const double noiseShare = std::clamp(std::pow(expectedNoise / m_spread, 2), 1e-4, 1.0);
    m_parameters = GaussianProcess::fit(thinned(m_observations, MostFitted),
                                        priorFor(geometry.space().dimensions(), noiseShare));
    m_models.emplace_back(m_observations, m_parameters);
    learnFailures(tallies);
}

void Surrogate::learnFailures(const std::map<Point, Tally> &tallies)
{
    const auto sound = std::ranges::count_if(tallies | std::views::values, &Tally::isSound);
    m_successRate = double(sound) / double(tallies.size());
    if (sound == std::ssize(tallies) || sound == 0)
        return;
    std::vector<Observation> outcomes;
    for (const auto &[point, tally] : tallies)
        outcomes.push_back({.places = placesOf({&point, 1}).front(),
                            .target = 2 * (m_successRate - (tally.isSound() ? 1 : 0))});
    const Hyperprior prior = priorFor(m_geometry.space().dimensions(), 0.02);
    m_failures.emplace(thinned(outcomes, MostObserved / 2),
                       GaussianProcess::fit(thinned(outcomes, MostFitted / 2), prior));
}

std::vector<Places> Surrogate::placesOf(std::span<const Point> points) const
{
    std::vector<Places> result;
    result.reserve(points.size());
    for (const Point &point : points) {
        Places &places = result.emplace_back(point.size());
        for (std::size_t knob = 0; knob < point.size(); ++knob)
            places[knob] = m_geometry.place(knob, point[knob]);
    }
    return result;
}

std::vector<Prediction> Surrogate::predict(std::span<const Point> points) const
{
    return m_models.front().predict(placesOf(points));
}

std::vector<double> Surrogate::predictMeans(std::span<const Point> points) const
{
    return m_models.front().predictMeans(placesOf(points));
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
    m_models.front() = GaussianProcess(m_observations, m_parameters);
}

double Surrogate::noiseVariance() const
{
    return std::exp(m_parameters.noise);
}

double Surrogate::merit(double score) const
{
    return m_centre + score * m_spread;
}

double Surrogate::explainedShare() const
{
    const std::vector<Prediction> predictions = m_models.front().leaveOneOut();
    std::vector<double> targets;
    double missed = 0;
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        targets.push_back(m_observations[i].target);
        missed += std::pow(targets.back() - predictions[i].mean, 2);
    }
    const double total = sumOfSquares(targets);
    return total > 0 ? std::max(0.0, 1 - missed / total) : 0;
}

} // namespace ringside
