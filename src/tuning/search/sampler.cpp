#include "tuning/search/sampler.h"

#include "tuning/search/improvement.h"
#include "tuning/search/table_search.h"

#include <algorithm>

namespace ringside {
namespace {

constexpr int MostInitialRuns = 10;
constexpr int MostWarmInitialRuns = 6;

using Draw = std::function<std::optional<Point>()>;

/// Draws a few points, and returns the one that has least in common with those already taken.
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
    // A grid that does not fit the budget is sampled, because its first points vary only the last
    // knobs.
    return spreadOut(Geometry(request.space), taken,
                     [&] { return request.space.drawOnGrid(random, taken); });
}

int runsToLookAround(const Request &request, bool isGuided)
{
    return request.options.initialPoints.value_or(
        std::clamp(request.plannedRuns / 3, 3, isGuided ? MostWarmInitialRuns : MostInitialRuns));
}

/// Returns the best untried setting of an earlier session. The sessions take turns.
std::optional<Point> nextHint(const Request &request, const PointSet &taken, std::ptrdiff_t turn)
{
    std::map<int, const Hint *> best;
    for (const Hint &hint : request.options.hints) {
        if (!hint.merit || taken.contains(hint.point) || !request.space.isLegal(hint.point))
            continue;
        if (const Hint *&own = best[hint.source]; !own || hint.merit > own->merit)
            own = &hint;
    }
    return best.empty()
               ? std::nullopt
               : std::optional(std::next(best.begin(), turn % std::ssize(best))->second->point);
}

std::optional<Point> proposeForTable(const Request &request, const PointSet &taken)
{
    const auto searched = std::ranges::count(request.trials, Phase::Search, &Trial::phase)
                          + std::ssize(request.running);
    Random random(request.options.seed, std::uint64_t(searched));
    std::optional<Point> first;
    if (searched < runsToLookAround(request, false)) {
        first = searched % 3 == 2 ? std::nullopt : nextHint(request, taken, searched);
        if (!first)
            first = spreadOut(Geometry(request.space), taken,
                              [&] { return request.space.draw(random, taken); });
    }
    return first ? first : mostTellingForTable(request, taken, random);
}

std::optional<Point> proposeByModel(const Request &request, const PointSet &taken, Random &random)
{
    const auto draw = [&] { return request.space.draw(random, taken); };
    const auto searched = std::ranges::count(request.trials, Phase::Search, &Trial::phase)
                          + std::ssize(request.running);
    const auto successes = std::ranges::count_if(
        request.trials, [](const Trial &trial) { return trial.value.has_value(); });
    const Geometry geometry(request.space);
    const Guide guide(geometry, request.options, request.trials);
    const bool looksAround = searched < runsToLookAround(request, guide.exists()) || successes < 2;
    // Every second run of a warm start ignores the guide, which shows how far the guide is right.
    const bool followsGuide = guide.exists() && searched % 2 == 0 && searched < MostInitialRuns;
    if (looksAround && !followsGuide)
        return spreadOut(geometry, taken, draw);
    const std::optional<Point> any = draw();
    if (!any)
        return any;
    return looksAround
               ? mostRecommended(request, guide, taken, *any, 0.1 * double(searched), random)
               : mostPromising(request, guide, taken, *any, random);
}

} // namespace

int initialRuns(const Request &request)
{
    return runsToLookAround(request, !request.options.hints.empty() && !request.options.perSize);
}

std::optional<Point> propose(const Request &request)
{
    PointSet taken(request.running.begin(), request.running.end());
    for (const Trial &trial : request.trials)
        taken.insert(trial.point);
    // Each proposal gets a fresh random stream, so that a resumed session needs no saved state.
    Random random(request.options.seed, taken.size());
    switch (request.options.method) {
    case Method::Bayesian:
        return request.options.perSize ? proposeForTable(request, taken)
                                       : proposeByModel(request, taken, random);
    case Method::Grid:
        return proposeOnGrid(request, taken, random);
    case Method::Random:
        break;
    }
    return request.space.draw(random, taken);
}

} // namespace ringside
