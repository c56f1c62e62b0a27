#include "tuning/history/trend_changes.h"

#include "base/statistics.h"
#include "explain/finding.h"
#include "store/results_file.h"
#include "tuning/analysis/session_health.h"

namespace ringside {
namespace {

using Points = std::span<const TrendPoint>;

/// So many points on each side of a change give its sizes.
constexpr std::size_t PointsForSizes = 10;
/// Only the latest changes are looked into, so that a restless series opens quickly too.
constexpr std::size_t MostExamined = 12;

/// Holds the levels of one metric of a trend.
struct MetricLevels {
    QString metric;
    double sign = 1;
    std::vector<std::size_t> places; ///< These are the indexes of the points that have the metric.
    LevelShifts shifts;

    static MetricLevels of(const Trend &trend, bool isSecond)
    {
        MetricLevels own{isSecond ? trend.secondMetric : trend.metric,
                         trend.direction == Direction::Maximise ? 1.0 : -1.0};
        std::vector<double> merits;
        for (std::size_t i = 0; i < trend.points.size(); ++i) {
            const TrendPoint &point = trend.points[i];
            if (const double value = isSecond ? point.second : point.value.value_or(0); value > 0) {
                own.places.push_back(i);
                merits.push_back(own.sign * std::log(value));
            }
        }
        if (!merits.empty())
            own.shifts = LevelShifts::of(merits);
        return own;
    }

    double valueOf(double merit) const { return std::exp(sign * merit); }

    TrendChange changeInto(std::size_t index) const
    {
        const Level &before = shifts.levels[index - 1];
        const Level &after = shifts.levels[index];
        const double shift = after.mean - before.mean;
        const auto percent = [&](double margin) { return 100 * std::expm1(sign * shift + margin); };
        return {.at = places[after.first],
                .metric = metric,
                .before = valueOf(before.mean),
                .after = valueOf(after.mean),
                .percent = percent(0),
                .low = percent(-shifts.marginOfShift(index)),
                .high = percent(shifts.marginOfShift(index)),
                .isDrop = shift < 0,
                .persists =
                    shift < 0
                    && before.mean - shifts.levels.back().mean >= std::max(LeastShift, -shift / 4)};
    }
};

/// Returns the logarithms of the speeds at each size, one for each point.
std::map<qint64, std::vector<double>> speedsBySize(Points points, const QString &metric)
{
    std::map<const Session *, std::vector<qint64>> ids;
    for (const TrendPoint &point : points) {
        if (!point.isStray && !point.runIds.empty())
            ids[point.session].push_back(point.runIds.front());
    }
    std::map<qint64, std::vector<double>> speeds;
    for (const auto &[session, own] : ids) {
        for (const auto &[id, rows] : readCurves(*session, own).value_or(Curves())) {
            for (const Row &row : rows) {
                if (const double time = microsecondsOf(row, metric).value_or(0);
                    time > 0 && row.size)
                    speeds[*row.size].push_back(-std::log(time));
            }
        }
    }
    return speeds;
}

void addSizes(TrendChange &change, Points before, Points after)
{
    const QString metric = baseMetric(change.metric);
    auto earlier = speedsBySize(before.last(std::min(before.size(), PointsForSizes)), metric);
    for (const auto &[size, later] :
         speedsBySize(after.first(std::min(after.size(), PointsForSizes)), metric)) {
        if (later.size() > 1 && earlier[size].size() > 1)
            change.sizes.push_back({size, 100 * std::expm1(mean(later) - mean(earlier[size])),
                                    welchMargin(later, earlier[size])});
    }
}

enum class Aspect { Library, Driver, Device, Variable, Node, Finding };
using Circumstances = std::set<std::pair<Aspect, QString>>;

Circumstances circumstancesOf(const TrendPoint &point)
{
    const RunDetails details =
        readDetails(*point.session, point.runIds.front()).value_or(RunDetails());
    Circumstances all = {{Aspect::Library, details.library}, {Aspect::Device, details.device}};
    for (const auto &[name, value] : details.environment) {
        if (value && !onlyAffectsLogging(name))
            all.emplace(Aspect::Variable, name + u'=' + *value);
    }
    for (const QString &host : details.hosts.split(u','))
        all.emplace(Aspect::Node, host.section(u':', 0, 0));
    for (const explain::Finding &finding : problemsIn(details))
        all.emplace(Aspect::Finding, finding.cause);
    if (point.details) {
        all.emplace(Aspect::Driver, point.details->driver);
        for (const QString &cause : point.details->findings)
            all.emplace(Aspect::Finding, cause);
    }
    std::erase_if(all, [](const auto &own) { return own.second.isEmpty(); });
    return all;
}

/// Holds what some points all had, and what any of them had.
struct Side {
    Circumstances always;
    Circumstances ever;

    static Side of(Points points)
    {
        Side side;
        bool isFirst = true;
        for (const TrendPoint &point : points) {
            if (point.runIds.empty())
                continue;
            const Circumstances own = circumstancesOf(point);
            if (std::exchange(isFirst, false))
                side.always = own;
            std::erase_if(side.always, [&](const auto &known) { return !own.contains(known); });
            side.ever.insert(own.begin(), own.end());
        }
        return side;
    }

    QStringList onlyHere(Aspect aspect, const Side &other) const
    {
        QStringList texts;
        for (const auto &own : always) {
            if (own.first == aspect && !other.ever.contains(own))
                texts << own.second;
        }
        return texts;
    }
};

void addCircumstances(TrendChange &change, Points before, Points after)
{
    // Noise may have put the change a night or two off, so the nearest points are left out.
    const auto away = [](Points points, bool endsAtChange) {
        const std::size_t gap = std::min<std::size_t>(2, (points.size() - 1) / 2);
        const std::size_t count = std::min<std::size_t>(3, points.size() - gap);
        return points.subspan(endsAtChange ? points.size() - gap - count : gap, count);
    };
    const Side earlier = Side::of(away(before, true));
    const Side later = Side::of(away(after, false));
    QStringList &said = change.circumstances;
    for (const auto &[aspect, form] :
         {std::pair(Aspect::Library, Tr::tr("The library went from %1 to %2.")),
          std::pair(Aspect::Driver, Tr::tr("The driver went from %1 to %2.")),
          std::pair(Aspect::Device, Tr::tr("The GPU went from %1 to %2."))}) {
        const QStringList from = earlier.onlyHere(aspect, later);
        if (const QStringList to = later.onlyHere(aspect, earlier);
            !from.isEmpty() && !to.isEmpty())
            said << form.arg(from.first(), to.first());
    }
    const auto say = [&](const QString &form, const QStringList &texts) {
        if (!texts.isEmpty())
            said << form.arg(explain::briefList(texts, 6));
    };
    say(Tr::tr("Newly set: %1."), later.onlyHere(Aspect::Variable, earlier));
    say(Tr::tr("No longer set: %1."), earlier.onlyHere(Aspect::Variable, later));
    say(Tr::tr("Nodes that came: %1."), later.onlyHere(Aspect::Node, earlier));
    say(Tr::tr("Nodes that went: %1."), earlier.onlyHere(Aspect::Node, later));
    say(Tr::tr("New finding: %1"), later.onlyHere(Aspect::Finding, earlier));
    say(Tr::tr("Finding that ended: %1"), earlier.onlyHere(Aspect::Finding, later));
    QStringList notes;
    for (const Points side : {before.last(std::min<std::size_t>(2, before.size())),
                              after.first(std::min<std::size_t>(3, after.size()))}) {
        for (const TrendPoint &point : side) {
            if (point.details && !point.details->note.isEmpty()
                && !notes.contains(point.details->note))
                notes << point.details->note;
        }
    }
    say(Tr::tr("Noted: %1"), notes);
}

/// Adds the changes that only the second metric shows. Watching two metrics would double the false
/// alarms, so these must be very clear.
void addSecondChanges(Trend &trend)
{
    const MetricLevels second = MetricLevels::of(trend, true);
    const std::vector<TrendChange> known = trend.changes;
    for (std::size_t i = 1; i < second.shifts.levels.size(); ++i) {
        const TrendChange change = second.changeInto(i);
        const bool isKnown = std::ranges::any_of(known, [&](const TrendChange &other) {
            return other.isDrop == change.isDrop
                   && std::max(other.at, change.at) - std::min(other.at, change.at)
                          <= PointsForSizes;
        });
        if (!isKnown
            && std::abs(std::log1p(change.percent / 100)) > 3.5 * second.shifts.marginOfShift(i))
            trend.changes.push_back(change);
    }
    std::ranges::stable_sort(trend.changes, {}, &TrendChange::at);
}

} // namespace

void findChanges(Trend &trend)
{
    const MetricLevels first = MetricLevels::of(trend, false);
    const LevelShifts &shifts = first.shifts;
    for (std::size_t i = 0; i < first.places.size(); ++i)
        trend.points[first.places[i]].isStray = shifts.isStray[i];
    for (std::size_t i = 0; i < shifts.levels.size(); ++i) {
        const Level &level = shifts.levels[i];
        const double usual = first.valueOf(level.mean);
        const auto [worst, best] = shifts.rangeOf(level);
        const auto [low, high] = std::ranges::minmax({first.valueOf(worst), first.valueOf(best)});
        if (first.places.size() >= 5)
            trend.ranges.push_back({first.places[level.first], usual, low, high});
        if (i > 0)
            trend.changes.push_back(first.changeInto(i));
    }
    addSecondChanges(trend);
    const Points points(trend.points);
    const std::size_t count = trend.changes.size();
    for (std::size_t i = count - std::min(count, MostExamined); i < count; ++i) {
        TrendChange &change = trend.changes[i];
        const std::size_t from = i == 0 ? 0 : trend.changes[i - 1].at;
        const std::size_t to = i + 1 == count ? points.size() : trend.changes[i + 1].at;
        if (from == change.at || to == change.at)
            continue;
        const Points before = points.subspan(from, change.at - from);
        const Points after = points.subspan(change.at, to - change.at);
        addSizes(change, before, after);
        addCircumstances(change, before, after);
    }
}

} // namespace ringside
