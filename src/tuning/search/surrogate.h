#pragma once

#include "tuning/search/gaussian_process.h"
#include "tuning/search/geometry.h"
#include "tuning/search/trial.h"

namespace ringside {

/// What the runs so far say about every setting. It predicts "scores": merit on a scale that
/// makes it about normal, with mean 0 and deviation 1.
class Surrogate
{
public:
    /// Needs at least one successful trial.
    Surrogate(const Geometry &geometry, Trials trials, const MeritScale &scale);

    std::vector<Prediction> predict(std::span<const Point> points) const;
    std::vector<double> predictMeans(std::span<const Point> points) const;
    /// For each point, the chance that a run of it succeeds.
    std::vector<double> chancesOfSuccess(std::span<const Point> points) const;

    /// Takes settings that are still running as measured at what it expects of them, so that the
    /// next proposal goes elsewhere.
    void expect(std::span<const Point> running);

    /// The variance of the score of one run.
    double noiseVariance() const;
    double merit(double score) const;
    /// The share of the variance among settings that it predicts without having seen them.
    double explainedShare() const;

private:
    std::vector<Places> placesOf(std::span<const Point> points) const;
    void learnFailures(const std::map<Point, Tally> &tallies);
    void doubtWildObservations();

    const Geometry &m_geometry;
    double m_centre = 0;
    double m_spread = 1;
    std::vector<Observation> m_observations;
    Hyperparameters m_parameters;
    std::vector<GaussianProcess> m_models;
    std::optional<GaussianProcess> m_failures;
    double m_successRate = 1;
};

} // namespace ringside
