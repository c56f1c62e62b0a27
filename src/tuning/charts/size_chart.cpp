#include "base/format.h"
#include "store/results_file.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

struct RunGroup {
    QString name;
    std::vector<qint64> ids;
    Tone tone = Tone::First;
};

/// Returns a group of runs for every setting of a small import. Otherwise the groups are the
/// recommended setting, the defaults and the best run.
std::vector<RunGroup> usualGroups(const ChartInput &input)
{
    const RunView &view = input.view;
    const Answer &answer = view.review->answer;
    std::vector<RunGroup> groups;
    std::vector<qint64> defaults;
    std::vector<qint64> recommended;
    std::optional<int> best;
    const bool few = view.session().info.origin == Origin::Imported && view.rows.size() <= 200;
    const SettingNames name(few ? input.workloads : SessionReviews{view.review});
    for (const int row : view.rows) {
        const Run &run = view.run(row);
        if (std::isnan(view.value(row)))
            continue;
        if (!best || isBetter(view.value(row), view.value(*best), view.direction()))
            best = row;
        if (run.phase != Phase::Unknown && std::ranges::all_of(run.knobValues, &QString::isNull))
            defaults.push_back(run.id);
        else if (std::ranges::binary_search(answer.evidence, run.id))
            recommended.push_back(run.id);
        if (few) {
            const QString own = name(view.session(), run);
            const auto group = std::ranges::find(groups, own, &RunGroup::name);
            (group != groups.end()
                 ? *group
                 : groups.emplace_back(RunGroup{own, {}, seriesTone(groups.size())}))
                .ids.push_back(run.id);
        }
    }
    if (few && groups.size() <= 6)
        return groups;
    groups = {{Tr::tr("Recommended"), recommended, Tone::Third},
              {Tr::tr("Defaults"), defaults, Tone::Second}};
    if (const qint64 id = best ? view.run(*best).id : 0; id != 0 && recommended != std::vector{id})
        groups.push_back({Tr::tr("Best single run (%1)").arg(id), {id}});
    return groups;
}

/// Returns a bandwidth metric and a time metric that the runs have, and prefers the view's own
/// metric.
QStringList metricsBySize(const RunView &view)
{
    const QString own = rowMetricFor(view.metric());
    const QString half = own.endsWith(u"_ip") ? u"_ip"_s : u"_oop"_s;
    QStringList chosen;
    for (const bool isTime : {false, true}) {
        for (const QString &name :
             QStringList{own, "busbw"_L1 + half, "time"_L1 + half} + tableMetrics()) {
            if (view.session().metrics.contains(name) && name != u"avg_busbw"
                && !metricUnit(name).isEmpty() && (metricUnit(name) == u"µs") == isTime) {
                chosen << name;
                break;
            }
        }
    }
    return chosen;
}

} // namespace

Figure sizeChart(const ChartInput &input)
{
    const RunView &view = input.view;
    Figure figure = startFigure(view, Tr::tr("By message size"),
                                Tr::tr("Medians, where a setting was run more than once."));
    std::vector<RunGroup> groups;
    for (const qint64 id : input.selection | std::views::take(6)) {
        const Run *run = view.session().find(id);
        groups.push_back(
            {run && run->state != RunState::Ok
                 ? Tr::tr("Run %1 (%2)").arg(QString::number(id), runStateTitle(run->state))
                 : Tr::tr("Run %1").arg(id),
             {id},
             seriesTone(groups.size())});
    }
    if (groups.empty() && !figure.missing.isEmpty())
        return figure;
    if (groups.empty())
        groups = usualGroups(input);
    QStringList names;
    std::ranges::transform(groups, std::back_inserter(names), &RunGroup::name);
    figure.key = shortenSettingNames(names, 40);

    for (const QString &metric : metricsBySize(view)) {
        const QString unit = metricUnit(metric);
        Panel panel{.x = sizeAxis(),
                    .y = {withUnit(metricTitle(metric), unit),
                          unit == u"µs" ? Axis::Kind::Log : Axis::Kind::Linear,
                          {},
                          true}};
        for (qsizetype index = 0; const RunGroup &group : groups) {
            const QString &name = names[index++];
            if (const SizeCurve curve = sizeCurve(view.session(), group.ids, metric);
                !curve.empty())
                panel.series.push_back(curveSeries(curve, name, group.tone, unit));
        }
        if (!panel.series.empty() && isBusBandwidth(metric))
            addCeiling(*view.review, panel);
        if (!panel.series.empty() && view.measure.size)
            panel.series.push_back({Series::Kind::VerticalRule,
                                    formatBytes(*view.measure.size),
                                    Tone::Muted,
                                    {{.x = double(*view.measure.size)}}});
        if (!panel.series.empty())
            figure.panels.push_back(std::move(panel));
    }
    figure.missing =
        figure.panels.empty() ? Tr::tr("These runs have no table of message sizes.") : QString();
    return figure;
}

} // namespace ringside
