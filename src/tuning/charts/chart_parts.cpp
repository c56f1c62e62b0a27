#include "tuning/charts/chart_parts.h"

#include "base/format.h"
#include "base/quantity.h"
#include "tuning/analysis/setting_matrix.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

constexpr qsizetype MostLevels = 12;
constexpr qsizetype RangesOfMany = 5;

/// Returns a label that is short enough for a tick. Large multiples of 1024 get K, M or G, as in a
/// config.
QString levelLabel(const QString &value)
{
    const double number = parseNumber(value).value_or(0);
    for (const auto &[suffix, size] :
         {std::pair(u'G', 0x1p30), std::pair(u'M', 0x1p20), std::pair(u'K', 0x1p10)}) {
        if (number >= 4096 && std::fmod(number, size) == 0)
            return exactNumber(number / size) + suffix;
    }
    return describeValue(value);
}

void cutIntoRanges(const QString &name, const QStringList &values, KnobLevels &levels,
                   QHash<QString, int> &indexes)
{
    const auto rounded = [](const QString &value) {
        const double number = parseSize(value).value_or(0);
        if (number < 1e4)
            return QString::number(number, 'g', 4);
        return number >= 0x1p20 ? formatNumber(number / 0x1p20) + u'M'
                                : formatNumber(number / 0x1p10) + u'K';
    };
    for (qsizetype range = 0; range < RangesOfMany; ++range) {
        const qsizetype first = range * values.size() / RangesOfMany;
        const qsizetype last = (range + 1) * values.size() / RangesOfMany - 1;
        for (qsizetype i = first; i <= last; ++i)
            indexes.insert(values[i], int(levels.labels.size()));
        levels.labels << rounded(values[first]) + u'–' + rounded(values[last]);
        levels.filters << u"%1 >= %2 and %1 <= %3"_s.arg(name, values[first], values[last]);
    }
}

} // namespace

Figure startFigure(const RunView &view, const QString &title, const QString &meaning)
{
    const auto good =
        std::ranges::count_if(view.rows, [&](int row) { return !std::isnan(view.value(row)); });
    QStringList origin = {
        view.review->name(), view.review->history.workload.title(),
        view.filter.isEmpty() ? QString() : Tr::tr("where %1").arg(view.filter),
        Tr::tr("n = %1 of %n run(s)", nullptr, std::ssize(view.rows)).arg(formatCount(good))};
    origin.removeAll(QString());
    Figure figure{title, origin.join("; "_L1) + ". "_L1 + meaning};
    if (view.session().runs.empty())
        figure.missing = Tr::tr("No run has finished yet.");
    else if (view.rows.empty())
        figure.missing = Tr::tr("No runs match. %1 are hidden.")
                             .arg(formatCount(std::ssize(view.session().runs)));
    else if (good == 0)
        figure.missing = Tr::tr("None of these runs has a value to draw.");
    return figure;
}

QString withUnit(const QString &title, const QString &unit)
{
    return unit.isEmpty() ? title : u"%1 (%2)"_s.arg(title, unit);
}

QString directionNote(Direction direction)
{
    return direction == Direction::Maximise ? Tr::tr("Higher is better.")
                                            : Tr::tr("Lower is better.");
}

Axis valueAxis(const RunView &view)
{
    return {.title = withUnit(view.title(), view.unit()),
            .filterName = view.measure.size ? QString() : view.metric()};
}

Axis runAxis()
{
    return {.title = Tr::tr("Run"), .kind = Axis::Kind::Whole, .filterName = u"run"_s};
}

void addCeiling(const Review &review, Panel &panel)
{
    if (const explain::Ceiling &ceiling = review.answer.health.ceiling; ceiling.busbw)
        panel.series.push_back({Series::Kind::Rule,
                                ceiling.title(),
                                Tone::Text,
                                {{.y = *ceiling.busbw, .tip = ceiling.formula}}});
}

Axis sizeAxis()
{
    return {.title = Tr::tr("Message size"), .kind = Axis::Kind::Bytes};
}

std::vector<Mark> bestSoFar(const RunView &view, bool counted)
{
    std::vector<Mark> marks;
    const Direction direction = view.direction();
    double x = 0;
    for (const int row : view.rows) {
        x = counted ? x + 1 : double(view.run(row).id);
        if (const double value = view.value(row);
            !std::isnan(value) && (marks.empty() || isBetter(value, marks.back().y, direction)))
            marks.push_back({x, value});
    }
    if (!marks.empty() && marks.back().x < x)
        marks.push_back({x, marks.back().y});
    return marks;
}

std::vector<Mark> cumulativeShares(const RunView &view)
{
    std::vector<std::pair<double, qint64>> sorted;
    for (const int row : view.rows) {
        if (!std::isnan(view.value(row)))
            sorted.emplace_back(view.value(row), view.run(row).id);
    }
    std::ranges::sort(sorted);
    std::vector<Mark> marks;
    if (!sorted.empty())
        marks.push_back({sorted.front().first, 0});
    // About a thousand steps are drawn, because more would look the same.
    const std::size_t stride = 1 + sorted.size() / 1000;
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        if (i % stride == 0 || i + 1 == sorted.size())
            marks.push_back(
                {sorted[i].first, 100 * double(i + 1) / double(sorted.size()), sorted[i].second});
    }
    return marks;
}

Series curveSeries(const SizeCurve &curve, const QString &name, Tone tone, const QString &unit)
{
    Series series{Series::Kind::Curve, name, tone};
    for (const auto &[size, value] : curve)
        series.marks.push_back(
            {.x = double(size),
             .y = value,
             .tip = Tr::tr("%1\n%2 at %3").arg(name, formatValue(value, unit), formatBytes(size))});
    return series;
}

void addBaseline(const RunView &view, Series::Kind kind, Panel &panel)
{
    if (const std::optional<double> baseline = view.baseline())
        panel.series.push_back({kind, Tr::tr("Baseline"), Tone::Muted, {{*baseline, *baseline}}});
}

std::vector<RunView> viewsOf(const SessionReviews &reviews, const RunView &like)
{
    std::vector<RunView> views;
    for (const ReviewPtr &review : reviews) {
        RunView none = RunView::of(review);
        none.rows.clear();
        // A workload that lacks the metric has nothing to show.
        views.push_back(
            none.filtered(like.filter)
                .and_then([&](const RunView &own) { return own.measured(like.measure); })
                .value_or(none));
    }
    return views;
}

QString originOfWorkloads(const RunView &view)
{
    return view.review->name() + "; "_L1
           + (view.filter.isEmpty() ? Tr::tr("all runs") : Tr::tr("where %1").arg(view.filter));
}

std::vector<SessionReviews> scalingGroups(const SessionReviews &reviews)
{
    std::vector<SessionReviews> groups;
    const auto kind = [](const ReviewPtr &review) { return review->history.workload.kind(); };
    for (const ReviewPtr &review : inWorkloadOrder(reviews)) {
        if (review->answer.runs == 0)
            continue;
        if (groups.empty() || kind(groups.back().front()) != kind(review))
            groups.emplace_back();
        groups.back().push_back(review);
    }
    return groups;
}

QStringList scaleLabels(const SessionReviews &group)
{
    QStringList labels;
    for (const ReviewPtr &review : group)
        labels << Workload{.nodes = review->history.workload.nodes}.scaleTitle();
    return labels.contains(QString()) || QSet(labels.begin(), labels.end()).size() < labels.size()
               ? workloadLabels(group)
               : labels;
}

QStringList shortenSettingNames(QStringList &names, qsizetype most)
{
    QStringList key;
    for (QString &name : names) {
        if (name.size() <= most)
            continue;
        const QString brief =
            Tr::tr("Setting %1")
                .arg(QString(key.size() / 26 + 1, QChar(u'A' + int(key.size() % 26))));
        key << brief + ": "_L1 + std::exchange(name, brief);
    }
    return key;
}

QStringList shortKnobNames(const QStringList &knobs)
{
    QStringList names = knobs;
    for (const QLatin1StringView prefix : {"OMPI_MCA_"_L1, "MPIR_CVAR_"_L1}) {
        if (std::ranges::all_of(names,
                                [&](const QString &name) { return name.startsWith(prefix); })) {
            for (QString &name : names)
                name.remove(0, prefix.size());
        }
    }
    return names;
}

KnobLevels knobLevels(const RunView &view, qsizetype knob)
{
    const QString &name = view.session().info.knobs[knob];
    KnobLevels levels;
    QHash<QString, int> indexes;
    for (const int row : view.rows) {
        if (const QString &value = view.run(row).knob(knob); !value.isNull()) {
            indexes[value];
        } else if (levels.labels.isEmpty()) {
            levels.labels << describeValue({});
            levels.filters << filterFor(name, {});
        }
    }
    std::vector<std::pair<std::optional<double>, QString>> sorted;
    for (auto value = indexes.keyBegin(); value != indexes.keyEnd(); ++value) {
        const std::optional<double> plain = parseNumber(*value);
        sorted.emplace_back(plain ? plain : parseSize(*value), *value);
    }
    std::ranges::sort(sorted);
    QStringList values;
    std::ranges::copy(sorted | std::views::values, std::back_inserter(values));

    if (values.size() > MostLevels && sorted.front().first) {
        cutIntoRanges(name, values, levels, indexes);
    } else {
        constexpr qsizetype mostWords = 2 * MostLevels;
        for (qsizetype i = 0; i < values.size(); ++i) {
            if (i <= mostWords) {
                const bool standsForRest = i == mostWords && values.size() > mostWords + 1;
                levels.labels << (standsForRest ? Tr::tr("others") : levelLabel(values[i]));
                levels.filters << (standsForRest ? QString() : filterFor(name, values[i]));
            }
            indexes.insert(values[i], int(levels.labels.size()) - 1);
        }
    }
    levels.ofRows.reserve(view.rows.size());
    for (const int row : view.rows)
        levels.ofRows.push_back(
            view.run(row).knob(knob).isNull() ? 0 : indexes.value(view.run(row).knob(knob)));
    return levels;
}

Shading::Shading(const RunView &view, const std::vector<double> &values)
    : m_worst(std::ranges::min(values)), m_best(std::ranges::max(values))
{
    if (view.direction() == Direction::Minimise)
        std::swap(m_worst, m_best);
    m_key = {withUnit(view.title(), view.unit()), formatNumber(m_worst), formatNumber(m_best)};
}

double Shading::operator()(double value) const
{
    return m_best == m_worst ? 1 : (value - m_worst) / (m_best - m_worst);
}

void mergeLoneTitle(Figure &figure)
{
    if (figure.panels.size() == 1 && !figure.panels.front().title.isEmpty())
        figure.title += ": "_L1 + std::exchange(figure.panels.front().title, {});
}

} // namespace ringside
