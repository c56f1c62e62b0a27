#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {

Figure importanceChart(const ChartInput &input)
{
    using enum Series::Kind;
    constexpr std::size_t mostShown = 15;
    const RunView &view = input.view;
    Figure figure = startFigure(view, Tr::tr("Which knobs matter"),
                                Tr::tr("Shares of the variance of a fitted model. A pair's share "
                                       "is part of those of its two knobs."));
    if (!figure.missing.isEmpty())
        return figure;
    const Importance importance = view.importance();
    if (importance.effects.empty()) {
        figure.missing = importanceCaveat(importance);
        return figure;
    }

    const QStringList &knobs = view.session().info.knobs;
    const QStringList names = shortKnobNames(knobs);
    const auto nameOf = [&](const QString &knob) { return names.value(knobs.indexOf(knob), knob); };
    Panel panel{
        .title = importanceCaveat(importance),
        .x = {.title = Tr::tr("Share of the differences between settings (%)"), .fromZero = true},
        .y = {.kind = Axis::Kind::Category}};
    Series whole{Bars, Tr::tr("With other knobs"), Tone::Third};
    Series alone{Bars, Tr::tr("Alone"), Tone::First};
    Series pairs{Bars, Tr::tr("Pair"), Tone::Fourth};
    for (const Importance::Effect &effect : importance.effects | std::views::take(mostShown)) {
        const auto y = double(panel.y.categories.size());
        panel.y.categories << nameOf(effect.knob);
        whole.marks.push_back(
            {.x = 100 * effect.share,
             .y = y,
             .label = formatShare(effect.share),
             .tip = Tr::tr("%1\n%2, of which %3 alone")
                        .arg(effect.knob, formatShare(effect.share), formatShare(effect.main))});
        alone.marks.push_back({100 * effect.main, y});
    }
    for (const Importance::Interaction &pair : importance.interactions) {
        pairs.marks.push_back({.x = 100 * pair.share,
                               .y = double(panel.y.categories.size()),
                               .label = formatShare(pair.share),
                               .tip = Tr::tr("%1 with %2").arg(pair.first, pair.second)});
        panel.y.categories << nameOf(pair.first) + u" × "_s + nameOf(pair.second);
    }
    panel.series = {whole, alone, pairs};
    figure.panels.push_back(std::move(panel));
    if (importance.effects.size() > mostShown)
        figure.caption +=
            u' '
            + Tr::tr("The first %1 of %2 knobs.").arg(mostShown).arg(importance.effects.size());
    return figure;
}

} // namespace ringside
