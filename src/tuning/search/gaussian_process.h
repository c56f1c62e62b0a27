#pragma once

#include <memory>
#include <span>
#include <vector>

namespace ringside {

/// Holds where a point lies along each knob; see Geometry::place().
using Places = std::vector<double>;

struct Observation {
    Places places;
    /// The targets are standardised to a mean of about 0 and a deviation of about 1.
    double target = 0;
    /// This is the share of one run's variance, such as a half for the mean of two runs.
    double noiseShare = 1;
    double doubt = 0; ///< This is extra variance, for an observation that looks like an outlier.
};

struct Prediction {
    double mean = 0;
    double variance = 0;
};

/// Holds the logarithms of a model's free parameters.
struct Hyperparameters {
    std::vector<double> relevances; ///< For each knob, this is one over its squared length scale.
    double signal = 0;              ///< This member and the next two are variances.
    double additive = 0;
    double noise = 0;
};

/// Holds the normal priors on the Hyperparameters.
struct Hyperprior {
    Hyperparameters centre;
    double relevanceSpread = 1;
    double signalSpread = 1;
    double noiseSpread = 1;
};

/// Does Gaussian-process regression over Geometry's distances. The kernel is a Matérn-5/2, for
/// knobs that act together, plus a sum over the knobs, for those that act alone.
class GaussianProcess
{
public:
    GaussianProcess(const std::vector<Observation> &observations,
                    const Hyperparameters &parameters);

    /// Returns the most probable parameters, and then `samples` more that are drawn by their
    /// probability.
    static std::vector<Hyperparameters> fit(const std::vector<Observation> &observations,
                                            const Hyperprior &prior, int samples = 0);

    /// Returns what fit() maximises, and sets its gradient in the order of the Hyperparameters'
    /// members.
    static double logPosterior(const std::vector<Observation> &observations,
                               const Hyperprior &prior, const Hyperparameters &parameters,
                               std::vector<double> &gradient);

    /// Predicts the noise-free value at each point.
    std::vector<Prediction> predict(std::span<const Places> points) const;
    std::vector<double> predictMeans(std::span<const Places> points) const;
    /// Returns for each observation what all the others predict for it, including the noise.
    std::vector<Prediction> leaveOneOut() const;

private:
    struct Posterior;
    std::shared_ptr<const Posterior> m_posterior;
};

} // namespace ringside
