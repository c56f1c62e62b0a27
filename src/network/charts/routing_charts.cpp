#include "network/charts/chart_makers.h"
#include "network/routing_graph.h"

#include <numbers>

namespace ringside::network {
namespace {

constexpr std::size_t MostLinksDrawn = 400;

/// Returns the position of each rank. Ranks form a grid where neighbours' numbers differ in one
/// digit or where there are many ranks, and otherwise a ring.
std::function<QPointF(int)> layoutOf(const Routing &routing,
                                     const std::optional<RoutingGraph> &graph)
{
    const int ranks = std::max(routing.vertices, routing.neighbours.rbegin()->first + 1);
    int columns = 0;
    if (graph && graph->balancesLoad())
        columns = int(std::lround(std::pow(graph->base(), (graph->length() + 1) / 2)));
    else if (ranks > 48)
        columns = graph && graph->type() == GraphType::Group
                      ? 8 * int(std::ceil(std::sqrt(ranks) / 6))
                      : int(std::ceil(1.3 * std::sqrt(ranks)));
    if (columns > 0)
        return [columns](int rank) {
            return QPointF(rank % columns, -std::floor(double(rank) / columns));
        };
    return [ranks](int rank) {
        const double angle = 2 * std::numbers::pi * rank / ranks;
        return QPointF(std::sin(angle), std::cos(angle));
    };
}

} // namespace

Figure routingGraph(const View &view)
{
    const Routing &routing = *view.profile().routing;
    const std::optional<RoutingGraph> graph = RoutingGraph::matching(routing);
    const auto place = layoutOf(routing, graph);
    const auto link = [&](int from, int to, bool isFaded) {
        return Mark{.x = place(from).x(),
                    .y = place(from).y(),
                    .label = u"%1 → %2"_s.arg(from).arg(to),
                    .box = {place(from), place(to)},
                    .isFaded = isFaded};
    };
    const int source = view.route.first;
    const int destination =
        view.route.second < 0 ? routing.neighbours.rbegin()->first : view.route.second;
    const bool areRanks =
        routing.neighbours.contains(source) && routing.neighbours.contains(destination);
    const std::vector<int> route =
        areRanks ? routeIn(routing, source, destination) : std::vector<int>();
    std::size_t arcs = 0;
    for (const std::vector<int> &neighbours : routing.neighbours | std::views::values)
        arcs += neighbours.size();

    using enum Series::Kind;
    Series all{.kind = Links, .tone = Tone::Muted, .width = 1};
    Series own{.kind = Links,
               .name = view.selection.empty() ? Tr::tr("Links of rank %1").arg(source)
                                              : Tr::tr("Links of the selected"),
               .width = 1.2};
    Series taken{.kind = Links, .name = Tr::tr("The route"), .tone = Tone::Second, .width = 3};
    std::array<Series, 3> nodes = {{{.kind = Nodes, .tone = Tone::Muted},
                                    {.kind = Nodes},
                                    {.kind = Nodes, .tone = Tone::Second}}};
    for (const auto &[rank, neighbours] : routing.neighbours) {
        const bool isShown =
            view.selection.empty() ? rank == source : view.selection.contains(rank);
        for (const int neighbour : neighbours) {
            if (isShown && own.marks.size() < MostLinksDrawn)
                own.marks.push_back(link(rank, neighbour, false));
            else if (arcs <= MostLinksDrawn)
                all.marks.push_back(link(rank, neighbour, arcs > 100));
        }
        const bool isOnRoute = std::ranges::count(route, rank) > 0;
        nodes.at(isOnRoute ? 2 : (isShown ? 1 : 0))
            .marks.push_back({.x = place(rank).x(),
                              .y = place(rank).y(),
                              .run = rankId(rank),
                              .label = QString::number(rank),
                              .tip = view.profile().rankTitle(rank) + u'\n'
                                     + Tr::tr("%n link(s)", nullptr, std::ssize(neighbours)),
                              .isFaded = !isOnRoute && !isShown});
    }
    QStringList stops;
    for (std::size_t hop = 0; hop < route.size(); ++hop) {
        stops << QString::number(route[hop]);
        if (hop > 0)
            taken.marks.push_back(link(route[hop - 1], route[hop], false));
    }
    QStringList caption = {
        route.empty() ? Tr::tr("There is no route from %1 to %2.").arg(source).arg(destination)
                      : Tr::tr("The route %1 has %n hop(s).", nullptr, std::ssize(route) - 1)
                            .arg(stops.join(u" → "_s))};
    if (graph && graph->balancesLoad() && route.size() > 2)
        caption << Tr::tr("Under load, Ray may take another of the same length.");
    if (arcs > MostLinksDrawn)
        caption << Tr::tr("Of %1 links, only those in the legend are drawn.")
                       .arg(formatCount(qint64(arcs)));
    const QString type = graph ? graph->title() : routing.type;
    return sketch(Tr::tr("Routing graph: %1").arg(type.isEmpty() ? Tr::tr("Unknown") : type),
                  caption.join(u' '), {.kind = Axis::Kind::Hidden}, {.kind = Axis::Kind::Hidden},
                  {all, own, taken, nodes[0], nodes[1], nodes[2]});
}

Figure hopCounts(const View &view)
{
    const GraphFigures figures{.pairsByHops = view.profile().routing->pairsByHops};
    if (figures.pairsByHops.size() < 2)
        return nothingToDraw(Tr::tr("Hop counts are in Routing/Summary.txt, which is missing."));
    std::vector<Bar> bars;
    for (int hops = 1; hops <= figures.diameter(); ++hops)
        bars.push_back({Tr::tr("%n hop(s)", nullptr, hops), double(figures.pairsByHops[hops])});
    return barChart(Tr::tr("Lengths of the routes"),
                    Tr::tr("Between different ranks, %1 hops on average.")
                        .arg(formatNumber(figures.meanHops())),
                    Tr::tr("Pairs of ranks"), bars, countText, 70);
}

Figure relayLoads(const View &view)
{
    const Routing &routing = *view.profile().routing;
    if (routing.relays.empty())
        return nothingToDraw(
            Tr::tr("Relay counts are in Routing/RelayEvents.txt, which is missing."));
    const std::optional<RoutingGraph> graph = RoutingGraph::matching(routing);
    return dotsByRank(view, Tr::tr("Routes through each rank"),
                      Tr::tr("Counted by Ray over all pairs, not measured.")
                          + (graph && graph->balancesLoad()
                                 ? u' '
                                       + Tr::tr("In this graph the unevenness comes from the "
                                                "counting, and is no hot spot.")
                                 : QString()),
                      {.title = Tr::tr("Routes"), .kind = Axis::Kind::Whole, .fromZero = true},
                      {rankDots(view, {routing.relays.begin(), routing.relays.end()}, {},
                                Tone::First, countText)});
}

Figure linkLoads(const View &view)
{
    const RankTiles tiles(view.profile().ranks);
    std::map<int, double> loads;
    for (const auto &[link, load] : view.profile().printed.linkLoads)
        loads[link.first / tiles.each * tiles.count() + link.second / tiles.each] += double(load);
    return rankMap(view, Tr::tr("Measured load of each link"),
                   Tr::tr("Messages between direct neighbours are not counted. A blank is no link, "
                          "or one without a figure."),
                   Tr::tr("Relayed messages"), countText, [&](int index) {
                       return loads.contains(index) ? std::optional(loads[index]) : std::nullopt;
                   });
}

Figure whatIf(const View &view)
{
    const int ranks = view.whatIfRanks > 0 ? view.whatIfRanks : view.profile().ranks;
    const Result<std::vector<Alternative>> alternatives = alternativesFor(ranks);
    if (!alternatives)
        return nothingToDraw(alternatives.error().message());
    std::vector<Series> series;
    for (const GraphType type : graphTypeNames.entries | std::views::keys)
        series.push_back(
            {.name = graphTypeNames.name(type),
             .tone = type == GraphType::Complete ? Tone::Muted : seriesTone(series.size() - 1)});
    for (const auto &[graph, figures] : *alternatives) {
        series[std::size_t(graph.type())].marks.push_back(
            {.x = double(figures.mostDegree),
             .y = figures.meanHops(),
             .tip = graph.title() + u'\n' + graph.options()});
    }
    Figure figure = sketch(Tr::tr("Routing graphs for %1 ranks").arg(formatCount(ranks)),
                           Tr::tr("Worked out from Ray's rules. Fewer connections cost more hops."),
                           {Tr::tr("Most connections of a rank"), Axis::Kind::Log},
                           {.title = Tr::tr("Mean hops"), .fromZero = true}, series);
    figure.details = whatIfTable(*alternatives);
    return figure;
}

} // namespace ringside::network
