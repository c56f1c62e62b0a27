#pragma once

#include "tuning/search/gaussian_process.h"
#include "tuning/search/geometry.h"
#include "tuning/search/trial.h"
#include "tuning/search/warp.h"

namespace ringside {

/// Models what the runs so far say about every setting. It predicts scores; see Warp.
class Surrogate
{
public:
    /// Returns for each point the score that earlier sessions expect of it.
    using Expectation = std::function<std::vector<double>(std::span<const Point>)>;

    struct Options {
        /// This many other plausible models are kept beside the most probable one.
        int alternatives = 0;
        Expectation expectation;
        /// If it is true, single runs that all others contradict count for less. A search must not
        /// do that, because the first run of a better region looks the same.
        bool sceptical = false;
    };

    /// Fits the model. It needs at least one successful trial.
    Surrogate(const Geometry &geometry, Trials trials, const MeritScale &scale, Options options);

    std::size_t modelCount() const { return m_models.size(); }
    std::vector<Prediction> predict(std::span<const Point> points, std::size_t model = 0) const;
    std::vector<double> predictMeans(std::span<const Point> points, std::size_t model = 0) const;
    /// Returns for each point the chance that a run of it succeeds.
    std::vector<double> chancesOfSuccess(std::span<const Point> points) const;

    /// Treats settings that are still running as if they had given the predicted score, so that the
    /// next proposal goes elsewhere.
    void expect(std::span<const Point> running);

    /// Returns the variance of the score of one run of a good setting.
    double noiseVariance() const;
    double merit(double score) const { return m_warp.merit(score); }
    /// Returns the share of the variance among settings that the model predicts without having seen
    /// them.
    double explainedShare() const;

private:
    std::vector<Places> placesOf(std::span<const Point> points) const;
    void learnFailures(const std::map<Point, Tally> &tallies);
    /// Gives more variance to observations that look like outliers. Returns whether there were any.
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
