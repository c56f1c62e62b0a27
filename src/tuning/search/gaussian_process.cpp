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

/// This is the variance of the unknown overall level.
constexpr double LevelVariance = 1;
constexpr double Jitter = 1e-6;
constexpr int StepsBetweenSamples = 4;

/// Names the entries that follow the relevances in a flat vector of parameters.
enum Tail : Index { SignalEntry, AdditiveEntry, NoiseEntry, TailSize };

VectorXd flatten(const Hyperparameters &parameters)
{
    VectorXd flat(parameters.relevances.size() + TailSize);
    std::ranges::copy(parameters.relevances, flat.begin());
    flat.tail(TailSize) << parameters.signal, parameters.additive, parameters.noise;
    return flat;
}

Hyperparameters unflatten(const VectorXd &flat)
{
    const auto tail = flat.tail(TailSize);
    return {{flat.begin(), flat.end() - TailSize},
            tail[SignalEntry],
            tail[AdditiveEntry],
            tail[NoiseEntry]};
}

/// Computes covariances. Both parts of the kernel are functions of one weighted sum of the knobs'
/// distances.
struct Kernel {
    VectorXd relevances;
    double signal = 0;
    double additive = 0;
    double noise = 0;

    Kernel() = default;
    explicit Kernel(const VectorXd &logs)
        : relevances(logs.head(logs.size() - TailSize).array().exp()),
          signal(std::exp(logs.tail(TailSize)[SignalEntry])),
          additive(std::exp(logs.tail(TailSize)[AdditiveEntry])),
          noise(std::exp(logs.tail(TailSize)[NoiseEntry]))
    {
    }

    double ownVariance() const { return LevelVariance + signal + additive * relevances.sum(); }
    double variance(const Observation &observation) const
    {
        return ownVariance() + noise * observation.noiseShare + observation.doubt + Jitter;
    }
    ArrayXd covariances(const ArrayXd &squared) const
    {
        const ArrayXd scaled = (5 * squared).sqrt();
        return LevelVariance + signal * (1 + scaled + scaled.square() / 3) * (-scaled).exp()
               + additive * (relevances.sum() - squared);
    }
};

/// Computes the log posterior of the hyperparameters. What does not depend on them is worked out
/// once.
class Evidence
{
public:
    Evidence(const std::vector<Observation> &observations, const Hyperprior &prior)
        : m_observations(observations), m_count(std::ssize(observations)),
          m_knobs(std::ssize(prior.centre.relevances)), m_centre(flatten(prior.centre)),
          m_spread(VectorXd::Constant(m_knobs + TailSize, prior.relevanceSpread)),
          m_distances(m_count * (m_count - 1) / 2, m_knobs), m_targets(m_count)
    {
        m_spread.tail(TailSize) << prior.signalSpread, prior.signalSpread, prior.noiseSpread;
        for (Index i = 0, pair = 0; i < m_count; ++i) {
            m_targets[i] = observations[i].target;
            for (Index j = i + 1; j < m_count; ++j, ++pair) {
                for (Index knob = 0; knob < m_knobs; ++knob)
                    m_distances(pair, knob) = Geometry::distance(observations[i].places[knob],
                                                                 observations[j].places[knob]);
            }
        }
    }

    const VectorXd &centre() const { return m_centre; }
    const VectorXd &spread() const { return m_spread; }

    double logLikelihood(const VectorXd &logs) const
    {
        const Kernel kernel(logs);
        return logLikelihood(factorise(kernel, m_distances * kernel.relevances));
    }

    double logPosterior(const VectorXd &logs, VectorXd &gradient) const
    {
        const Kernel kernel(logs);
        const ArrayXd squared = m_distances * kernel.relevances;
        const Eigen::LLT<MatrixXd> factor = factorise(kernel, squared);
        const VectorXd weights = factor.solve(m_targets);
        const MatrixXd pull =
            weights * weights.transpose() - factor.solve(MatrixXd::Identity(m_count, m_count));
        ArrayXd pairPull(m_distances.rows());
        double noisePull = 0;
        for (Index i = 0, pair = 0; i < m_count; pair += m_count - ++i) {
            pairPull.segment(pair, m_count - i - 1) = pull.col(i).tail(m_count - i - 1);
            noisePull += pull(i, i) * m_observations[i].noiseShare;
        }

        const ArrayXd scaled = (5 * squared).sqrt();
        const ArrayXd decay = kernel.signal * (-scaled).exp();
        const VectorXd slopes = pairPull * ((-5.0 / 6) * (1 + scaled) * decay - kernel.additive);
        const double levelPull = kernel.additive * pull.sum() / 2;
        gradient.resize(m_knobs + TailSize);
        gradient.head(m_knobs) =
            ((m_distances.transpose() * slopes).array() + levelPull) * kernel.relevances.array();
        gradient.tail(TailSize) << (pairPull * (1 + scaled + scaled.square() / 3) * decay).sum()
                                       + kernel.signal * pull.trace() / 2,
            levelPull * kernel.relevances.sum() - kernel.additive * (pairPull * squared).sum(),
            kernel.noise * noisePull / 2;

        const VectorXd surprise = (logs - m_centre).cwiseQuotient(m_spread);
        gradient -= surprise.cwiseQuotient(m_spread);
        return logLikelihood(factor) - surprise.squaredNorm() / 2;
    }

private:
    Eigen::LLT<MatrixXd> factorise(const Kernel &kernel, const ArrayXd &squared) const
    {
        const ArrayXd covariances = kernel.covariances(squared);
        MatrixXd lower(m_count, m_count);
        for (Index i = 0, pair = 0; i < m_count; pair += m_count - ++i) {
            lower(i, i) = kernel.variance(m_observations[i]);
            lower.col(i).tail(m_count - i - 1) = covariances.segment(pair, m_count - i - 1);
        }
        return Eigen::LLT<MatrixXd>(lower);
    }

    double logLikelihood(const Eigen::LLT<MatrixXd> &factor) const
    {
        if (factor.info() != Eigen::Success)
            return -1e30;
        return -factor.matrixL().solve(m_targets).squaredNorm() / 2
               - factor.matrixLLT().diagonal().array().log().sum();
    }

    const std::vector<Observation> &m_observations;
    Index m_count;
    Index m_knobs;
    VectorXd m_centre;
    VectorXd m_spread;
    /// It has a row for each pair of observations, and a column for each knob.
    MatrixXd m_distances;
    VectorXd m_targets;
};

VectorXd mostProbable(const Evidence &evidence)
{
    struct Search {
        const Evidence &evidence;
        VectorXd best;
        double bestValue = -std::numeric_limits<double>::infinity();
    } search{evidence, evidence.centre()};

    const auto objective = [](unsigned size, const double *logs, double *gradient, void *data) {
        Search &state = *static_cast<Search *>(data);
        const VectorXd point = Eigen::Map<const VectorXd>(logs, size);
        VectorXd slopes;
        const double value = state.evidence.logPosterior(point, slopes);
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
    const VectorXd lower = evidence.centre() - 4 * evidence.spread();
    const VectorXd upper = evidence.centre() + 4 * evidence.spread();
    nlopt_set_max_objective(optimiser.get(), objective, &search);
    nlopt_set_lower_bounds(optimiser.get(), lower.data());
    nlopt_set_upper_bounds(optimiser.get(), upper.data());
    nlopt_set_vector_storage(optimiser.get(), 10);
    nlopt_set_ftol_abs(optimiser.get(), 0.02);
    nlopt_set_maxeval(optimiser.get(), 30);
    VectorXd start = search.best;
    double value = 0;
    // However the optimiser ends, the best point that it saw is good enough.
    nlopt_optimize(optimiser.get(), start.data(), &value);
    return search.best;
}

/// Takes one step of elliptical slice sampling (Murray, Adams and MacKay, 2010).
void wander(const Evidence &evidence, VectorXd &logs, double &likelihood, Random &random)
{
    const VectorXd here = logs - evidence.centre();
    const VectorXd other =
        evidence.spread().unaryExpr([&](double spread) { return spread * random.normal(); });
    const double floor = likelihood + std::log(1 - random.uniform());
    double low = -std::numbers::pi / 2 * random.uniform();
    double high = low + std::numbers::pi / 2;
    for (int attempt = 0; attempt < 8; ++attempt) {
        const double angle = std::lerp(low, high, random.uniform());
        const VectorXd proposal =
            evidence.centre() + here * std::cos(angle) + other * std::sin(angle);
        if (const double value = evidence.logLikelihood(proposal); value > floor) {
            logs = proposal;
            likelihood = value;
            return;
        }
        (angle < 0 ? low : high) = angle;
    }
}

} // namespace

struct GaussianProcess::Posterior {
    MatrixXd places; ///< It has one column for each knob.
    VectorXd targets;
    Kernel kernel;
    Eigen::LLT<MatrixXd> factor;
    VectorXd weights;

    /// Returns the covariances with all observations, in one column for each point.
    MatrixXd covariances(std::span<const Places> points) const
    {
        // Knobs have few values, so the distances from each value to all observations are cached.
        std::vector<std::map<double, ArrayXd>> known(places.cols());
        MatrixXd result(places.rows(), std::ssize(points));
        ArrayXd squared(places.rows());
        for (Index column = 0; column < result.cols(); ++column) {
            squared.setZero();
            for (Index knob = 0; knob < places.cols(); ++knob) {
                const double place = points[column][knob];
                ArrayXd &distances = known[knob][place];
                if (distances.size() == 0)
                    distances = places.col(knob).unaryExpr([&](double other) {
                        return kernel.relevances[knob] * Geometry::distance(place, other);
                    });
                squared += distances;
            }
            result.col(column) = kernel.covariances(squared);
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
    posterior->kernel = Kernel(flatten(parameters));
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
        kernel(i, i) = posterior->kernel.variance(observations[i]);
    posterior->factor.compute(kernel);
    posterior->weights = posterior->factor.solve(posterior->targets);
    m_posterior = posterior;
}

double GaussianProcess::logPosterior(const std::vector<Observation> &observations,
                                     const Hyperprior &prior, const Hyperparameters &parameters,
                                     std::vector<double> &gradient)
{
    VectorXd slopes;
    const double value = Evidence(observations, prior).logPosterior(flatten(parameters), slopes);
    gradient.assign(slopes.begin(), slopes.end());
    return value;
}

std::vector<Hyperparameters> GaussianProcess::fit(const std::vector<Observation> &observations,
                                                  const Hyperprior &prior, int samples)
{
    const Evidence evidence(observations, prior);
    VectorXd logs = mostProbable(evidence);
    std::vector<Hyperparameters> found = {unflatten(logs)};
    Random random(observations.size());
    double likelihood = samples > 0 ? evidence.logLikelihood(logs) : 0;
    for (int sample = 0; sample < samples; ++sample) {
        for (int step = 0; step < StepsBetweenSamples; ++step)
            wander(evidence, logs, likelihood, random);
        found.push_back(unflatten(logs));
    }
    return found;
}

std::vector<Prediction> GaussianProcess::predict(std::span<const Places> points) const
{
    // Eigen's solver takes the address of the first cell, which an empty matrix lacks.
    if (points.empty())
        return {};
    MatrixXd covariances = m_posterior->covariances(points);
    const VectorXd means = covariances.transpose() * m_posterior->weights;
    m_posterior->factor.matrixL().solveInPlace(covariances);
    std::vector<Prediction> predictions;
    for (Index i = 0; i < means.size(); ++i) {
        const double variance =
            m_posterior->kernel.ownVariance() - covariances.col(i).squaredNorm();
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
