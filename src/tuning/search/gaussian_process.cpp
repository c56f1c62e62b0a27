#include "tuning/search/gaussian_process.h"

#include "tuning/search/geometry.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <nlopt.h>

namespace ringside {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The variance of the unknown overall level.
constexpr double LevelVariance = 1;
constexpr double Jitter = 1e-6;

ArrayXd matern(const ArrayXd &squaredDistances)
{
    const ArrayXd scaled = (5 * squaredDistances).sqrt();
    return (1 + scaled + scaled.square() / 3) * (-scaled).exp();
}

VectorXd flatten(const Hyperparameters &parameters)
{
    VectorXd flat(parameters.relevances.size() + 2);
    std::ranges::copy(parameters.relevances, flat.begin());
    flat.tail(2) << parameters.signal, parameters.noise;
    return flat;
}

Hyperparameters unflatten(const VectorXd &flat)
{
    return {{flat.begin(), flat.end() - 2}, flat[flat.size() - 2], flat[flat.size() - 1]};
}

/// The log posterior of the hyperparameters, with what does not depend on them worked out once.
class Evidence
{
public:
    Evidence(const std::vector<Observation> &observations, const Hyperprior &prior)
        : m_observations(observations), m_count(std::ssize(observations)),
          m_knobs(std::ssize(prior.centre.relevances)), m_centre(flatten(prior.centre)),
          m_spread(VectorXd::Constant(m_knobs + 2, prior.relevanceSpread)),
          m_distances(m_count * (m_count - 1) / 2, m_knobs), m_targets(m_count)
    {
        m_spread.tail(2) << prior.signalSpread, prior.noiseSpread;
        for (Index i = 0, pair = 0; i < m_count; ++i) {
            m_targets[i] = observations[i].target;
            for (Index j = i + 1; j < m_count; ++j, ++pair) {
                for (Index knob = 0; knob < m_knobs; ++knob) {
                    m_distances(pair, knob) = Geometry::distance(observations[i].places[knob],
                                                                 observations[j].places[knob]);
                }
            }
        }
    }

    const VectorXd &centre() const { return m_centre; }
    const VectorXd &spread() const { return m_spread; }

    double evaluate(const VectorXd &logs, VectorXd &gradient) const
    {
        const VectorXd values = logs.array().exp();
        const double signal = values[m_knobs];
        const double noise = values[m_knobs + 1];
        const ArrayXd scaled = (5 * (m_distances * values.head(m_knobs)).array()).sqrt();
        const ArrayXd decay = signal * (-scaled).exp();
        const ArrayXd covariances = (1 + scaled + scaled.square() / 3) * decay;

        MatrixXd kernel(m_count, m_count);
        for (Index i = 0, pair = 0; i < m_count; pair += m_count - ++i) {
            const Observation &observation = m_observations[i];
            kernel(i, i) = LevelVariance + signal + noise * observation.noiseShare
                           + observation.doubt + Jitter;
            kernel.col(i).tail(m_count - i - 1) =
                LevelVariance + covariances.segment(pair, m_count - i - 1);
        }
        const Eigen::LLT<MatrixXd> factor(kernel);
        const VectorXd weights = factor.solve(m_targets);
        const MatrixXd pull =
            weights * weights.transpose() - factor.solve(MatrixXd::Identity(m_count, m_count));

        ArrayXd pairPull(m_distances.rows());
        double noisePull = 0;
        for (Index i = 0, pair = 0; i < m_count; pair += m_count - ++i) {
            pairPull.segment(pair, m_count - i - 1) = pull.col(i).tail(m_count - i - 1);
            noisePull += pull(i, i) * m_observations[i].noiseShare;
        }
        const VectorXd slopes = pairPull * (-5.0 / 6) * (1 + scaled) * decay;
        gradient.resize(m_knobs + 2);
        gradient.head(m_knobs) =
            (m_distances.transpose() * slopes).cwiseProduct(values.head(m_knobs));
        gradient[m_knobs] = (pairPull * covariances).sum() + signal * pull.trace() / 2;
        gradient[m_knobs + 1] = noise * noisePull / 2;

        const VectorXd surprise = (logs - m_centre).cwiseQuotient(m_spread);
        gradient -= surprise.cwiseQuotient(m_spread);
        return -m_targets.dot(weights) / 2 - factor.matrixLLT().diagonal().array().log().sum()
               - surprise.squaredNorm() / 2;
    }

private:
    const std::vector<Observation> &m_observations;
    Index m_count;
    Index m_knobs;
    VectorXd m_centre;
    VectorXd m_spread;
    MatrixXd m_distances; ///< One row for each pair of observations, one column for each knob.
    VectorXd m_targets;
};

} // namespace

struct GaussianProcess::Posterior {
    MatrixXd places; ///< One column for each knob.
    VectorXd targets;
    VectorXd relevances;
    double signal = 0;
    Eigen::LLT<MatrixXd> factor;
    VectorXd weights;

    /// One column for each point.
    MatrixXd covariances(std::span<const Places> points) const
    {
        // Knobs have few values, so the distances from each to all observations are kept.
        std::vector<std::map<double, ArrayXd>> known(places.cols());
        MatrixXd result(places.rows(), std::ssize(points));
        ArrayXd squared(places.rows());
        for (Index column = 0; column < result.cols(); ++column) {
            squared.setZero();
            for (Index knob = 0; knob < places.cols(); ++knob) {
                const double place = points[column][knob];
                ArrayXd &distances = known[knob][place];
                if (distances.size() == 0) {
                    distances = places.col(knob).unaryExpr([&](double other) {
                        return relevances[knob] * Geometry::distance(place, other);
                    });
                }
                squared += distances;
            }
            result.col(column) = LevelVariance + signal * matern(squared);
        }
        return result;
    }
};

GaussianProcess::GaussianProcess(const std::vector<Observation> &observations,
                                 const Hyperparameters &parameters)
{
    const auto posterior = std::make_shared<Posterior>();
    const Index count = std::ssize(observations);
    const Index knobs = std::ssize(parameters.relevances);
    posterior->relevances = flatten(parameters).head(knobs).array().exp();
    posterior->signal = std::exp(parameters.signal);
    posterior->places.resize(count, knobs);
    posterior->targets.resize(count);
    std::vector<Places> points;
    for (Index i = 0; i < count; ++i) {
        std::ranges::copy(observations[i].places, posterior->places.row(i).begin());
        posterior->targets[i] = observations[i].target;
        points.push_back(observations[i].places);
    }
    MatrixXd kernel = posterior->covariances(points);
    for (Index i = 0; i < count; ++i)
        kernel(i, i) += std::exp(parameters.noise) * observations[i].noiseShare
                        + observations[i].doubt + Jitter;
    posterior->factor.compute(kernel);
    posterior->weights = posterior->factor.solve(posterior->targets);
    m_posterior = posterior;
}

double GaussianProcess::logPosterior(const std::vector<Observation> &observations,
                                     const Hyperprior &prior, const Hyperparameters &parameters,
                                     std::vector<double> &gradient)
{
    VectorXd slopes;
    const double value = Evidence(observations, prior).evaluate(flatten(parameters), slopes);
    gradient.assign(slopes.begin(), slopes.end());
    return value;
}

Hyperparameters GaussianProcess::fit(const std::vector<Observation> &observations,
                                     const Hyperprior &prior)
{
    struct Search {
        Evidence evidence;
        VectorXd best;
        double bestValue = -std::numeric_limits<double>::infinity();
    } search{Evidence(observations, prior), flatten(prior.centre)};

    const auto objective = [](unsigned size, const double *logs, double *gradient, void *data) {
        Search &state = *static_cast<Search *>(data);
        const VectorXd point = Eigen::Map<const VectorXd>(logs, size);
        VectorXd slopes;
        const double value = state.evidence.evaluate(point, slopes);
        if (gradient)
            std::ranges::copy(slopes, gradient);
        if (value > state.bestValue) {
            state.bestValue = value;
            state.best = point;
        }
        return value;
    };
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
        nlopt_create(NLOPT_LD_LBFGS, unsigned(search.best.size())), nlopt_destroy);
    const VectorXd lower = search.evidence.centre() - 4 * search.evidence.spread();
    const VectorXd upper = search.evidence.centre() + 4 * search.evidence.spread();
    nlopt_set_max_objective(optimiser.get(), objective, &search);
    nlopt_set_lower_bounds(optimiser.get(), lower.data());
    nlopt_set_upper_bounds(optimiser.get(), upper.data());
    nlopt_set_vector_storage(optimiser.get(), 10);
    nlopt_set_ftol_abs(optimiser.get(), 0.01);
    nlopt_set_maxeval(optimiser.get(), 40);
    VectorXd start = search.best;
    double value = 0;
    // However it ends, the best point that it saw is good enough.
    nlopt_optimize(optimiser.get(), start.data(), &value);
    return unflatten(search.best);
}

std::vector<Prediction> GaussianProcess::predict(std::span<const Places> points) const
{
    MatrixXd covariances = m_posterior->covariances(points);
    const VectorXd means = covariances.transpose() * m_posterior->weights;
    m_posterior->factor.matrixL().solveInPlace(covariances);
    std::vector<Prediction> predictions;
    for (Index i = 0; i < means.size(); ++i) {
        const double variance =
            LevelVariance + m_posterior->signal - covariances.col(i).squaredNorm();
        predictions.push_back({means[i], std::max(variance, 1e-12)});
    }
    return predictions;
}

std::vector<double> GaussianProcess::predictMeans(std::span<const Places> points) const
{
    const VectorXd means = m_posterior->covariances(points).transpose() * m_posterior->weights;
    return {means.begin(), means.end()};
}

std::vector<Prediction> GaussianProcess::leaveOneOut() const
{
    const Index count = m_posterior->targets.size();
    MatrixXd inverse = MatrixXd::Identity(count, count);
    m_posterior->factor.matrixL().solveInPlace(inverse);
    std::vector<Prediction> predictions;
    for (Index i = 0; i < count; ++i) {
        const double variance = 1 / inverse.col(i).squaredNorm();
        predictions.push_back(
            {m_posterior->targets[i] - m_posterior->weights[i] * variance, variance});
    }
    return predictions;
}

} // namespace ringside
