#include "tuning/analysis/by_size.h"

#include "base/format.h"
#include "base/json.h"
#include "base/statistics.h"
#include "tuning/analysis/comparison.h"
#include "tuning/analysis/wording.h"
#include "tuning/search/size_table.h"

namespace ringside {
namespace {

constexpr std::size_t MostRunsCompared = 200;

using Place = std::pair<QString, qint64>;

/// Returns the logarithm of the time at each collective and size. A size that the rows have twice,
/// as for two data types, gets the mean of the two.
std::map<Place, double> logTimes(std::span<const Row> rows, const QString &metric)
{
    std::map<Place, std::vector<double>> all;
    for (const Row &row : rows) {
        if (const std::optional<double> time = microsecondsOf(row, metric))
            all[{row.collective, row.size.value_or(0)}].push_back(std::log(*time));
    }
    std::map<Place, double> times;
    for (const auto &[place, own] : all)
        times[place] = mean(own);
    return times;
}

void markSlowSettings(WorkloadRuns &history, const Curves &curves, const QString &collective,
                      double percent)
{
    const Sweep sweep = Sweep::of(trialsWithCurves(history, curves, collective));
    if (!sweep.defaults)
        return;
    const SettingCurve &baseline = sweep.curves[*sweep.defaults];
    PointSet slow;
    for (const SettingCurve &curve : sweep.curves) {
        // Without this margin, noise alone would make every setting too slow at one of twenty
        // sizes.
        const double doubt = 2 * std::sqrt(1.0 / curve.runs + 1.0 / baseline.runs);
        for (std::size_t size = 0; size < sweep.sizes.size(); ++size) {
            if (curve.times[size] - baseline.times[size]
                > doubt * sweep.noise[size] - std::log1p(-percent / 100))
                slow.insert(curve.point);
        }
    }
    for (Trial &trial : history.trials)
        trial.breaksGuard = trial.breaksGuard || slow.contains(trial.point);
}

std::vector<double> withoutWildTimes(std::vector<double> times)
{
    const double centre = median(times);
    const double reach = std::max(5 * robustDeviation(times), 0.15);
    std::erase_if(times, [&, many = times.size() > 3](double time) {
        return many && std::abs(time - centre) > reach;
    });
    return times;
}

/// Returns the change between two sets of logarithmic times, with Welch's confidence interval.
SizeChange changeBetween(const Place &place, const std::vector<double> &all,
                         const std::vector<double> &allReference)
{
    const std::vector<double> own = withoutWildTimes(all);
    const std::vector<double> reference = withoutWildTimes(allReference);
    const double step = mean(reference) - mean(own);
    SizeChange change{place.first, place.second, 100 * std::expm1(step)};
    if (own.size() < 2 || reference.size() < 2)
        return change;
    const double margin = welchMargin(own, reference);
    change.interval = {100 * std::expm1(step - margin), 100 * std::expm1(step + margin)};
    return change;
}

QJsonObject changesJson(const SizeChanges &changes)
{
    QJsonArray sizes;
    std::ranges::transform(changes.sizes, std::back_inserter(sizes), changeJson);
    QJsonObject json = changeJson(changes.overall);
    json.remove(u"size");
    json.insert(u"by_size", sizes);
    return json;
}

} // namespace

QString rowMetricOf(const WorkloadRuns &history)
{
    return history.config && history.config->scoring.sizes.kind != SizeScore::Kind::Last
               ? history.config->scoring.sizes.metric
               : rowMetricFor(history.session.info.objective);
}

std::vector<Trial> trialsWithCurves(const WorkloadRuns &history, const Curves &curves,
                                    const QString &collective)
{
    const QString metric = rowMetricOf(history);
    const SizeScore range = history.config && history.config->search.perSize
                                ? history.config->scoring.sizes
                                : SizeScore();
    std::vector<Trial> trials = history.trials;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const auto rows = curves.find(history.trialRunIds[i]);
        trials[i].curve.clear();
        trials[i].breaksGuard = false;
        if (rows == curves.end())
            continue;
        for (const auto &[place, time] : logTimes(rows->second, metric)) {
            if (place.first == (collective.isEmpty() ? rows->second.front().collective : collective)
                && place.second >= range.from && place.second <= range.to)
                trials[i].curve.emplace_back(place.second, time);
        }
    }
    return trials;
}

void examineSizes(WorkloadRuns &history)
{
    if (!history.config || !history.config->needsCurves() || history.trials.empty())
        return;
    const Curves curves = readAllCurves(history.session, history.trialRunIds).value_or(Curves());
    history.trials = trialsWithCurves(history, curves);
    std::set<QString> collectives;
    for (const Row &row : curves | std::views::values | std::views::join)
        collectives.insert(row.collective);
    for (const QString &collective : collectives) {
        if (history.config->maxSlowdown)
            markSlowSettings(history, curves, collective, *history.config->maxSlowdown);
    }
}

QString SizeChange::place() const
{
    return collective.isEmpty() ? formatBytes(size)
                                : Tr::tr("%1 at %2").arg(collective, formatBytes(size));
}

SizeChanges changesBySize(const WorkloadRuns &history, std::span<const qint64> runIds,
                          std::span<const qint64> referenceIds)
{
    using Side = std::vector<std::map<Place, double>>;
    const auto read = [&](std::span<const qint64> ids) {
        Side runs;
        for (const auto &[id, rows] :
             readAllCurves(history.session, ids.last(std::min(ids.size(), MostRunsCompared)))
                 .value_or(Curves()))
            runs.push_back(logTimes(rows, rowMetricOf(history)));
        return runs;
    };
    const std::array<Side, 2> sides = {read(runIds), read(referenceIds)};
    SizeChanges changes;
    if (sides[0].empty() || sides[1].empty())
        return changes;
    std::array<std::vector<double>, 2> sums = {std::vector<double>(sides[0].size()),
                                               std::vector<double>(sides[1].size())};
    for (const Place &place : sides[0].front() | std::views::keys) {
        if (!std::ranges::all_of(sides | std::views::join,
                                 [&](const auto &run) { return run.contains(place); }))
            continue;
        std::array<std::vector<double>, 2> times;
        for (const int side : {0, 1}) {
            for (std::size_t run = 0; run < sides.at(side).size(); ++run)
                sums.at(side)[run] += times.at(side).emplace_back(sides.at(side)[run].at(place));
        }
        changes.sizes.push_back(changeBetween(place, times[0], times[1]));
    }
    for (double &sum : sums | std::views::join)
        sum /= double(std::max<std::size_t>(1, changes.sizes.size()));
    changes.overall = changeBetween({}, sums[0], sums[1]);
    return changes;
}

std::vector<qint64> runsOf(const WorkloadRuns &history, const Setting &setting)
{
    const std::optional<Point> point =
        setting.isEmpty() ? history.space.defaults() : history.space.point(setting);
    std::vector<qint64> ids;
    for (std::size_t i = 0; i < history.trials.size(); ++i) {
        if (history.trials[i].value && history.trials[i].point == point)
            ids.push_back(history.trialRunIds[i]);
    }
    return ids;
}

std::optional<Confirmed> confirmedBy(const WorkloadRuns &history)
{
    if (!history.config || !history.config->confirmation)
        return std::nullopt;
    const Confirmation &plan = *history.config->confirmation;
    const std::vector<qint64> table = runsOf(history, plan.table);
    return Confirmed{changesBySize(history, table, runsOf(history, {})),
                     plan.single.isEmpty()
                         ? SizeChanges()
                         : changesBySize(history, table, runsOf(history, plan.single))};
}

QList<QStringList> Confirmed::table() const
{
    QList<QStringList> rows = {
        {Tr::tr("Size"), Tr::tr("Table vs defaults"), Tr::tr("Table vs best single setting")}};
    for (const SizeChange &change : overDefaults.sizes) {
        const auto other = std::ranges::find(overSingle.sizes, change.size, &SizeChange::size);
        rows << QStringList{change.place(), describeChange(change),
                            other == overSingle.sizes.end() ? formatNumber({})
                                                            : describeChange(*other)};
    }
    if (!overDefaults.sizes.empty())
        rows << QStringList{Tr::tr("All sizes"), describeChange(overDefaults.overall),
                            overSingle.sizes.empty() ? formatNumber({})
                                                     : describeChange(overSingle.overall)};
    return rows;
}

QJsonObject Confirmed::toJson() const
{
    return {
        {u"over_defaults"_s, overDefaults.sizes.empty() ? QJsonValue() : changesJson(overDefaults)},
        {u"over_best_single"_s, overSingle.sizes.empty() ? QJsonValue() : changesJson(overSingle)}};
}

QJsonObject changeJson(const SizeChange &change)
{
    QJsonObject json{{u"size"_s, change.size},
                     {u"percent"_s, change.percent},
                     {u"low"_s, change.interval ? change.interval->low : QJsonValue()},
                     {u"high"_s, change.interval ? change.interval->high : QJsonValue()}};
    if (!change.collective.isEmpty())
        json.insert(u"collective", change.collective);
    return json;
}

QString describeChange(const SizeChange &change)
{
    const QString percent = formatSignedPercent(change.percent);
    return change.interval ? u"%1 (%2)"_s.arg(percent, describeInterval(*change.interval))
                           : percent;
}

} // namespace ringside
