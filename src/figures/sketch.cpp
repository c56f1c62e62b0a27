#include "figures/sketch.h"

#include "base/format.h"

namespace ringside {

Figure sketch(const QString &title, const QString &caption, const Axis &x, const Axis &y,
              std::vector<Series> series)
{
    return {.title = title,
            .caption = caption,
            .panels = {{.x = x, .y = y, .series = std::move(series)}},
            .marksAreRuns = false};
}

Figure nothingToDraw(const QString &why)
{
    return {.missing = why};
}

TimeUnit TimeUnit::suiting(double longestMicroseconds)
{
    if (longestMicroseconds >= 3e6)
        return {1e6, u"s"_s};
    return longestMicroseconds >= 3e3 ? TimeUnit{1e3, u"ms"_s} : TimeUnit{1, u"µs"_s};
}

Axis TimeUnit::axis(const QString &title) const
{
    return {.title = u"%1 (%2)"_s.arg(title, name)};
}

QString formatMicroseconds(double microseconds)
{
    return formatValue(microseconds, u"µs"_s);
}

Figure barChart(const QString &title, const QString &caption, const QString &axisTitle,
                const std::vector<Bar> &bars, const Wording &wording, std::size_t most)
{
    Axis names{.kind = Axis::Kind::Category};
    Series series{.kind = Series::Kind::Bars, .width = 0.7};
    for (const Bar &bar : bars | std::views::take(most)) {
        const QString label = wording(bar.value);
        series.marks.push_back({.x = bar.value,
                                .y = double(names.categories.size()),
                                .label = label,
                                .tip = bar.name + u'\n' + label,
                                .filter = bar.filter});
        names.categories << bar.name;
    }
    const QString cut =
        bars.size() > most
            ? Tr::tr("The first %1 of %2.").arg(most).arg(formatCount(std::ssize(bars)))
            : QString();
    return sketch(title, (caption + u' ' + cut).trimmed(), {.title = axisTitle, .fromZero = true},
                  names, {series});
}

Figure groupedTimes(const QString &title, const QString &caption,
                    const std::vector<BarGroup> &groups)
{
    Axis names{.kind = Axis::Kind::Category};
    std::vector<Series> series;
    const double height = 0.8 / double(groups.size());
    double longest = 0;
    for (const Bar &bar : groups | std::views::transform(&BarGroup::bars) | std::views::join)
        longest = std::max(longest, bar.value);
    const TimeUnit unit = TimeUnit::suiting(1e6 * longest);
    const double scale = 1e6 / unit.microseconds;
    for (const BarGroup &group : groups) {
        const double offset = double(series.size()) * height - 0.4;
        Series &own = series.emplace_back(Series{
            .kind = Series::Kind::Blocks, .name = group.name, .tone = seriesTone(series.size())});
        for (const Bar &bar : group.bars) {
            if (!names.categories.contains(bar.name))
                names.categories << bar.name;
            const auto row = double(names.categories.indexOf(bar.name));
            own.marks.push_back(
                {.x = scale * bar.value,
                 .y = row,
                 .tip = u"%1\n%2: %3"_s.arg(own.name, bar.name, formatDuration(bar.value)),
                 .box = {0, row + offset, scale * bar.value, height}});
        }
    }
    return sketch(title, caption, {.title = unit.axis(Tr::tr("Time")).title, .fromZero = true},
                  names, series);
}

ShadeKey shadeByValue(std::span<Mark> marks, const QString &title, const Wording &wording)
{
    double least = std::numeric_limits<double>::infinity();
    double leastPositive = least;
    double most = 0;
    for (const Mark &mark : marks) {
        const double value = mark.value.value_or(0);
        least = std::min(least, value);
        leastPositive = value > 0 ? std::min(leastPositive, value) : leastPositive;
        most = std::max(most, value);
    }
    const bool isLogarithmic = most >= 30 * leastPositive;
    least = isLogarithmic ? leastPositive : std::min(least, most);
    const auto scaled = [&](double value) {
        return isLogarithmic ? std::log(std::max(value, least)) : value;
    };
    for (Mark &mark : marks)
        mark.more = {most > least ? (scaled(mark.value.value_or(0)) - scaled(least))
                                        / (scaled(most) - scaled(least))
                                  : 0.5};
    return {isLogarithmic ? Tr::tr("%1, log scale").arg(title) : title, wording(least),
            wording(most)};
}

Mark tile(double x, double y, QSizeF size, double value, const QString &tip)
{
    return {.x = x,
            .y = y,
            .tip = tip,
            .box = {QPointF(x - size.width() / 2, y - size.height() / 2), size},
            .value = value};
}

std::vector<Mark> logHistogram(std::span<const std::pair<double, double>> counts,
                               const Wording &wording)
{
    constexpr double binsInADecade = 10;
    std::map<int, double> bins;
    for (const auto &[value, count] : counts)
        bins[int(std::floor(binsInADecade * std::log10(value) + 1e-9))] += count;
    std::vector<Mark> marks;
    for (const auto &[bin, count] : bins) {
        const double from = std::pow(10, bin / binsInADecade);
        const double to = std::pow(10, (bin + 1) / binsInADecade);
        marks.push_back(
            {.x = from,
             .y = count,
             .tip =
                 Tr::tr("%1 to %2: %3").arg(wording(from), wording(to), formatCount(qint64(count))),
             .box = {QPointF(from, 0), QPointF(to, count)}});
    }
    return marks;
}

std::vector<Mark> cumulativeCurve(std::vector<float> values, std::size_t most)
{
    std::ranges::sort(values);
    std::vector<Mark> marks;
    const std::size_t stride = values.size() / most + 1;
    for (std::size_t index = 0; index < values.size();
         index += std::clamp<std::size_t>((values.size() - index) / 4, 1, stride)) {
        index = std::size_t(std::ranges::upper_bound(values, values[index]) - values.begin()) - 1;
        marks.push_back({.x = values[index], .y = 100 * double(index + 1) / double(values.size())});
    }
    return marks;
}

} // namespace ringside
