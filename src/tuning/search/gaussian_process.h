#pragma once

#include <memory>
#include <span>
#include <vector>

namespace ringside {

/// Where a point lies along each knob; see Geometry::place().
using Places = std::vector<double>;

struct Observation {
    Places places;
    double target = 0;     ///< Standardised: the targets have about mean 0 and deviation 1.
    double noiseShare = 1; ///< Of one run's variance: a half for the mean of two runs.
    double doubt = 0;      ///< More variance, for an observation that looks wild.
};

struct Prediction {
    double mean = 0;
    double variance = 0;
};

/// The logarithms of a model's free parameters.
struct Hyperparameters {
    std::vector<double> relevances; ///< For each knob, one over its squared length scale.
    double signal = 0;              ///< Variances.
    double additive = 0;
    double noise = 0;
};

/// Normal priors on the Hyperparameters.
struct Hyperprior {
    Hyperparameters centre;
    double relevanceSpread = 1;
    double signalSpread = 1;
    double noiseSpread = 1;
};

/// Regression over Geometry's distances. The kernel is a Matérn-5/2, for knobs that act together,
/// plus a sum over the knobs, for those that act alone.
class GaussianProcess
{
public:
    GaussianProcess(const std::vector<Observation> &observations,
                    const Hyperparameters &parameters);

    /// The most probable parameters, then `samples` more that are drawn by their probability.
    static std::vector<Hyperparameters> fit(const std::vector<Observation> &observations,
                                            const Hyperprior &prior, int samples = 0);

    /// What fit() maximises, and its gradient in the order of the Hyperparameters' members.
    static double logPosterior(const std::vector<Observation> &observations,
                               const Hyperprior &prior, const Hyperparameters &parameters,
                               std::vector<double> &gradient);

    /// Of the noise-free value.
    std::vector<Prediction> predict(std::span<const Places> points) const;
    std::vector<double> predictMeans(std::span<const Places> points) const;
    /// For each observation, what all the others predict for it, noise included.
    std::vector<Prediction> leaveOneOut() const;

private:
    struct Posterior;
    std::shared_ptr<const Posterior> m_posterior;
};

} // namespace ringside
