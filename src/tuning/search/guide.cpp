#include "tuning/search/guide.h"

#include "base/statistics.h"

namespace ringside {
namespace {

/// Each earlier session costs a model for every proposal, so only this many of the longest are
/// used.
constexpr std::size_t MostSources = 4;
/// Only the first runs are compared with the guide. Later runs are all among the best, where even a
/// related session ranks them by chance.
constexpr std::size_t MostRunsCompared = 16;

/// By then a session knows more than its guide, which would only keep it from looking elsewhere.
constexpr int MostGuidedRuns = 20;

/// Turns hints into trials whose values have a standard spread, whatever the session measured.
std::vector<Trial> trialsOf(const std::vector<const Hint *> &hints)
{
    std::vector<double> merits;
    for (const Hint *hint : hints) {
        if (hint->merit)
            merits.push_back(*hint->merit);
    }
    std::vector<Trial> trials;
    const double spread = merits.size() < 2 ? 0 : standardDeviation(merits);
    const double centre = spread > 0 ? mean(merits) : 0;
    for (const Hint *hint : hints | std::views::take(spread > 0 ? hints.size() : 0))
        trials.push_back(
            {.point = hint->point,
             .value = hint->merit ? std::optional(std::exp(0.3 * (*hint->merit - centre) / spread))
                                  : std::nullopt});
    return trials;
}

} // namespace

Guide::Guide(const Geometry &geometry, const SearchOptions &options, Trials trials)
{
    if (std::ranges::count(trials, Phase::Search, &Trial::phase) >= MostGuidedRuns)
        return;
    std::map<int, std::vector<const Hint *>> bySource;
    for (const Hint &hint : options.hints)
        bySource[hint.source].push_back(&hint);
    std::vector<std::vector<Trial>> sessions;
    std::ranges::transform(bySource | std::views::values, std::back_inserter(sessions), trialsOf);
    std::erase_if(sessions, [](const std::vector<Trial> &earlier) { return earlier.empty(); });
    std::ranges::stable_sort(sessions, std::greater(), &std::vector<Trial>::size);
    for (const std::vector<Trial> &earlier : sessions | std::views::take(MostSources)) {
        Source &source = m_sources.emplace_back(
            Source{Surrogate(geometry, earlier, MeritScale(earlier, Direction::Maximise), {})});
        const Point &first = earlier.front().point;
        for (std::size_t knob = 0; knob < first.size(); ++knob) {
            if (std::ranges::all_of(
                    earlier, [&](const Trial &trial) { return trial.point[knob] == first[knob]; }))
                source.constants.emplace_back(knob, first[knob]);
        }
    }
    if (exists() && isContradictedBy(trials, options.direction))
        m_sources.clear();
}

bool Guide::isContradictedBy(Trials trials, Direction direction) const
{
    const MeritScale scale(trials, direction);
    std::vector<Point> points;
    std::vector<double> merits;
    for (const Trial &trial : trials) {
        if (trial.value && trial.phase == Phase::Search && points.size() < MostRunsCompared) {
            points.push_back(trial.point);
            merits.push_back(scale.merit(*trial.value));
        }
    }
    // This is Kendall's correlation, which one outlier cannot sway.
    const std::vector<double> expected = (*this)(points);
    double agreement = 0;
    double pairs = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            agreement += (expected[i] > expected[j]) == (merits[i] > merits[j]) ? 1 : -1;
            pairs += 1;
        }
    }
    return points.size() >= 5 && agreement < 0.2 * pairs;
}

std::vector<double> Guide::operator()(std::span<const Point> points) const
{
    constexpr double scoreOfFailure = -2;
    std::vector<double> scores(points.size());
    for (const Source &source : m_sources) {
        std::vector<Point> known(points.begin(), points.end());
        for (Point &point : known) {
            for (const auto &[knob, coordinate] : source.constants)
                point[knob] = coordinate;
        }
        const std::vector<double> means = source.model.predictMeans(known);
        const std::vector<double> chances = source.model.chancesOfSuccess(known);
        for (std::size_t i = 0; i < scores.size(); ++i)
            scores[i] += std::lerp(scoreOfFailure, means[i], std::min(1.0, 2 * chances[i]))
                         / double(m_sources.size());
    }
    return scores;
}

} // namespace ringside
