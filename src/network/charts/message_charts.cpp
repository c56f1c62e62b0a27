#include "network/charts/chart_makers.h"

namespace ringside::network {
namespace {

/// Returns the message counts and their tags' names. They come from an older Ray's message file if
/// there is one, and otherwise from the events on stdout.
std::pair<const Traffic &, const Dictionary &> trafficOf(const Profile &profile)
{
    if (profile.messages.total > 0)
        return {profile.messages, profile.tags};
    return {profile.printed.events.sends, profile.printed.names};
}

std::vector<Bar> tagBars(const std::map<int, qint64> &counts, const Dictionary &names)
{
    std::vector<Bar> bars;
    for (const auto &[tag, count] : counts)
        bars.push_back({names.shortName(tag), double(count), names.shortName(tag)});
    std::ranges::stable_sort(bars, std::greater(), &Bar::value);
    return bars;
}

QString trafficNote(const Profile &profile)
{
    return (profile.routing ? u' ' + Tr::tr("Under routing, each hop counts.") : QString())
           + (trafficOf(profile).first.isComplete
                  ? QString()
                  : u' '
                        + Tr::tr(
                            "There are too many pairs and tags to keep, so some are missing."));
}

} // namespace

QStringList tagNames(const Profile &profile)
{
    const auto [traffic, names] = trafficOf(profile);
    QStringList all;
    std::ranges::transform(tagBars(traffic.byTag, names), std::back_inserter(all), &Bar::name);
    return all;
}

Figure messageMatrix(const View &view)
{
    const auto &[traffic, names] = trafficOf(view.profile());
    std::set<int> wanted;
    for (const int tag : traffic.byTag | std::views::keys) {
        if (view.tag.isEmpty() || names.shortName(tag) == view.tag || names.name(tag) == view.tag)
            wanted.insert(tag);
    }
    if (wanted.empty())
        return nothingToDraw(Tr::tr("No message has the tag %1.").arg(view.tag));
    const RankTiles tiles(view.profile().ranks);
    std::vector<qint64> counts(std::size_t(tiles.count()) * tiles.count());
    traffic.visit([&](const Traffic::Key &key, qint64 count) {
        if (wanted.contains(key.tag))
            counts.at(key.source / tiles.each * tiles.count() + key.destination / tiles.each) +=
                count;
    });
    return rankMap(view,
                   view.tag.isEmpty() ? Tr::tr("Messages sent")
                                      : Tr::tr("Messages sent with the tag %1").arg(view.tag),
                   Tr::tr("A blank means none.") + trafficNote(view.profile()), Tr::tr("Messages"),
                   countText, [&](int index) {
                       return counts[index] > 0 ? std::optional(double(counts[index]))
                                                : std::nullopt;
                   });
}

Figure tagTotals(const View &view)
{
    const auto &[traffic, names] = trafficOf(view.profile());
    std::map<int, qint64> counts;
    traffic.visit([&](const Traffic::Key &key, qint64 count) {
        if (view.selection.contains(key.source))
            counts[key.tag] += count;
    });
    return barChart(Tr::tr("Messages by tag"),
                    Tr::tr("As they were sent.") + trafficNote(view.profile())
                        + selectionNote(view),
                    Tr::tr("Messages"),
                    tagBars(view.selection.empty() ? traffic.byTag : counts, names), countText, 25);
}

Figure eventsOverTime(const View &view)
{
    const Events &events = view.profile().printed.events;
    const qint64 width = std::max(events.sendTimes.width, events.receiveTimes.width);
    const TimeUnit unit = TimeUnit::suiting(double(width) * TimeBins::Count);
    std::vector<Series> series;
    for (const TimeBins *bins : {&events.sendTimes, &events.receiveTimes}) {
        std::vector<qint64> sums(TimeBins::Count);
        for (const auto &[rank, counts] : bins->ranks) {
            for (std::size_t bin = 0; bin < counts.size() && view.includes(rank); ++bin)
                sums[bin * bins->width / width] += counts.at(bin);
        }
        while (sums.size() > 1 && sums[sums.size() - 2] == 0)
            sums.pop_back();
        Series &own =
            series.emplace_back(Series{.kind = Series::Kind::Steps,
                                       .name = series.empty() ? Tr::tr("Sent") : Tr::tr("Received"),
                                       .tone = seriesTone(series.size())});
        for (const qint64 count : sums)
            own.marks.push_back({.x = double(std::ssize(own.marks) * width) / unit.microseconds,
                                 .y = double(count)});
    }
    return sketch(Tr::tr("Communication events"),
                  Tr::tr("Each rank's time begins when it enters its loop.") + selectionNote(view),
                  unit.axis(Tr::tr("Time")),
                  {.title = Tr::tr("Messages in %1").arg(formatMicroseconds(double(width))),
                   .kind = Axis::Kind::Whole,
                   .fromZero = true},
                  series);
}

} // namespace ringside::network
