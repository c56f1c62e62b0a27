#include "base/format.h"
#include "base/statistics.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

constexpr std::size_t MostRunsAsDots = 400;
constexpr qsizetype MostKnobPanels = 36;

Panel knobPanel(const RunView &view, qsizetype knob, const QString &name)
{
    using enum Series::Kind;
    const KnobLevels levels = knobLevels(view, knob);
    std::vector<std::vector<double>> values(levels.labels.size());
    std::vector<int> failed(levels.labels.size());
    Series dots{Dots, {}, Tone::First};
    for (std::size_t i = 0; i < view.rows.size(); ++i) {
        const Run &run = view.run(view.rows[i]);
        const int level = levels.ofRows[i];
        if (const double value = view.value(view.rows[i]); !std::isnan(value)) {
            values[level].push_back(value);
            // The golden ratio spreads the dots evenly, and in the same way in every panel.
            if (view.rows.size() <= MostRunsAsDots)
                dots.marks.push_back(
                    {level + 0.4 * (std::fmod(double(run.id) * std::numbers::phi, 1) - 0.5), value,
                     run.id});
        } else if (run.isFinished() && (run.state != RunState::Ok || run.setAside)) {
            ++failed[level];
        }
    }

    Series boxes{Boxes, {}, Tone::First};
    Series failures{Failures, Tr::tr("Failed runs"), Tone::Error};
    for (qsizetype level = 0; level < levels.labels.size(); ++level) {
        std::vector<double> &own = values[level];
        const QString title = view.session().info.knobs[knob] + " = "_L1 + levels.labels[level];
        if (failed[level] > 0) {
            failures.marks.push_back(
                {.x = double(level),
                 .label = formatCount(failed[level]),
                 .tip = Tr::tr("%1\n%n run(s) failed", nullptr, failed[level]).arg(title),
                 .filter = levels.filters[level]});
        }
        if (own.empty())
            continue;
        std::ranges::sort(own);
        const double middle = median(own);
        boxes.marks.push_back(
            {.x = double(level),
             .y = middle,
             .more = {own.front(), quantile(own, 0.25), quantile(own, 0.75), own.back()},
             .tip = Tr::tr("%1\nMedian %2 of %n run(s)", nullptr, std::ssize(own))
                        .arg(title, formatValue(middle, view.unit())),
             .filter = levels.filters[level]});
    }
    Panel panel{name, {.kind = Axis::Kind::Category, .categories = levels.labels}, valueAxis(view)};
    addBaseline(view, Rule, panel);
    panel.series.insert(panel.series.end(), {boxes, dots, failures});
    return panel;
}

} // namespace

Figure knobChart(const ChartInput &input)
{
    const RunView &view = input.view;
    Figure figure = startFigure(view, Tr::tr("Results by knob value"),
                                Tr::tr("Boxes span the middle half, and whiskers all runs. %1")
                                    .arg(directionNote(view.direction())));
    figure.sharesY = true;
    const QStringList names = shortKnobNames(view.session().info.knobs);
    if (figure.missing.isEmpty() && names.isEmpty())
        figure.missing = Tr::tr("No variable differs between these runs.");
    for (qsizetype knob = 0;
         figure.missing.isEmpty() && knob < std::min(names.size(), MostKnobPanels); ++knob)
        figure.panels.push_back(knobPanel(view, knob, names[knob]));
    if (names.size() > MostKnobPanels)
        figure.caption +=
            u' ' + Tr::tr("The first %1 of %2 knobs.").arg(MostKnobPanels).arg(names.size());
    return figure;
}

} // namespace ringside
