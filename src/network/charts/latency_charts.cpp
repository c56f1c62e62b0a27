#include "figures/node_matrix.h"
#include "network/charts/chart_makers.h"
#include "network/latency.h"

namespace ringside::network {
namespace {

/// This is the shortest time that is drawn for a latency test, since a logarithmic axis has no
/// zero. For Ray it is 1 µs, because its clock has whole microseconds.
constexpr float ShortestShown = 0.01F;

Axis roundTripAxis(Axis::Kind kind = Axis::Kind::Log)
{
    return {.title = Tr::tr("Round trip (µs)"), .kind = kind, .fromZero = true};
}

Axis shareAxis()
{
    return {.title = Tr::tr("At or below (%)"), .fromZero = true};
}

std::vector<float> selectedRoundTrips(const View &view)
{
    return roundTrips(view.profile(), [&](int source, int destination) {
        return view.includes(source) || view.includes(destination);
    });
}

Series cumulativeSeries(std::vector<float> values, const QString &name, Tone tone)
{
    return {.kind = Series::Kind::Steps,
            .name = name,
            .tone = tone,
            .marks = cumulativeCurve(std::move(values))};
}

Series cutoffRule(const Profile &profile, const std::vector<float> &values)
{
    const bool cuts =
        !profile.printed.isLatencyTest
        && std::ranges::any_of(values, [](float value) { return value > AverageCutoff; });
    return {.kind = Series::Kind::VerticalRule,
            .name = Tr::tr("Ray's average ends here"),
            .tone = Tone::Error,
            .marks = cuts ? std::vector<Mark>{{.x = AverageCutoff}} : std::vector<Mark>()};
}

bool isHostIncluded(const View &view, const std::vector<int> &ranks)
{
    return std::ranges::any_of(ranks, [&](int rank) { return view.includes(rank); });
}

/// Returns each host's round trips, from the raw samples if there are any, and otherwise from what
/// Ray reports for the host's ranks.
std::vector<Spread> spreadByHost(const Profile &profile)
{
    const Grouping groups = Grouping::byHost(profile);
    if (!profile.samples.empty() && groups.count > 1)
        return spreadByGroup(profile, groups);
    if (!profile.samples.empty())
        return spreadByPair(profile, groups);
    std::vector<std::vector<float>> values(groups.count);
    for (const auto &[rank, value] : reportedLatencies(profile)) {
        if (groups.ofRank[rank] >= 0)
            values[groups.ofRank[rank]].push_back(float(value));
    }
    std::vector<Spread> spreads;
    std::ranges::transform(values, std::back_inserter(spreads), Spread::of);
    return spreads;
}

QString noHosts()
{
    return Tr::tr("Host names are in Ray's NetworkTest.txt, which is missing.");
}

Figure hostMatrix(const View &view, std::size_t most)
{
    const HostVerdict &hosts = view.overview->hosts;
    if (!hosts.isOfPairs)
        return nothingToDraw(
            hosts.names.isEmpty() ? noHosts() : Tr::tr("No sample went from one host to another."));
    return NodeMatrix{
        hosts.names,          hosts.verdict.cells,         hosts.verdict.drawingOrder(most),
        Tr::tr("Round trip"), HostVerdict::microsecondsOf, formatMicroseconds}
        .figure(Tr::tr("Round trips between hosts"),
                Tr::tr("The lower quartile of each pair's samples, in µs."));
}

} // namespace

std::vector<float> roundTrips(const Profile &profile, const std::function<bool(int, int)> &wanted)
{
    std::vector<float> values;
    for (const auto &[source, samples] : profile.samples) {
        for (const Sample &sample : samples) {
            if (sample.destination != source && wanted(source, sample.destination))
                values.push_back(std::max(sample.microseconds,
                                          profile.printed.isLatencyTest ? ShortestShown : 1));
        }
    }
    return values;
}

Figure latencyByRank(const View &view)
{
    const Profile &profile = view.profile();
    std::array<std::map<int, double>, 4> values;
    for (const auto &[rank, test] : profile.tests) {
        if (test.average)
            values[0][rank] = double(*test.average);
        if (test.mode && profile.samples.empty())
            values[1][rank] = double(*test.mode);
    }
    for (const auto &[rank, spread] : spreadBySource(profile)) {
        values[2][rank] = spread.median;
        values[3][rank] = spread.mean();
    }
    const QStringList names = {Tr::tr("Ray's average"), Tr::tr("Ray's mode"), Tr::tr("Median"),
                               Tr::tr("Mean of all samples")};
    std::vector<Series> series;
    double least = std::numeric_limits<double>::infinity();
    double most = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        for (const double value : values.at(index) | std::views::values)
            std::tie(least, most) = std::pair(std::min(least, value), std::max(most, value));
        if (!values.at(index).empty())
            series.push_back(rankDots(view, values.at(index), names[qsizetype(index)],
                                      seriesTone(series.size()), formatMicroseconds));
    }
    return dotsByRank(
        view, Tr::tr("Round trips by rank"),
        profile.printed.isLatencyTest ? Tr::tr("Of the round trips that each rank began.")
                                      : Tr::tr("Ray's average leaves out every sample above 4,096 "
                                               "µs. Its mode is the commonest value."),
        roundTripAxis(least > 0 && most > 20 * least ? Axis::Kind::Log : Axis::Kind::Linear),
        series);
}

Figure latencyByHost(const View &view)
{
    constexpr std::size_t most = 60;
    const auto hosts = view.profile().hosts();
    if (hosts.empty())
        return nothingToDraw(noHosts());
    const std::vector<Spread> spreads = spreadByHost(view.profile());
    std::vector<std::size_t> order;
    std::ranges::copy_if(std::views::iota(std::size_t(0), hosts.size()), std::back_inserter(order),
                         [&](std::size_t host) { return spreads[host].count > 0; });
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t host) { return spreads[host].median; });
    Axis names{.kind = Axis::Kind::Category};
    std::vector<Series> series = {
        {.kind = Series::Kind::Intervals},
        {.kind = Series::Kind::Intervals, .name = Tr::tr("Selected"), .tone = Tone::Second}};
    for (std::size_t place = 0; const std::size_t host : order) {
        const bool isSelected = !view.selection.empty() && isHostIncluded(view, hosts[host].second);
        if (place++ >= most && (!isSelected || names.categories.size() >= 2 * qsizetype(most)))
            continue;
        const Spread &spread = spreads[host];
        series[isSelected ? 1 : 0].marks.push_back(
            {.x = spread.median,
             .y = double(names.categories.size()),
             .run = hostId(host),
             .more = {spread.lowerQuartile, spread.upperQuartile},
             .tip = Tr::tr("%1, %n rank(s)\nMedian %2, longest %3", nullptr,
                           std::ssize(hosts[host].second))
                        .arg(hosts[host].first, formatMicroseconds(spread.median),
                             formatMicroseconds(spread.most))});
        names.categories << hosts[host].first;
    }
    return sketch(
        Tr::tr("Round trips by host"),
        (view.profile().samples.empty()
             ? Tr::tr("The median and quartiles of what Ray reports for the host's ranks.")
             : Tr::tr("The median and quartiles of the samples from and to the host."))
            + u' '
            + (order.size() > most
                   ? Tr::tr("The slowest %1 of %2 hosts.").arg(most).arg(order.size())
                   : Tr::tr("The slowest first.")),
        roundTripAxis(Axis::Kind::Linear), names, series);
}

Figure latencyHistogram(const View &view)
{
    const std::vector<float> values = selectedRoundTrips(view);
    std::map<float, double> tally;
    for (const float value : values)
        ++tally[value];
    const std::vector<std::pair<double, double>> counts(tally.begin(), tally.end());
    return sketch(
        Tr::tr("Round trips"),
        Tr::tr("%1 samples between different ranks.").arg(formatCount(std::ssize(values)))
            + selectionNote(view),
        roundTripAxis(), {.title = Tr::tr("Samples"), .kind = Axis::Kind::Whole, .fromZero = true},
        {{.kind = Series::Kind::Blocks, .marks = logHistogram(counts, formatMicroseconds)},
         cutoffRule(view.profile(), values)});
}

Figure latencyEcdf(const View &view)
{
    const std::vector<float> all = selectedRoundTrips({view.overview});
    return sketch(
        Tr::tr("Round trips"),
        Tr::tr("%1 samples between different ranks.").arg(formatCount(std::ssize(all))),
        roundTripAxis(), shareAxis(),
        {cumulativeSeries(all, Tr::tr("All ranks"), Tone::First),
         cumulativeSeries(view.selection.empty() ? std::vector<float>() : selectedRoundTrips(view),
                          Tr::tr("From or to the selected"), Tone::Second),
         cutoffRule(view.profile(), all)});
}

Figure latencyRankMap(const View &view)
{
    const std::vector<Spread> pairs =
        spreadByPair(view.profile(), Grouping::byRank(view.profile().ranks, MostTiles));
    return rankMap(view, Tr::tr("Round trips between ranks"), Tr::tr("A blank has no sample."),
                   Tr::tr("Median round trip"), formatMicroseconds, [&](int index) {
                       return pairs[index].count > 0 ? std::optional(pairs[index].median)
                                                     : std::nullopt;
                   });
}

Figure latencyHostMap(const View &view)
{
    return hostMatrix(view, MostNodesInMatrix);
}

Figure latencyHostCloseUp(const View &view)
{
    return hostMatrix(view, MostNodesInCloseUp);
}

Figure latencyLocality(const View &view)
{
    const Grouping groups = Grouping::byHost(view.profile());
    if (groups.count == 0)
        return nothingToDraw(noHosts());
    std::vector<Series> series;
    QStringList medians;
    for (const bool within : {true, false}) {
        std::vector<float> values = roundTrips(view.profile(), [&](int source, int destination) {
            const auto [first, second] =
                std::minmax(groups.ofRank[source], groups.ofRank[destination]);
            return first >= 0 && (first == second) == within
                   && (view.includes(source) || view.includes(destination));
        });
        medians << (values.empty() ? formatNumber({})
                                   : formatMicroseconds(Spread::of(values).median));
        series.push_back(
            cumulativeSeries(values, within ? Tr::tr("Within a host") : Tr::tr("Between hosts"),
                             seriesTone(series.size())));
    }
    return sketch(
        Tr::tr("Round trips within and between hosts"),
        Tr::tr("The median is %1 within a host, and %2 between hosts.").arg(medians[0], medians[1])
            + selectionNote(view),
        roundTripAxis(), shareAxis(), series);
}

Figure comparedLatencies(const Runs &runs)
{
    std::vector<Series> series;
    for (const OverviewPtr &run : runs) {
        const Profile &profile = *run->profile;
        std::map<int, double> values = reportedLatencies(profile);
        for (const auto &[rank, spread] : spreadBySource(profile))
            values[rank] = spread.mean();
        const bool isClipped = profile.samples.empty() && isAverageClipped(profile);
        const std::optional<double> timed = isClipped ? timedRoundTrip(profile) : std::nullopt;
        if (timed)
            series.push_back({Series::Kind::Rule,
                              Tr::tr("%1, by the test’s time").arg(profile.name),
                              seriesTone(series.size()),
                              {{.y = *timed}}});
        else
            series.push_back(rankDots(
                {run}, values, isClipped ? Tr::tr("%1, at least").arg(profile.name) : profile.name,
                seriesTone(series.size()), formatMicroseconds));
    }
    if (std::ranges::all_of(series, [](const Series &own) { return own.marks.empty(); }))
        return nothingToDraw(absence(*runs.front()->profile, Part::NetworkTest));
    const bool hasRanks =
        std::ranges::count(series, Series::Kind::Rule, &Series::kind) < std::ssize(series);
    return sketch(Tr::tr("Mean round trips by rank"),
                  Tr::tr("The mean of all samples, or else Ray's average. Where that leaves out "
                         "too many slow ones, a line shows what the time of the test implies."),
                  hasRanks ? rankAxis() : Axis{.kind = Axis::Kind::Hidden},
                  roundTripAxis(Axis::Kind::Linear), series);
}

Figure comparedEcdf(const Runs &runs)
{
    std::vector<Series> series;
    for (const OverviewPtr &run : runs)
        series.push_back(cumulativeSeries(selectedRoundTrips({run}), run->profile->name,
                                          seriesTone(series.size())));
    if (std::ranges::all_of(series, [](const Series &own) { return own.marks.empty(); }))
        return nothingToDraw(absence(*runs.front()->profile, Part::RawLatencies));
    return sketch(Tr::tr("Round trips"),
                  Tr::tr("The raw samples between different ranks, of the runs that have them."),
                  roundTripAxis(), shareAxis(), series);
}

} // namespace ringside::network
