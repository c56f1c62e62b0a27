#include "base/format.h"
#include "base/statistics.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

std::pair<qsizetype, qsizetype> knobPair(const ChartInput &input)
{
    const QStringList &knobs = input.view.session().info.knobs;
    QStringList order = {input.firstKnob, input.secondKnob};
    if (!knobs.contains(input.firstKnob) || !knobs.contains(input.secondKnob)
        || input.firstKnob == input.secondKnob) {
        for (const Importance::Effect &effect : input.view.importance().effects)
            order << effect.knob;
    }
    order += knobs;
    order.removeDuplicates();
    order.removeIf([&](const QString &name) { return !knobs.contains(name); });
    return {knobs.indexOf(order[0]), knobs.indexOf(order[1])};
}

} // namespace

Figure heatMapChart(const ChartInput &input)
{
    const RunView &view = input.view;
    const QStringList &knobs = view.session().info.knobs;
    Figure figure = startFigure(
        view, Tr::tr("Two knobs together"),
        Tr::tr("The median of the runs with each pair of values. Empty cells were not tried. %1")
            .arg(directionNote(view.direction())));
    if (figure.missing.isEmpty() && knobs.size() < 2)
        figure.missing =
            Tr::tr("A heat map needs two knobs, and this session has %1.").arg(knobs.size());
    if (!figure.missing.isEmpty())
        return figure;

    const auto [first, second] = knobPair(input);
    const KnobLevels across = knobLevels(view, first);
    const KnobLevels down = knobLevels(view, second);
    std::map<std::pair<int, int>, std::pair<std::vector<double>, int>> results;
    for (std::size_t i = 0; i < view.rows.size(); ++i) {
        if (const double value = view.value(view.rows[i]); !std::isnan(value))
            results[{across.ofRows[i], down.ofRows[i]}].first.push_back(value);
        else if (view.run(view.rows[i]).isFinished())
            ++results[{across.ofRows[i], down.ofRows[i]}].second;
    }
    std::vector<double> medians;
    for (const auto &[values, failed] : results | std::views::values) {
        if (!values.empty())
            medians.push_back(median(values));
    }
    const Shading shade(view, medians);
    figure.shades = shade.key();

    Series cells{Series::Kind::Cells};
    for (const auto &[place, result] : results) {
        const auto &[values, failed] = result;
        const std::optional<double> middle =
            values.empty() ? std::nullopt : std::optional(median(values));
        QStringList conditions = {across.filters[place.first], down.filters[place.second]};
        conditions.removeAll(QString());
        cells.marks.push_back(
            {.x = double(place.first),
             .y = double(place.second),
             .more = middle ? std::vector{shade(*middle)} : std::vector<double>(),
             .label = middle ? formatNumber(middle) : Tr::tr("Failed"),
             .tip = Tr::tr("%1 = %2\n%3 = %4\nMedian %5 of %n run(s); %6 failed", nullptr,
                           std::ssize(values))
                        .arg(knobs[first], across.labels[place.first], knobs[second],
                             down.labels[place.second], formatValue(middle, view.unit()),
                             formatCount(failed)),
             .filter = conditions.join(" and "_L1)});
    }
    const QStringList names = shortKnobNames(knobs);
    figure.panels.push_back({.x = {names[first], Axis::Kind::Category, across.labels},
                             .y = {names[second], Axis::Kind::Category, down.labels},
                             .series = {cells}});
    return figure;
}

} // namespace ringside
