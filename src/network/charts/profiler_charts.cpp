#include "network/charts/chart_makers.h"

namespace ringside::network {
namespace {

constexpr std::size_t MostTraces = 64;
constexpr std::size_t MostEpochsInTrace = 600;

using Rates = std::array<double, 4>;

/// Returns the ticks, the messages sent and received, and their balance, each per second, with the
/// time at which each epoch ended. Where there are many epochs, neighbouring ones are combined.
std::vector<std::pair<double, Rates>> ratesOf(const std::vector<Epoch> &all)
{
    std::vector<std::pair<double, Rates>> rates;
    const std::size_t stride = all.size() / MostEpochsInTrace + 1;
    double began = 0;
    Rates sums{};
    for (std::size_t index = 1; const Epoch &epoch : all) {
        sums = {sums[0] + double(epoch.ticks), sums[1] + double(epoch.sent),
                sums[2] + double(epoch.received), sums[3] + double(epoch.sent - epoch.received)};
        if (index++ % stride != 0 || epoch.seconds <= began)
            continue;
        for (double &sum : sums)
            sum /= epoch.seconds - began;
        began = epoch.seconds;
        rates.emplace_back(began, std::exchange(sums, {}));
    }
    return rates;
}

} // namespace

Figure epochs(const View &view)
{
    const std::map<int, std::vector<Epoch>> &all = view.profile().printed.profiler.epochs;
    const std::size_t stride = all.size() / MostTraces + 1;
    Figure figure{
        .title = Tr::tr("Profiler epochs"),
        .caption =
            Tr::tr("One line a rank.")
            + (stride > 1 ? u' ' + Tr::tr("One rank in %1 is shown, and the selected.").arg(stride)
                          : QString()),
        .marksAreRuns = false};
    for (const QString &title : {Tr::tr("Speed (ticks/s)"), Tr::tr("Sent (1/s)"),
                                 Tr::tr("Received (1/s)"), Tr::tr("Balance (1/s)")})
        figure.panels.push_back(
            {.x = {Tr::tr("Time (s)")}, .y = {.title = title, .fromZero = true}});
    for (const bool selected : {false, true}) {
        for (std::size_t index = 0; const auto &[rank, own] : all) {
            if (view.selection.contains(rank) != selected
                || (selected ? index++ >= MostTraces : index++ % stride != 0))
                continue;
            const auto rates = ratesOf(own);
            for (std::size_t which = 0; which < figure.panels.size(); ++which) {
                Series &trace = figure.panels[which].series.emplace_back(
                    Series{.kind = Series::Kind::Trace,
                           .tone = view.includes(rank) ? Tone::First : Tone::Muted});
                for (const auto &[seconds, values] : rates)
                    trace.marks.push_back({.x = seconds,
                                           .y = values.at(which),
                                           .run = rankId(rank),
                                           .label = QString::number(rank),
                                           .tip = view.profile().rankTitle(rank) + u'\n'
                                                  + countText(values.at(which))});
            }
        }
    }
    return figure;
}

Figure epochTags(const View &view)
{
    const Printed &printed = view.profile().printed;
    std::vector<std::pair<qint64, int>> totals;
    int last = 0;
    for (const auto &[tag, counts] : printed.profiler.tagsOverTime) {
        totals.emplace_back(0, tag);
        for (const auto &[second, count] : counts) {
            totals.back().first += count;
            last = std::max(last, second);
        }
    }
    if (totals.empty())
        return nothingToDraw(
            Tr::tr("The epochs list no tags. Up to Ray 2.2.0, they need -with-profiler-details."));
    std::ranges::sort(totals, std::greater());
    const int seconds = last / 200 + 1;
    Axis names{.kind = Axis::Kind::Category};
    Series series{.kind = Series::Kind::Blocks};
    for (const int tag : totals | std::views::values | std::views::take(20)) {
        std::map<int, qint64> bins;
        for (const auto &[second, count] : printed.profiler.tagsOverTime.at(tag))
            bins[second / seconds] += count;
        const QString name = printed.names.shortName(tag);
        for (const auto &[bin, count] : bins)
            series.marks.push_back(tile(double(bin) * seconds, double(names.categories.size()),
                                        QSizeF(seconds, 1), double(count),
                                        name + u'\n' + formatCount(count)));
        names.categories << name;
    }
    const ShadeKey key = shadeByValue(
        series.marks, Tr::tr("Received in %1").arg(formatWholeDuration(seconds)), countText);
    Figure figure =
        sketch(Tr::tr("Tags over time"),
               Tr::tr("The %n commonest tag(s), over all ranks, by the end of their epoch.",
                      nullptr, names.categories.size()),
               {.title = Tr::tr("Time (s)"), .isTight = true}, names, {series});
    figure.shades = key;
    return figure;
}

Figure granularities(const View &view)
{
    const Printed &printed = view.profile().printed;
    std::vector<std::pair<qint64, int>> times;
    for (const auto &[mode, counts] : printed.profiler.granularities) {
        times.emplace_back(0, mode);
        for (const auto &[microseconds, ticks] : counts)
            times.back().first += microseconds * ticks;
    }
    std::ranges::sort(times, std::greater());
    Figure figure{
        .title = Tr::tr("Time spent in the mode, a tick"),
        .caption =
            Tr::tr("The modes with the most time. Ticks that Ray timed as 0 µs are drawn at 0.5."),
        .marksAreRuns = false};
    for (const int mode : times | std::views::values | std::views::take(6)) {
        std::vector<std::pair<double, double>> counts;
        for (const auto &[microseconds, ticks] : printed.profiler.granularities.at(mode))
            counts.emplace_back(std::max(0.5, double(microseconds)), double(ticks));
        std::vector<Mark> marks = logHistogram(counts, formatMicroseconds);
        for (Mark &mark : marks)
            mark.box.setTop(0.5);
        figure.panels.push_back({printed.names.shortName(mode),
                                 {Tr::tr("Time (µs)"), Axis::Kind::Log},
                                 {Tr::tr("Ticks"), Axis::Kind::Log},
                                 {{.kind = Series::Kind::Blocks, .marks = marks}}});
    }
    if (figure.panels.size() == 1)
        figure.title += ": "_L1 + std::exchange(figure.panels.front().title, {});
    return figure;
}

Figure slowTicks(const View &view)
{
    const Printed &printed = view.profile().printed;
    const Profiler &profiler = printed.profiler;
    std::vector<Bar> bars;
    for (const auto &[place, microseconds] : profiler.checkpointMicroseconds.asKeyValueRange())
        bars.push_back({place.section(u'/', -1), double(microseconds) / 1000});
    const bool hasCheckpoints = !bars.empty();
    for (const auto &[mode, microseconds] :
         hasCheckpoints ? std::map<int, qint64>() : profiler.slowMicroseconds)
        bars.push_back({printed.names.shortName(mode), double(microseconds) / 1000});
    std::ranges::sort(bars, {}, [](const Bar &bar) { return std::pair(-bar.value, bar.name); });
    Figure figure = barChart(
        Tr::tr("Slow ticks"),
        (hasCheckpoints ? Tr::tr("The time before each checkpoint, in %1 ticks of 64 µs or more.")
                        : Tr::tr("The time of %1 ticks of 64 µs or more, by mode."))
            .arg(formatCount(profiler.slowTicks)),
        Tr::tr("Time (ms)"), bars,
        [](double milliseconds) { return formatMicroseconds(1000 * milliseconds); }, 10);
    figure.details = slowTickTable(view.profile());
    return figure;
}

} // namespace ringside::network
