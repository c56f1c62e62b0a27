#pragma once

#include "tuning/search/gaussian_process.h"
#include "tuning/search/geometry.h"
#include "tuning/search/trial.h"
#include "tuning/search/warp.h"

namespace ringside {

/// What the runs so far say about every setting. It predicts scores; see Warp.
class Surrogate
{
public:
    /// For each point, a score that earlier sessions expect of it.
    using Expectation = std::function<std::vector<double>(std::span<const Point>)>;

    struct Options {
        /// How many other plausible models to keep beside the most probable one.
        int alternatives = 0;
        Expectation expectation;
        /// Whether to discount single runs that all others contradict. A search must not: a first
        /// find looks the same.
        bool sceptical = false;
    };

    /// Needs at least one successful trial.
    Surrogate(const Geometry &geometry, Trials trials, const MeritScale &scale, Options options);

    std::size_t modelCount() const { return m_models.size(); }
    std::vector<Prediction> predict(std::span<const Point> points, std::size_t model = 0) const;
    std::vector<double> predictMeans(std::span<const Point> points, std::size_t model = 0) const;
    /// For each point, the chance that a run of it succeeds.
    std::vector<double> chancesOfSuccess(std::span<const Point> points) const;

    /// Takes settings that are still running as measured at what it expects of them, so that the
    /// next proposal goes elsewhere.
    void expect(std::span<const Point> running);

    /// The variance of the score of one run of a good setting.
    double noiseVariance() const;
    double merit(double score) const { return m_warp.merit(score); }
    /// The share of the variance among settings that it predicts without having seen them.
    double explainedShare() const;

private:
    std::vector<Places> placesOf(std::span<const Point> points) const;
    void learnFailures(const std::map<Point, Tally> &tallies);
    /// Whether there were any.
    bool doubtWildObservations();
    void condition();

    const Geometry &m_geometry;
    Expectation m_expectation;
    Warp m_warp;
    std::vector<Observation> m_observations;
    std::vector<Hyperparameters> m_parameters;
    std::vector<GaussianProcess> m_models;
    std::optional<GaussianProcess> m_failures;
    double m_successRate = 1;
};

} // namespace ringside
