#include "tuning/charts/history_charts.h"

#include "base/format.h"
#include "tuning/charts/chart_parts.h"
#include "tuning/history/history_text.h"

namespace ringside {
namespace {

double secondsOf(const TrendPoint &point)
{
    return double(point.timeMs) / 1000;
}

Mark markOf(const Trend &trend, const TrendPoint &point)
{
    QStringList lines = {point.time().toString(u"yyyy-MM-dd HH:mm"),
                         point.value ? formatValue(point.value, trend.unit()) : QString(),
                         point.failed ? point.failed->reason : QString()};
    if (point.details)
        lines << point.details->name << point.details->note;
    lines.removeAll(QString());
    return {.x = secondsOf(point), .y = point.value.value_or(0), .tip = lines.join(u'\n')};
}

void addChanges(const Trend &trend, const QString &metric, Panel &panel)
{
    Series drops{Series::Kind::VerticalRule, Tr::tr("Got slower"), Tone::Error};
    Series gains{Series::Kind::VerticalRule, Tr::tr("Got faster"), Tone::Third};
    for (const TrendChange &change : trend.changes) {
        if (change.metric == metric)
            (change.isDrop ? drops : gains)
                .marks.push_back({.x = secondsOf(trend.points[change.at]),
                                  .label = formatSignedPercent(change.percent),
                                  .tip = describeChange(trend, change)});
    }
    panel.series.insert(panel.series.end(), {drops, gains});
}

/// Draws the second metric, for a change that the objective does not show.
Panel secondPanel(const Trend &trend)
{
    Series values{Series::Kind::Dots, Tr::tr("Measurement"), Tone::First};
    for (const TrendPoint &point : trend.points) {
        if (point.second > 0)
            values.marks.push_back({secondsOf(point), point.second});
    }
    Panel panel{metricTitle(trend.secondMetric),
                {.kind = Axis::Kind::Time},
                {metricUnit(trend.secondMetric)},
                {values}};
    addChanges(trend, trend.secondMetric, panel);
    return panel;
}

Figure trendChart(const Trend &trend)
{
    Series band{Series::Kind::Band, Tr::tr("Usual range"), Tone::First};
    Series level{Series::Kind::Steps, {}, Tone::Text};
    for (std::size_t i = 0; i < trend.ranges.size(); ++i) {
        const Trend::Range &range = trend.ranges[i];
        const double from = secondsOf(trend.points[range.first]);
        const double to =
            secondsOf(i + 1 < trend.ranges.size() ? trend.points[trend.ranges[i + 1].first]
                                                  : trend.points.back());
        band.marks.push_back({.x = from,
                              .y = range.usual,
                              .more = {range.low, range.high},
                              .box = {QPointF(from, range.low), QPointF(to, range.high)}});
        level.marks.insert(level.marks.end(), {{from, range.usual}, {to, range.usual}});
    }
    Series values{Series::Kind::Dots, Tr::tr("Measurement"), Tone::First};
    Series strays{Series::Kind::Dots, Tr::tr("Outlier"), Tone::Second};
    Series failures{Series::Kind::Failures, Tr::tr("Failed"), Tone::Error};
    for (const TrendPoint &point : trend.points) {
        if (point.value)
            (point.isStray ? strays : values).marks.push_back(markOf(trend, point));
        if (point.failed)
            failures.marks.push_back(markOf(trend, point));
    }
    std::vector<Panel> panels = {{.x = {.kind = Axis::Kind::Time},
                                  .y = {withUnit(metricTitle(trend.metric), trend.unit())},
                                  .series = {band, values, strays, level, failures}}};
    addChanges(trend, trend.metric, panels.front());
    if (std::ranges::count(trend.changes, trend.secondMetric, &TrendChange::metric) > 0) {
        panels.front().title = metricTitle(trend.metric);
        panels.front().y.title = trend.unit();
        panels.push_back(secondPanel(trend));
    }
    return {.title = trend.name,
            .caption =
                Tr::tr("%n measurement(s). The usual range holds 95 % of those at one level.",
                       nullptr, std::ssize(trend.points))
                + u' ' + directionNote(trend.direction),
            .panels = panels,
            .marksAreRuns = false,
            .details = trend.changes.empty() ? QList<QStringList>() : changeTable(trend)};
}

bool hasSizes(const TrendChange &change)
{
    return change.sizes.size() > 1;
}

Figure changeSizeChart(const Trend &trend)
{
    Panel panel{.x = sizeAxis(), .y = {.title = Tr::tr("Change of speed (%)"), .fromZero = true}};
    for (const TrendChange &change :
         trend.changes | std::views::reverse | std::views::filter(hasSizes) | std::views::take(4)) {
        Series series{Series::Kind::Curve, dateOf(trend, change.at),
                      seriesTone(panel.series.size())};
        for (const auto &[size, percent, margin] : change.sizes) {
            const double shift = std::log1p(percent / 100);
            series.marks.push_back(
                {.x = double(size),
                 .y = percent,
                 .more = {100 * std::expm1(shift - margin), 100 * std::expm1(shift + margin)},
                 .tip = Tr::tr("%1\n%2 at %3")
                            .arg(series.name, formatSignedPercent(percent), formatBytes(size))});
        }
        panel.series.push_back(series);
    }
    Figure figure{
        Tr::tr("Changes by size: %1").arg(trend.name),
        Tr::tr(
            "Up to ten measurements after each change against those before, with 95 % intervals.")};
    if (panel.series.empty())
        figure.missing = Tr::tr("No change has runs with several sizes.");
    else
        figure.panels = {panel};
    return figure;
}

} // namespace

const std::vector<Chart<Trend>> &trendCharts()
{
    static const std::vector<Chart<Trend>> charts = {
        {u"trend"_s, Tr::tr("Trend"), Tr::tr("Trend"), trendChart},
        {u"changes"_s, Tr::tr("Changes by Size"), Tr::tr("Changes by Size"), changeSizeChart,
         [](const Trend &trend) { return std::ranges::any_of(trend.changes, hasSizes); }}};
    return charts;
}

Sections historySections()
{
    Sections sections = {{u"answer"_s, Tr::tr("The answer")}};
    listCharts(trendCharts(), sections);
    return sections;
}

Report historyReport(const History &history, const QStringList &sections)
{
    using enum Report::Text::Kind;
    Report report{Tr::tr("History of %1").arg(QFileInfo(history.paths.first()).fileName())};
    if (sections.contains(u"answer")) {
        report.add(Headline, historyHeadline(history));
        report.blocks.emplace_back(Report::Table{trendTable(history)});
        for (const Trend &trend : history.trends | std::views::filter(&Trend::hasProblem))
            report.add(Warning, trend.name + ". "_L1 + trendStatement(trend));
    }
    for (const Trend &trend : history.trends)
        addCharts(report, trendCharts(), trend, sections);
    return report;
}

} // namespace ringside
