#include "tuning/search/sampler.h"

#include "base/statistics.h"
#include "tuning/search/surrogate.h"

#include <algorithm>

namespace ringside {
namespace {

using Draw = std::function<std::optional<Point>()>;

/// Of a few drawn points, the one that has least in common with those already taken.
std::optional<Point> spreadOut(const Geometry &geometry, const PointSet &taken, const Draw &draw)
{
    std::optional<Point> best;
    double leastCrowding = 0;
    for (int attempt = 0; attempt < (taken.size() > 300 ? 1 : 30); ++attempt) {
        const std::optional<Point> point = draw();
        if (!point)
            break;
        double crowding = 0;
        for (const Point &other : taken) {
            double likeness = 1;
            for (std::size_t knob = 0; knob < other.size(); ++knob) {
                const double distance = Geometry::distance(geometry.place(knob, (*point)[knob]),
                                                           geometry.place(knob, other[knob]));
                likeness *= 1 + 0.5 * std::max(0.0, 1 - 2 * std::sqrt(distance));
            }
            crowding += likeness;
        }
        if (!best || crowding < leastCrowding) {
            best = point;
            leastCrowding = crowding;
        }
    }
    return best;
}

std::optional<Point> proposeOnGrid(const Request &request, const PointSet &taken, Random &random)
{
    for (const Point &point : request.space.grid(std::min(request.plannedRuns, MostGridPoints))) {
        if (!taken.contains(point))
            return point;
    }
    // The start of a grid that does not fit the budget would vary only its last knobs.
    return spreadOut(Geometry(request.space), taken,
                     [&] { return request.space.drawOnGrid(random, taken); });
}

/// Looks for the untried setting of the greatest expected improvement.
class ImprovementSearch
{
public:
    ImprovementSearch(const Request &request, const PointSet &taken, Random &random)
        : m_space(request.space), m_geometry(request.space),
          m_model(m_geometry, request.trials,
                  MeritScale(request.trials, request.options.direction)),
          m_seen(taken), m_random(random)
    {
        std::vector<Point> measured(request.running.begin(), request.running.end());
        if (!measured.empty())
            m_model.expect(measured);
        for (const auto &[point, tally] : tallyBySetting(request.trials)) {
            if (!tally.values.empty())
                measured.push_back(point);
        }
        const std::vector<double> means = m_model.predictMeans(measured);
        for (std::size_t i = 0; i < measured.size(); ++i)
            m_leaders.emplace(means[i], measured[i]);
        m_toBeat = m_leaders.begin()->first;
    }

    Point run(const Point &fallback)
    {
        std::vector<Point> batch = {fallback};
        m_seen.insert(fallback);
        for (int i = 0; i < 150; ++i) {
            if (std::optional<Point> point = m_space.draw(m_random, m_seen); point) {
                m_seen.insert(*point);
                batch.push_back(std::move(*point));
            } else {
                break;
            }
        }
        for (const Point &leader : m_leaders | std::views::values | std::views::take(3))
            addNeighbours(leader, batch);
        score(batch);

        // Climb: always go on from the best candidates whose neighbours are unknown.
        PointSet expanded;
        for (int round = 0; round < 12 && m_candidates.size() < 1500; ++round) {
            batch.clear();
            for (const Point &point : m_candidates | std::views::values | std::views::take(3)) {
                if (expanded.insert(point).second)
                    addNeighbours(point, batch);
            }
            score(batch);
        }
        return m_candidates.begin()->second;
    }

private:
    void addNeighbours(const Point &centre, std::vector<Point> &batch)
    {
        std::vector<Point> found;
        for (std::size_t knob = 0; knob < centre.size(); ++knob) {
            for (const double coordinate : m_geometry.alternatives(knob, centre[knob], m_random)) {
                Point point = centre;
                point[knob] = coordinate;
                m_space.settle(point, m_random);
                found.push_back(std::move(point));
            }
        }
        m_random.shuffle(found);
        for (Point &point : found | std::views::take(120)) {
            if (m_space.isLegal(point) && m_seen.insert(point).second)
                batch.push_back(std::move(point));
        }
    }

    void score(const std::vector<Point> &batch)
    {
        if (batch.empty())
            return;
        const std::vector<Prediction> predictions = m_model.predict(batch);
        const std::vector<double> chances = m_model.chancesOfSuccess(batch);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const double deviation = std::sqrt(predictions[i].variance);
            const double z = (predictions[i].mean - m_toBeat) / deviation;
            m_candidates.emplace(chances[i] * deviation * (z * normalCdf(z) + normalDensity(z)),
                                 batch[i]);
        }
    }

    using Ranking = std::multimap<double, Point, std::greater<>>;

    const Space &m_space;
    Geometry m_geometry;
    Surrogate m_model;
    PointSet m_seen;
    Random &m_random;
    Ranking m_leaders;
    Ranking m_candidates;
    double m_toBeat = 0;
};

std::optional<Point> proposeByModel(const Request &request, const PointSet &taken, Random &random)
{
    const auto draw = [&] { return request.space.draw(random, taken); };
    const auto searched = std::ranges::count(request.trials, Phase::Search, &Trial::phase)
                          + std::ssize(request.running);
    const auto successes = std::ranges::count_if(
        request.trials, [](const Trial &trial) { return trial.value.has_value(); });
    if (searched < initialRuns(request) || successes < 2)
        return spreadOut(Geometry(request.space), taken, draw);
    const std::optional<Point> any = draw();
    return any ? ImprovementSearch(request, taken, random).run(*any) : any;
}

} // namespace

int initialRuns(const Request &request)
{
    return request.options.initialPoints.value_or(std::clamp(request.plannedRuns / 3, 3, 10));
}

std::optional<Point> propose(const Request &request)
{
    PointSet taken(request.running.begin(), request.running.end());
    for (const Trial &trial : request.trials)
        taken.insert(trial.point);
    // A fresh stream for each proposal, so that a resumed session needs no saved state.
    Random random(request.options.seed, taken.size());
    switch (request.options.method) {
    case Method::Bayesian:
        return proposeByModel(request, taken, random);
    case Method::Grid:
        return proposeOnGrid(request, taken, random);
    case Method::Random:
        break;
    }
    return request.space.draw(random, taken);
}

} // namespace ringside
