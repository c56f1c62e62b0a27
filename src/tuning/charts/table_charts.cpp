#include "tuning/charts/table_charts.h"

#include "base/format.h"
#include "tuning/analysis/by_size.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

using enum Series::Kind;

constexpr std::size_t MostOtherCurves = 40;
constexpr std::size_t MostRulesDrawn = 120;

/// Draws the times of a plan in the units of one panel.
class PlanPanel
{
public:
    PlanPanel(const SizePlan &plan, bool isRelative)
        : m_plan(plan), m_isRelative(isRelative),
          m_reference(plan.sweep.curves[plan.sweep.defaults.value_or(plan.single)].times)
    {
    }

    Panel draw() const
    {
        const Sweep &sweep = m_plan.sweep;
        const QString rate = withUnit(
            m_plan.bandwidthFactor ? Tr::tr("Bus bandwidth") : Tr::tr("Bandwidth"), u"GB/s"_s);
        const QString speedUp =
            sweep.defaults ? Tr::tr("Over the defaults (%)") : Tr::tr("Over the best single (%)");
        Panel panel{.x = sizeAxis(),
                    .y = {.title = m_isRelative ? speedUp : rate, .fromZero = !m_isRelative}};
        const std::vector<SizeRange> ranges = rangesOf(m_plan.table);
        if (!m_isRelative) {
            for (const std::size_t curve : others())
                panel.series.push_back(
                    line(Trace, panel.series.empty() ? Tr::tr("All settings") : QString(),
                         Tone::Muted, sweep.curves[curve].times, whole(curve)));
        }
        for (const SizeRange &range : ranges | std::views::drop(1))
            panel.series.push_back(
                {VerticalRule, {}, Tone::Muted, {{double(m_plan.startOf(range.first))}}});
        panel.series.push_back(
            line(Trace, Tr::tr("Envelope"), Tone::Text, sweep.envelope(), whole(0)));
        if (sweep.defaults && m_isRelative)
            panel.series.push_back({Rule, {}, Tone::Muted, {{0, 0}}});
        else if (sweep.defaults)
            panel.series.push_back(
                line(Trace, Tr::tr("Defaults"), Tone::Second, m_reference, whole(*sweep.defaults)));

        std::vector<std::size_t> seen;
        constexpr std::array tones = {Tone::First, Tone::Third, Tone::Fourth, Tone::Fifth,
                                      Tone::Sixth};
        for (const SizeRange &range : ranges) {
            if (range.curve != sweep.defaults && std::ranges::count(seen, range.curve) == 0)
                seen.push_back(range.curve);
            const auto index = std::size_t(std::ranges::find(seen, range.curve) - seen.begin());
            const Tone tone =
                range.curve == sweep.defaults ? Tone::Second : tones.at(index % tones.size());
            panel.series.push_back(line(Curve, m_plan.choiceTitle(range), tone,
                                        sweep.curves[range.curve].times, range));
        }
        if (!m_isRelative)
            panel.series.push_back(dips());
        return panel;
    }

private:
    SizeRange whole(std::size_t curve) const { return {0, m_plan.sweep.sizes.size() - 1, curve}; }

    double valueAt(std::size_t size, double time) const
    {
        if (m_isRelative)
            return 100 * std::expm1(m_reference[size] - time);
        return m_plan.bandwidthFactor.value_or(1e-3) * double(m_plan.sweep.sizes[size])
               / std::exp(time);
    }

    Series line(Series::Kind kind, const QString &name, Tone tone, const std::vector<double> &times,
                const SizeRange &range) const
    {
        Series series{kind, name, tone};
        const QString title = tone == Tone::Muted ? m_plan.choiceTitle(range) : name;
        for (std::size_t size = range.first; size <= range.last; ++size) {
            if (const double value = valueAt(size, times[size]); !std::isnan(value)) {
                series.marks.push_back(
                    {.x = double(m_plan.sweep.sizes[size]),
                     .y = value,
                     .tip = u"%1\n%2: %3"_s.arg(title, formatBytes(m_plan.sweep.sizes[size]),
                                                m_isRelative ? formatSignedPercent(value)
                                                             : formatValue(value, u"GB/s"_s))});
            }
        }
        return series;
    }

    /// Returns the curves that come nearest to the envelope at some size.
    std::vector<std::size_t> others() const
    {
        const std::vector<double> envelope = m_plan.sweep.envelope();
        std::vector<std::pair<double, std::size_t>> gaps;
        for (const SettingCurve &curve : m_plan.sweep.curves) {
            double gap = std::numeric_limits<double>::infinity();
            for (std::size_t size = 0; size < envelope.size(); ++size)
                gap = std::fmin(gap, curve.times[size] - envelope[size]);
            gaps.emplace_back(gap, gaps.size());
        }
        std::ranges::sort(gaps);
        std::vector<std::size_t> nearest;
        std::ranges::copy(gaps | std::views::values | std::views::take(MostOtherCurves),
                          std::back_inserter(nearest));
        return nearest;
    }

    Series dips() const
    {
        Series series{Dots, Tr::tr("Dip"), Tone::Error};
        for (const std::vector<double> &times :
             {timesOf(m_plan.sweep, m_plan.table),
              m_plan.sweep.defaults ? m_reference : std::vector<double>()}) {
            for (const Dip &dip : findDips(m_plan.sweep, times))
                series.marks.push_back(
                    {.x = double(m_plan.sweep.sizes[dip.size]),
                     .y = valueAt(dip.size, times[dip.size]),
                     .tip = Tr::tr("A dip of %1 at %2")
                                .arg(formatSignedPercent(-dip.percent),
                                     formatBytes(m_plan.sweep.sizes[dip.size]))});
        }
        std::ranges::sort(series.marks, {}, &Mark::x);
        return series;
    }

    const SizePlan &m_plan;
    bool m_isRelative;
    const std::vector<double> &m_reference;
};

} // namespace

Figure sizePlanFigure(const SizePlan &plan)
{
    Figure figure{
        Tr::tr("The table by message size"),
        Tr::tr("%1; %2; %n setting(s). %3", nullptr, std::ssize(plan.settings))
            .arg(plan.review->name(), plan.review->history.workload.title(), plan.prediction())};
    if (plan.settings.size() > MostOtherCurves)
        figure.caption +=
            u' ' + Tr::tr("The %1 nearest to the envelope are drawn.").arg(MostOtherCurves);
    figure.panels = {PlanPanel(plan, false).draw(), PlanPanel(plan, true).draw()};
    if (plan.bandwidthFactor)
        addCeiling(*plan.review, figure.panels.front());
    return figure;
}

Figure sizeTableChart(const ChartInput &input)
{
    const Result<SizePlan> plan = SizePlan::of(input.view.review);
    return plan ? sizePlanFigure(*plan)
                : Figure{.title = Tr::tr("The table by message size"),
                         .missing = plan.error().cause};
}

Figure confirmationChart(const ChartInput &input)
{
    const Review &review = *input.view.review;
    Figure figure{Tr::tr("The table, confirmed"),
                  Tr::tr("%1; %2. Fresh runs in turn; thin lines bound the 95 % intervals.")
                      .arg(review.name(), review.history.workload.title())};
    const Confirmed confirmed = confirmedBy(review.history).value_or(Confirmed());
    Panel panel{.x = sizeAxis(),
                .y = {Tr::tr("Gain of the table (%)")},
                .series = {{Rule, {}, Tone::Muted, {{0, 0}}}}};
    const auto add = [&](const SizeChanges &changes, const QString &name, Tone tone) {
        std::array<Series, 3> lines = {{{Trace, {}, tone}, {Trace, {}, tone}, {Curve, name, tone}}};
        for (const SizeChange &change : changes.sizes) {
            const Gain::Interval ends =
                change.interval.value_or(Gain::Interval{change.percent, change.percent});
            for (std::size_t i = 0; const double value : {ends.low, ends.high, change.percent})
                lines.at(i++).marks.push_back(
                    {.x = double(change.size),
                     .y = value,
                     .tip = u"%1: %2"_s.arg(change.place(), describeChange(change))});
        }
        panel.series.insert(panel.series.end(), lines.begin(), lines.end());
    };
    add(confirmed.overDefaults, Tr::tr("Over the defaults"), Tone::First);
    add(confirmed.overSingle, Tr::tr("Over the best single setting"), Tone::Second);
    if (confirmed.overDefaults.sizes.empty())
        figure.missing = Tr::tr("The table and the defaults have not both been run.");
    else
        figure.panels = {panel};
    return figure;
}

Figure tunerFileFigure(const TunerFile &file)
{
    Figure figure{
        QFileInfo(file.path).fileName(),
        Tr::tr("The rules as the library will read them. The outermost ranges are cut off.")};
    if (file.rules.size() > MostRulesDrawn)
        figure.caption +=
            u' ' + Tr::tr("The first %1 of %2 rules.").arg(MostRulesDrawn).arg(file.rules.size());
    double least = 0x1p20;
    double most = 0x1p20;
    for (const TunerRule &rule : file.rules) {
        for (const auto end : {double(rule.from), double(rule.to)}) {
            least = end > 1 ? std::min(least, end) : least;
            most = end < 0x1p40 ? std::max(most, end) : most;
        }
    }
    for (const TunerRule &rule : file.rules | std::views::take(MostRulesDrawn)) {
        if (rule.from > rule.to)
            continue;
        auto panel = std::ranges::find(figure.panels, rule.scope(), &Panel::title);
        if (panel == figure.panels.end())
            panel = figure.panels.insert(
                panel, {rule.scope(), sizeAxis(), {{}, Axis::Kind::Category}, {{Intervals}}});
        QStringList &choices = panel->y.categories;
        if (!choices.contains(rule.choice()))
            choices << rule.choice();
        const double from = std::clamp(double(rule.from), std::max(1.0, least / 16), most * 16);
        const double to = std::clamp(double(rule.to), least / 16, most * 16);
        panel->series.front().marks.push_back(
            {.x = std::sqrt(from * to),
             .y = double(choices.indexOf(rule.choice())),
             .more = {from, to},
             .tip = Tr::tr("Line %1: %2 to %3 bytes").arg(rule.line).arg(rule.from).arg(rule.to)});
    }
    mergeLoneTitle(figure);
    return figure;
}

} // namespace ringside
