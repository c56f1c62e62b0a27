#include "base/format.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

using EntrySeries = std::function<Series(const Comparison::Entry &entry, Tone tone)>;

/// Returns a figure with one series for each session that can be compared with the baseline.
Figure overlay(const Comparison &comparison, const QString &title, const QString &meaning,
               Panel panel, const EntrySeries &seriesOf)
{
    const Comparison::Entry &reference = comparison.reference();
    Figure figure{
        title, Tr::tr("%1; baseline %2. %3")
                   .arg(reference.view.review->history.workload.title(), reference.name, meaning)};
    QStringList omitted;
    for (std::size_t i = 0; i < comparison.entries.size(); ++i) {
        const Comparison::Entry &entry = comparison.entries[i];
        if (!entry.obstacle.isEmpty())
            omitted << entry.name;
        else if (Series series = seriesOf(entry, seriesTone(i)); !series.marks.empty())
            panel.series.push_back(std::move(series));
    }
    if (!omitted.isEmpty())
        figure.caption +=
            u' ' + Tr::tr("Not comparable, and not drawn: %1.").arg(omitted.join(", "_L1));
    if (std::ssize(comparison.entries) - omitted.size() < 2)
        figure.missing = Tr::tr("No session can be compared with the baseline.");
    else if (std::ranges::none_of(panel.series, [](const Series &series) {
                 return series.kind != Series::Kind::Rule
                        && series.kind != Series::Kind::VerticalRule;
             }))
        figure.missing = Tr::tr("These sessions have nothing to draw here.");
    else
        figure.panels.push_back(std::move(panel));
    return figure;
}

/// Replaces the marks' run ids with tips, so that the marks are never taken for runs of the session
/// that is open.
std::vector<Mark> withoutRuns(std::vector<Mark> marks,
                              const std::function<QString(const Mark &)> &tip)
{
    for (Mark &mark : marks) {
        mark.run = 0;
        mark.tip = tip(mark);
    }
    return marks;
}

} // namespace

Figure differenceChart(const Comparison &comparison)
{
    Panel panel{.x = {.title = Tr::tr("Better than the baseline by (%)")},
                .y = {.kind = Axis::Kind::Category},
                .series = {{Series::Kind::VerticalRule, {}, Tone::Muted, {{0, 0}}}}};
    for (const Comparison::Entry &entry : comparison.entries) {
        if (entry.obstacle.isEmpty())
            panel.y.categories << entry.name;
    }
    double row = 0;
    return overlay(comparison, Tr::tr("Recommended settings"),
                   Tr::tr("Bars are 95 % intervals, where both sides have repeats."), panel,
                   [&](const Comparison::Entry &entry, Tone tone) {
                       Mark mark{.x = entry.percent.value_or(0),
                                 .y = row++,
                                 .label = formatValue(entry.value, entry.view.unit()),
                                 .tip = entry.name + u'\n' + comparison.verdict(entry)};
                       if (entry.interval)
                           mark.more = {entry.interval->low, entry.interval->high};
                       return Series{Series::Kind::Intervals, {}, tone, {mark}};
                   });
}

Figure comparedConvergenceChart(const Comparison &comparison)
{
    const RunView &view = comparison.reference().view;
    return overlay(comparison, Tr::tr("Best run so far"), directionNote(view.direction()),
                   {.x = {Tr::tr("Runs made"), Axis::Kind::Whole}, .y = {valueAxis(view).title}},
                   [](const Comparison::Entry &entry, Tone tone) {
                       return Series{
                           Series::Kind::Steps, entry.name, tone,
                           withoutRuns(bestSoFar(entry.view, true), [&](const Mark &mark) {
                               return Tr::tr("%1\n%2 after %n run(s)", nullptr, qsizetype(mark.x))
                                   .arg(entry.name, formatValue(mark.y, entry.view.unit()));
                           })};
                   });
}

Figure comparedDistributionChart(const Comparison &comparison)
{
    const RunView &view = comparison.reference().view;
    return overlay(
        comparison, Tr::tr("Cumulative distribution of all runs"), directionNote(view.direction()),
        {.x = {valueAxis(view).title},
         .y = {.title = Tr::tr("Runs at or below (%)"), .fromZero = true}},
        [](const Comparison::Entry &entry, Tone tone) {
            return Series{Series::Kind::Steps, entry.name, tone,
                          withoutRuns(cumulativeShares(entry.view), [&](const Mark &mark) {
                              return entry.name + u'\n' + formatValue(mark.x, entry.view.unit());
                          })};
        });
}

Figure comparedSizeChart(const Comparison &comparison)
{
    const QString metric = rowMetricFor(comparison.reference().view.metric());
    const QString unit = metricUnit(metric);
    Figure figure = overlay(comparison, Tr::tr("Recommended settings by message size"),
                            Tr::tr("Medians, where a setting was run more than once."),
                            {.x = sizeAxis(),
                             .y = {withUnit(metricTitle(metric), unit),
                                   unit == u"µs" ? Axis::Kind::Log : Axis::Kind::Linear,
                                   {},
                                   true}},
                            [&](const Comparison::Entry &entry, Tone tone) {
                                return curveSeries(entry.curve, entry.name, tone, unit);
                            });
    if (!figure.panels.empty() && isBusBandwidth(metric))
        addCeiling(*comparison.reference().view.review, figure.panels.front());
    return figure;
}

Figure speedUpChart(const Comparison &comparison)
{
    return overlay(
        comparison, Tr::tr("Speed-up by message size"),
        Tr::tr("Above 1 is faster than the baseline."),
        {.x = sizeAxis(),
         .y = {Tr::tr("Speed-up (×)")},
         .series = {{Series::Kind::Rule, comparison.reference().name, Tone::Muted, {{0, 1}}}}},
        [&](const Comparison::Entry &entry, Tone tone) {
            return curveSeries(entry.speedUp, entry.name, tone, u"×"_s);
        });
}

} // namespace ringside
