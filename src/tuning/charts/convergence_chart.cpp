#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

/// Draws the defaults' value at the time of each run. On a cluster that changed, one level line
/// would be a baseline for only some of the runs.
void addChangingBaseline(const RunView &view, Figure &figure)
{
    Series line{Series::Kind::Steps, Tr::tr("Defaults at the time"), Tone::Second};
    for (const int row : view.rows) {
        const std::optional<double> level = view.baselineAt(row);
        if (level
            && (line.marks.empty() || line.marks.back().y != *level || row == view.rows.back()))
            line.marks.push_back({double(view.run(row).id)
                                      - (line.marks.empty() || row == view.rows.back() ? 0 : 0.5),
                                  *level});
    }
    figure.panels.back().series.push_back(std::move(line));
    figure.caption +=
        u' '
        + Tr::tr(
            "The cluster changed, so each run is to be read against the defaults of its own time.");
}

void addLevelBaseline(const RunView &view, Figure &figure)
{
    const double noise = view.showsObjective() ? view.review->answer.noise.value_or(0) : 0;
    const std::optional<double> baseline = view.baseline();
    Panel &panel = figure.panels.back();
    addBaseline(view, Series::Kind::Rule, panel);
    if (baseline && noise > 0) {
        panel.series.back().name = Tr::tr("Baseline ± noise");
        panel.series.back().marks.front().more = {*baseline * std::exp(-2 * noise),
                                                  *baseline * std::exp(2 * noise)};
        figure.caption +=
            u' ' + Tr::tr("The band is two standard deviations of repeated runs to each side.");
    }
}

} // namespace

Figure convergenceChart(const ChartInput &input)
{
    using enum Series::Kind;
    const RunView &view = input.view;
    Figure figure = startFigure(view, Tr::tr("Convergence"), directionNote(view.direction()));
    if (!figure.missing.isEmpty())
        return figure;

    Panel &panel = figure.panels.emplace_back(Panel{.x = runAxis(), .y = valueAxis(view)});
    (view.review->answer.clusterChange ? addChangingBaseline : addLevelBaseline)(view, figure);
    panel.series.push_back({Steps, Tr::tr("Best so far"), Tone::Text, bestSoFar(view, false)});

    Series search{Dots,
                  view.session().info.origin == Origin::Imported ? Tr::tr("Run") : Tr::tr("Search"),
                  Tone::First};
    Series defaults{Dots, Tr::tr("Defaults"), Tone::Second};
    Series repeats{Dots, Tr::tr("Repeat"), Tone::Fourth};
    Series validation{Dots, Tr::tr("Validation"), Tone::Third};
    Series failures{Failures, Tr::tr("Failed"), Tone::Error};
    search.marks.reserve(view.rows.size());
    for (const int row : view.rows) {
        const Run &run = view.run(row);
        Series *series = &search;
        if (std::isnan(view.value(row)))
            series = run.isFinished() && (run.state != RunState::Ok || run.setAside) ? &failures
                                                                                     : nullptr;
        else if (run.phase == Phase::Baseline || run.phase == Phase::Control
                 || (run.phase == Phase::Validation
                     && std::ranges::all_of(run.knobValues, &QString::isNull)))
            series = &defaults;
        else if (run.phase != Phase::Search)
            series = run.phase == Phase::Validation ? &validation : &repeats;
        if (series)
            series->marks.push_back({double(run.id), view.value(row), run.id});
    }
    for (Series *series : {&search, &defaults, &repeats, &validation, &failures})
        panel.series.push_back(std::move(*series));
    return figure;
}

} // namespace ringside
