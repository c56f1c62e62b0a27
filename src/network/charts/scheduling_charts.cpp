#include "network/charts/chart_makers.h"

namespace ringside::network {
namespace {

constexpr std::size_t MostModesInMap = 20;

double measured(const Totals &totals, ModeMeasure measure, qsizetype ranks)
{
    const double each = 1 / double(std::max<qsizetype>(1, ranks));
    const std::array values = {double(totals.milliseconds) / 1000 * each,
                               double(totals.ticks) * each, totals.tickMicroseconds(),
                               totals.perSecond(totals.sent), totals.perSecond(totals.received)};
    return values.at(std::size_t(measure));
}

Wording wordingOf(ModeMeasure measure)
{
    if (measure == ModeMeasure::Time)
        return formatDuration;
    return measure == ModeMeasure::Granularity ? formatMicroseconds : countText;
}

} // namespace

QString modeMeasureTitle(ModeMeasure measure)
{
    return QStringList{Tr::tr("Time (s)"), Tr::tr("Ticks"), Tr::tr("Time of one tick (µs)"),
                       Tr::tr("Messages sent a second"),
                       Tr::tr("Messages received a second")}[int(measure)];
}

TimelinePtr timelineOf(const ProfilePtr &profile)
{
    const auto timeline = std::make_shared<Timeline>();
    // Modes are matched by short name, so that a master mode has the colour of the slave mode that
    // it starts.
    QHash<QString, quint32> kinds;
    for (const int mode : totalsByMode(*profile) | std::views::keys) {
        if (const QString name = profile->modes.shortName(mode);
            name != u"DO_NOTHING" && kinds.size() < 5) {
            kinds.insert(name, quint32(kinds.size()));
            timeline->kinds.push_back({name, seriesTone(timeline->kinds.size())});
        }
    }
    const auto other = quint32(kinds.size());
    kinds.insert(u"DO_NOTHING"_s, other + 1);
    timeline->kinds.insert(
        timeline->kinds.end(),
        {{Tr::tr("Other modes"), Tone::Muted}, {Tr::tr("No work of its own"), Tone::Muted, true}});
    std::map<int, quint32> kindOfMode;
    std::vector<const std::vector<ModeSpan> *> sources;
    const auto addLane = [&](const QString &title, int rank, const std::vector<ModeSpan> &stays) {
        Timeline::Lane &lane = timeline->lanes.emplace_back(Timeline::Lane{title, rankId(rank)});
        sources.push_back(&stays);
        for (const ModeSpan &stay : stays) {
            if (!kindOfMode.contains(stay.mode))
                kindOfMode[stay.mode] = kinds.value(profile->modes.shortName(stay.mode), other);
            if (stay.duration > 0
                && (lane.spans.empty() || 1000 * double(stay.start) > lane.spans.back().start))
                lane.spans.push_back({1000 * double(stay.start), 1000 * float(stay.duration),
                                      quint32(&stay - stays.data()), kindOfMode[stay.mode]});
            timeline->end = std::max(timeline->end, 1000 * double(stay.start + stay.duration));
        }
    };
    if (!profile->masterStays.empty())
        addLane(Tr::tr("Master"), 0, profile->masterStays);
    for (const auto &[rank, stays] : profile->stays)
        addLane(Tr::tr("Rank %1").arg(rank), rank, stays);
    timeline->describe = [profile, sources, own = timeline.get()](std::size_t lane,
                                                                  const Timeline::Span &span) {
        const ModeSpan &stay = sources[lane]->at(span.item);
        Totals totals;
        totals.add(stay);
        QStringList lines = {
            profile->modes.shortName(stay.mode), profile->rankTitle(int(own->lanes[lane].id - 1)),
            Tr::tr("%1, from %2")
                .arg(formatMicroseconds(span.duration), formatMicroseconds(span.start)),
            Tr::tr("%1 ticks of %2")
                .arg(formatCount(stay.ticks), formatMicroseconds(totals.tickMicroseconds()))};
        if (sources[lane] != &profile->masterStays)
            lines << Tr::tr("%1 messages sent, %2 received")
                         .arg(formatCount(stay.sent), formatCount(stay.received));
        return lines.join(u'\n');
    };
    return timeline;
}

Figure scheduleTimeline(const View &view)
{
    const TimelinePtr timeline = timelineOf(view.overview->profile);
    QSet<qint64> chosen;
    for (const int rank : view.selection)
        chosen.insert(rankId(rank));
    const auto [from, to] = view.times.value_or(std::pair(timeline->start, timeline->end));
    Figure figure = timeline->figure(from, to, chosen);
    figure.title = Tr::tr("Modes over time");
    figure.caption =
        (Tr::tr("Each rank's time begins at its own first tick.") + u' ' + figure.caption)
            .trimmed();
    return figure;
}

Figure imbalance(const View &view)
{
    std::vector<Series> series = {
        {.kind = Series::Kind::Blocks, .name = Tr::tr("At work")},
        {.kind = Series::Kind::Blocks, .name = Tr::tr("Idle"), .tone = Tone::Second},
        {.kind = Series::Kind::Blocks,
         .name = Tr::tr("Ray's built-in waits"),
         .tone = Tone::Muted}};
    double sum = 0;
    double most = 0;
    const std::map<int, RankTime> times = timeByRank(view.profile());
    for (const auto &[rank, time] : times) {
        double bottom = 0;
        for (std::size_t part = 0;
             const qint64 milliseconds :
             {time.busy, time.idle, time.all.milliseconds - time.busy - time.idle}) {
            const double seconds = double(milliseconds) / 1000;
            series[part].marks.push_back(
                {.x = double(rank),
                 .y = seconds,
                 .run = rankId(rank),
                 .tip = u"%1\n%2: %3"_s.arg(view.profile().rankTitle(rank), series[part].name,
                                            formatDuration(seconds)),
                 .box = {rank - 0.45, bottom, times.size() > 100 ? 1 : 0.9, seconds},
                 .isFaded = !view.includes(rank)});
            bottom += seconds;
            ++part;
        }
        sum += double(time.busy);
        most = std::max(most, double(time.busy));
    }
    return sketch(Tr::tr("Work and idle time by rank"),
                  Tr::tr("The busiest rank works %1 times as long as the mean.")
                      .arg(formatNumber(sum > 0 ? most * double(times.size()) / sum : 1)),
                  rankAxis(), {.title = Tr::tr("Time (s)"), .fromZero = true}, series);
}

Figure modeTotals(const View &view)
{
    const Profile &profile = view.profile();
    const auto ranks = std::ranges::count_if(profile.stays | std::views::keys,
                                             [&](int rank) { return view.includes(rank); });
    if (ranks == 0)
        return nothingToDraw(Tr::tr("The selected ranks have no scheduling data."));
    std::vector<Bar> bars;
    QList<QStringList> details = {{Tr::tr("Mode")}};
    for (const ModeMeasure measure : modeMeasureNames.entries | std::views::keys)
        details.first() << modeMeasureTitle(measure);
    for (const auto &[mode, totals] : totalsByMode(profile, view.selection)) {
        bars.push_back({profile.modes.shortName(mode), measured(totals, view.measure, ranks)});
        details << QStringList{bars.back().name};
        for (const ModeMeasure measure : modeMeasureNames.entries | std::views::keys)
            details.last() << countText(measured(totals, measure, ranks));
    }
    Figure figure =
        barChart(Tr::tr("Modes"),
                 Tr::tr("The mean of a rank, the longest mode first.") + selectionNote(view),
                 modeMeasureTitle(view.measure), bars, wordingOf(view.measure), 14);
    figure.details = details;
    return figure;
}

Figure modeMap(const View &view)
{
    const Profile &profile = view.profile();
    const RankTiles tiles(profile.ranks);
    Axis names{.kind = Axis::Kind::Category};
    std::map<int, int> rows;
    for (const auto modes = totalsByMode(profile);
         const int mode : modes | std::views::keys | std::views::take(MostModesInMap)) {
        rows[mode] = int(names.categories.size());
        names.categories << profile.modes.shortName(mode);
    }
    std::map<std::pair<int, int>, Totals> cells;
    std::map<int, int> ranksInColumn;
    for (const auto &[rank, stays] : profile.stays) {
        ++ranksInColumn[rank / tiles.each];
        for (const ModeSpan &stay : stays | std::views::filter([&](const ModeSpan &own) {
                                        return rows.contains(own.mode);
                                    }))
            cells[{rank / tiles.each, rows[stay.mode]}].add(stay);
    }
    const Wording wording = wordingOf(view.measure);
    Series series{.kind = Series::Kind::Blocks};
    for (const auto &[cell, totals] : cells) {
        const auto [column, row] = cell;
        const double value = measured(totals, view.measure, ranksInColumn[column]);
        Mark &mark = series.marks.emplace_back(
            tile(tiles.centre(column), row, QSizeF(tiles.each, 1), value,
                 u"%1, %2: %3"_s.arg(names.categories[row], tiles.title(column), wording(value))));
        mark.label = wording(value);
        mark.run = tiles.each == 1 ? rankId(column) : 0;
        mark.isFaded = !tiles.isIncluded(view, column);
    }
    const ShadeKey key = shadeByValue(series.marks, modeMeasureTitle(view.measure), wording);
    Figure figure =
        sketch(Tr::tr("Modes by rank"),
               Tr::tr("The %n longest mode(s). A blank means that the rank never entered it.",
                      nullptr, names.categories.size())
                   + tiles.note(),
               tileAxis(Tr::tr("Rank"), false), names, {series});
    figure.shades = key;
    return figure;
}

} // namespace ringside::network
