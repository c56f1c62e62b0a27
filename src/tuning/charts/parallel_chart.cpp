#include "base/format.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

constexpr std::size_t MostThreads = 400;
constexpr qsizetype MostParallelKnobs = 7;

double levelHeight(qsizetype level, qsizetype count)
{
    return count == 1 ? 0.5 : double(level) / double(count - 1);
}

/// Returns the runs to draw, the worst first, so that the best lie on top. Of very many runs, it
/// keeps the best and an even sample of the others.
RunView threadedRuns(const RunView &view, const Shading &shade)
{
    RunView drawn = view;
    std::erase_if(drawn.rows, [&](int row) { return std::isnan(view.value(row)); });
    std::ranges::stable_sort(drawn.rows, {}, [&](int row) { return shade(view.value(row)); });
    if (const std::size_t count = drawn.rows.size(); count > MostThreads) {
        constexpr std::size_t best = MostThreads / 4;
        for (std::size_t i = 0; i < MostThreads; ++i)
            drawn.rows[i] =
                drawn.rows[i < MostThreads - best ? i * (count - best) / (MostThreads - best)
                                                  : count - (MostThreads - i)];
        drawn.rows.resize(MostThreads);
    }
    return drawn;
}

std::vector<qsizetype> parallelKnobs(const RunView &view)
{
    const QStringList &names = view.session().info.knobs;
    std::vector<qsizetype> knobs;
    for (const Importance::Effect &effect : view.importance().effects)
        knobs.push_back(names.indexOf(effect.knob));
    std::erase(knobs, -1);
    if (knobs.empty())
        std::ranges::copy(std::views::iota(qsizetype(0), names.size()), std::back_inserter(knobs));
    knobs.resize(std::min<std::size_t>(knobs.size(), MostParallelKnobs));
    std::ranges::reverse(knobs); // The knob that matters most comes next to the result.
    return knobs;
}

} // namespace

Figure parallelChart(const ChartInput &input)
{
    const RunView &all = input.view;
    Figure figure = startFigure(all, Tr::tr("Settings and their results"),
                                Tr::tr("One line for each run. The best results are at the top."));
    if (figure.missing.isEmpty() && all.session().info.knobs.isEmpty())
        figure.missing = Tr::tr("No variable differs between these runs.");
    if (!figure.missing.isEmpty())
        return figure;
    const std::vector<double> values = all.goodValues();
    const Shading shade(all, values);
    const RunView view = threadedRuns(all, shade);
    figure.shades = shade.key();
    if (view.rows.size() < values.size())
        figure.caption += u' '
                          + Tr::tr("%1 runs are drawn: the best, and an even sample of the others.")
                                .arg(view.rows.size());

    const QStringList names = shortKnobNames(view.session().info.knobs);
    const std::vector<qsizetype> knobs = parallelKnobs(all);
    if (std::ssize(knobs) < names.size())
        figure.caption +=
            u' '
            + Tr::tr("The %1 of %2 knobs that matter most.").arg(knobs.size()).arg(names.size());
    Panel panel{.x = {.kind = Axis::Kind::Category}, .y = {.kind = Axis::Kind::Hidden}};
    Series scales{Series::Kind::Scales, {}, Tone::Text};
    std::vector<KnobLevels> levels;
    for (const qsizetype knob : knobs) {
        const KnobLevels &own = levels.emplace_back(knobLevels(view, knob));
        for (qsizetype level = 0; level < own.labels.size(); ++level) {
            scales.marks.push_back(
                {.x = double(panel.x.categories.size()),
                 .y = levelHeight(level, own.labels.size()),
                 .label = own.labels[level],
                 .tip = view.session().info.knobs[knob] + " = "_L1 + own.labels[level],
                 .filter = own.filters[level]});
        }
        panel.x.categories << names[knob];
    }
    const auto last = double(knobs.size());
    panel.x.categories << withUnit(view.metric(), view.unit());
    scales.marks.push_back({.x = last, .y = 0, .label = shade.key().worst});
    scales.marks.push_back({.x = last, .y = 1, .label = shade.key().best});

    Series threads{Series::Kind::Threads};
    for (std::size_t i = 0; i < view.rows.size(); ++i) {
        const Run &run = view.run(view.rows[i]);
        const double value = view.value(view.rows[i]);
        // The lines are moved a little apart, so that runs that share a value do not hide each
        // other.
        const double offset = 0.05 * (shade(value) - 0.5);
        for (std::size_t k = 0; k < knobs.size(); ++k)
            threads.marks.push_back(
                {double(k),
                 levelHeight(levels[k].ofRows[i], levels[k].labels.size()) + offset,
                 run.id,
                 {shade(value)},
                 describeValue(run.knob(knobs[k]))});
        threads.marks.push_back({last, shade(value), run.id, {shade(value)}, exactNumber(value)});
    }
    panel.series = {threads, scales};
    figure.panels.push_back(std::move(panel));
    return figure;
}

} // namespace ringside
