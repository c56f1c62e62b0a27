#include "base/format.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

/// Rounds a width up to 1, 2 or 5 times a power of ten, so that the bins' edges can be read off the
/// axis.
double roundWidth(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

Figure histogramChart(const ChartInput &input)
{
    const RunView &view = input.view;
    Figure figure = startFigure(view, Tr::tr("Distribution"), directionNote(view.direction()));
    if (!figure.missing.isEmpty())
        return figure;
    const std::vector<double> values = view.goodValues();
    const auto [least, most] = std::ranges::minmax(values);
    const double bins = std::clamp(2.5 * std::sqrt(double(values.size())), 8.0, 80.0);
    const double width =
        roundWidth(std::max({(most - least) / bins, std::abs(most) * 1e-4, 1e-12}));
    std::map<double, int> counts;
    for (const double value : values)
        ++counts[std::floor(value / width)];

    Panel &panel = figure.panels.emplace_back(
        Panel{.x = valueAxis(view),
              .y = {.title = Tr::tr("Runs"), .kind = Axis::Kind::Whole, .fromZero = true}});
    Series columns{.kind = Series::Kind::Columns, .width = width};
    for (const auto &[bin, count] : counts) {
        const QString low = QString::number(bin * width, 'g', 12);
        const QString high = QString::number((bin + 1) * width, 'g', 12);
        columns.marks.push_back(
            {.x = (bin + 0.5) * width,
             .y = double(count),
             .tip =
                 Tr::tr("%n run(s) from %1 to %2 %3", nullptr, count).arg(low, high, view.unit()),
             .filter = panel.x.filterName.isEmpty()
                           ? QString()
                           : u"%1 >= %2 and %1 < %3"_s.arg(panel.x.filterName, low, high)});
    }
    panel.series.push_back(std::move(columns));
    addBaseline(view, Series::Kind::VerticalRule, panel);
    return figure;
}

Figure ecdfChart(const ChartInput &input)
{
    const RunView &view = input.view;
    Figure figure =
        startFigure(view, Tr::tr("Cumulative distribution"), directionNote(view.direction()));
    if (!figure.missing.isEmpty())
        return figure;
    Panel &panel = figure.panels.emplace_back(Panel{
        .x = valueAxis(view), .y = {.title = Tr::tr("Runs at or below (%)"), .fromZero = true}});
    addBaseline(view, Series::Kind::VerticalRule, panel);
    std::vector<Mark> marks = cumulativeShares(view);
    panel.series.push_back({Series::Kind::Steps, {}, Tone::First, marks});
    if (marks.erase(marks.begin()); marks.size() <= 200)
        panel.series.push_back({Series::Kind::Dots, {}, Tone::First, marks});
    return figure;
}

} // namespace ringside
