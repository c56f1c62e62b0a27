#include "tuning/search/improvement.h"

#include "base/statistics.h"

namespace ringside {
namespace {

/// A fitted model is overconfident, so its standard deviation is multiplied by this. In a sweep
/// from 1 to 2, all values from 1.4 up did about equally well.
constexpr double Daring = 1.7;
constexpr int AlternativeModels = 6;
constexpr int Finalists = 150;

using Ranking = std::multimap<double, Point, std::greater<>>;
using Worth = std::function<std::vector<double>(std::span<const Point>)>;

/// Ranks untried legal settings by their worth. It rates random ones first, and then the neighbours
/// of the best.
class Climber
{
public:
    Climber(const Space &space, PointSet taken, Worth worth, Random &random)
        : m_space(space), m_geometry(space), m_seen(std::move(taken)), m_worth(std::move(worth)),
          m_random(random)
    {
    }

    Ranking climb(const Point &any, std::span<const Point> starts)
    {
        offer(any);
        for (int i = 0; i < 150; ++i) {
            const std::optional<Point> point = m_space.draw(m_random, m_seen);
            if (!point)
                break;
            offer(*point);
        }
        for (const Point &start : starts)
            offerNeighbours(start);
        rate();

        PointSet expanded;
        for (int round = 0; round < 12 && m_ranking.size() < 1500; ++round) {
            for (const Point &point : m_ranking | std::views::values | std::views::take(3)) {
                if (expanded.insert(point).second)
                    offerNeighbours(point);
            }
            rate();
        }
        return std::move(m_ranking);
    }

private:
    void offer(const Point &point)
    {
        if (m_space.isLegal(point) && m_seen.insert(point).second)
            m_batch.push_back(point);
    }

    void offerNeighbours(const Point &centre)
    {
        std::vector<Point> found;
        for (std::size_t knob = 0; knob < centre.size(); ++knob) {
            for (const double coordinate : m_geometry.alternatives(knob, centre[knob], m_random)) {
                Point &point = found.emplace_back(centre);
                point[knob] = coordinate;
                m_space.settle(point, m_random);
            }
        }
        m_random.shuffle(found);
        for (const Point &point : found | std::views::take(120))
            offer(point);
    }

    void rate()
    {
        const std::vector<double> worths =
            m_batch.empty() ? std::vector<double>() : m_worth(m_batch);
        for (std::size_t i = 0; i < worths.size(); ++i)
            m_ranking.emplace(worths[i], std::move(m_batch[i]));
        m_batch.clear();
    }

    const Space &m_space;
    Geometry m_geometry;
    PointSet m_seen;
    Worth m_worth;
    Random &m_random;
    std::vector<Point> m_batch;
    Ranking m_ranking;
};

std::vector<Point> firstOf(const Ranking &ranking, int count)
{
    std::vector<Point> points;
    std::ranges::copy(ranking | std::views::values | std::views::take(count),
                      std::back_inserter(points));
    return points;
}

std::vector<Point> bestOf(const std::vector<Point> &points, const std::vector<double> &worths,
                          int count)
{
    Ranking ranking;
    for (std::size_t i = 0; i < points.size(); ++i)
        ranking.emplace(worths[i], points[i]);
    return firstOf(ranking, count);
}

} // namespace

Point mostPromising(const Request &request, const Guide &guide, const PointSet &taken,
                    const Point &any, Random &random)
{
    const Geometry geometry(request.space);
    Surrogate model(geometry, request.trials, MeritScale(request.trials, request.options.direction),
                    {.alternatives = AlternativeModels,
                     .expectation = guide.exists() ? std::cref(guide) : Surrogate::Expectation()});
    std::vector<Point> measured(request.running.begin(), request.running.end());
    if (!measured.empty())
        model.expect(measured);
    for (const auto &[point, tally] : tallyBySetting(request.trials)) {
        if (!tally.values.empty())
            measured.push_back(point);
    }
    const std::vector<Point> leaders = bestOf(measured, model.predictMeans(measured), 10);
    std::vector<double> toBeat;
    for (std::size_t index = 0; index < model.modelCount(); ++index)
        toBeat.push_back(std::ranges::max(model.predictMeans(leaders, index)));

    const auto improvement = [&](std::span<const Point> points, std::size_t models) {
        const std::vector<double> chances = model.chancesOfSuccess(points);
        std::vector<double> worths(points.size());
        for (std::size_t index = 0; index < models; ++index) {
            for (std::size_t i = 0; const Prediction &prediction : model.predict(points, index)) {
                const double deviation = Daring * std::sqrt(prediction.variance);
                const double z = (prediction.mean - toBeat[index]) / deviation;
                // The chance is squared, because the uncertainty in a region that fails would
                // otherwise keep drawing runs to it.
                worths[i] +=
                    chances[i] * chances[i] * deviation * (z * normalCdf(z) + normalDensity(z));
                ++i;
            }
        }
        return worths;
    };
    // The most probable model finds the finalists, and all models together judge them.
    Climber climber(
        request.space, taken, [&](std::span<const Point> points) { return improvement(points, 1); },
        random);
    const std::vector<Point> finalists = firstOf(
        climber.climb(any, std::span(leaders).first(std::min<std::size_t>(3, leaders.size()))),
        Finalists);
    return bestOf(finalists, improvement(finalists, model.modelCount()), 1).front();
}

Point mostRecommended(const Request &request, const Guide &guide, const PointSet &taken,
                      const Point &any, double blur, Random &random)
{
    std::vector<Point> earlier;
    std::ranges::transform(request.options.hints, std::back_inserter(earlier), &Hint::point);
    const Ranking ranking = Climber(request.space, taken, std::cref(guide), random)
                                .climb(any, bestOf(earlier, guide(earlier), 3));
    Ranking blurred;
    for (const auto &[score, point] : ranking)
        blurred.emplace(score + blur * random.normal(), point);
    return blurred.begin()->second;
}

} // namespace ringside
