#include "network/routing_graph.h"

#include "base/format.h"

#include <deque>

namespace ringside::network {
namespace {

constexpr int GroupSize = 8;

int leaderOf(int rank)
{
    return rank - rank % GroupSize;
}

/// Returns the n for which first * base^(n - 1) equals `ranks`, or 0 if there is no such n of at
/// least 2.
int lengthFor(int ranks, qint64 first, int base)
{
    int length = 1;
    for (; first < ranks; first *= base)
        ++length;
    return first == ranks && length >= 2 ? length : 0;
}

} // namespace

double GraphFigures::meanHops() const
{
    double pairs = 0;
    double hops = 0;
    for (std::size_t count = 1; count < pairsByHops.size(); ++count) {
        pairs += double(pairsByHops[count]);
        hops += double(count) * double(pairsByHops[count]);
    }
    return pairs > 0 ? hops / pairs : 0;
}

RoutingGraph::RoutingGraph(GraphType type, int ranks, int base, int length)
    : m_type(type), m_ranks(ranks), m_base(base), m_length(length), m_powers({1})
{
    while (std::ssize(m_powers) <= length)
        m_powers.push_back(m_powers.back() * base);
    for (int word = 0; length > 0 && word < m_powers.back(); ++word) {
        bool isVertex = true;
        for (int place = 1; type == GraphType::Kautz && place < length; ++place)
            isVertex = isVertex && digit(word, place) != digit(word, place - 1);
        m_rankOfWord.push_back(isVertex ? int(m_words.size()) : -1);
        if (isVertex)
            m_words.push_back(word);
    }
}

std::vector<RoutingGraph> RoutingGraph::allFor(int ranks)
{
    std::vector<RoutingGraph> all = {{GraphType::Complete, ranks}};
    int largest = 1;
    while ((largest + 1) * (largest + 1) <= ranks)
        ++largest;
    for (const GraphType type :
         {GraphType::DeBruijn, GraphType::Kautz, GraphType::Polytope, GraphType::Torus}) {
        for (int base = largest; base >= 2; --base) {
            const bool isKautz = type == GraphType::Kautz;
            const int length = lengthFor(ranks, isKautz ? base + 1 : base, base);
            if (length == 0 || (isKautz && length > 9))
                continue;
            all.push_back({type == GraphType::Polytope && base == 2 ? GraphType::Hypercube : type,
                           ranks, isKautz ? base + 1 : base, length});
            if (isKautz) // Ray takes the largest base, whatever degree is asked for.
                break;
        }
    }
    all.push_back({GraphType::Group, ranks});
    return all;
}

std::optional<RoutingGraph> RoutingGraph::matching(const Routing &routing)
{
    const auto family = [](GraphType type) {
        return type == GraphType::Hypercube ? GraphType::Polytope : type;
    };
    const std::optional<GraphType> named = graphTypeNames.value(routing.type);
    const auto ranks = int(routing.neighbours.size());
    if (!named || ranks == 0 || routing.neighbours.rbegin()->first != ranks - 1)
        return std::nullopt;
    for (const RoutingGraph &graph : allFor(ranks)) {
        if (family(graph.type()) == family(*named)
            && std::ranges::all_of(routing.neighbours, [&](const auto &entry) {
                   return graph.neighbours(entry.first) == entry.second;
               }))
            return graph;
    }
    return std::nullopt;
}

bool RoutingGraph::balancesLoad() const
{
    return m_type == GraphType::Polytope || m_type == GraphType::Hypercube
           || m_type == GraphType::Torus;
}

QString RoutingGraph::title() const
{
    const QStringList names = {Tr::tr("Complete"),       Tr::tr("de Bruijn"), Tr::tr("Kautz"),
                               Tr::tr("Polytope"),       Tr::tr("Hypercube"), Tr::tr("Torus"),
                               Tr::tr("Groups of eight")};
    return m_length == 0 ? names[int(m_type)]
                         : Tr::tr("%1, %2 digits of base %3")
                               .arg(names[int(m_type)])
                               .arg(m_length)
                               .arg(m_base);
}

QString RoutingGraph::options() const
{
    if (m_type == GraphType::Complete)
        return Tr::tr("none");
    const QString type = "-route-messages -connection-type "_L1 + graphTypeNames.name(m_type);
    if (m_type == GraphType::Group || m_type == GraphType::Kautz)
        return type;
    const int degree = m_type == GraphType::DeBruijn
                           ? m_base
                           : m_length * (m_type == GraphType::Torus ? 2 : m_base - 1);
    return type + " -routing-graph-degree "_L1 + QString::number(degree);
}

std::vector<int> RoutingGraph::neighbours(int rank) const
{
    std::vector<int> found;
    for (int other = 0; m_length == 0 && other < m_ranks; ++other) {
        if (m_type == GraphType::Complete
                ? other != rank
                : leaderOf(other) == leaderOf(rank)
                      || (rank == leaderOf(rank) && other == leaderOf(other)))
            found.push_back(other);
    }
    for (int value = 0; value < m_base; ++value) {
        if (const int next =
                balancesLoad()
                    ? -1
                    : m_rankOfWord[m_words[rank] / m_base + value * m_powers[m_length - 1]];
            next >= 0)
            found.push_back(next);
        for (int place = 0; balancesLoad() && place < m_length; ++place) {
            const int step = (value - digit(rank, place) + m_base) % m_base;
            if (step != 0 && (m_type != GraphType::Torus || step == 1 || step == m_base - 1))
                found.push_back(withDigit(rank, place, value));
        }
    }
    std::ranges::sort(found);
    return found;
}

int RoutingGraph::balancedHop(int from, int to, std::vector<qint64> &usage) const
{
    int best = -1;
    const auto consider = [&](int place, int value) {
        if (const int arc = place * m_base + value; best < 0 || usage[arc] < usage[best])
            best = arc;
    };
    for (int place = 0; place < m_length; ++place) {
        const int own = digit(from, place);
        const int ahead = (digit(to, place) - own + m_base) % m_base;
        if (ahead != 0 && m_type != GraphType::Torus) {
            consider(place, digit(to, place));
        } else if (ahead != 0) {
            if (2 * ahead >= m_base)
                consider(place, (own + m_base - 1) % m_base);
            if (2 * ahead <= m_base)
                consider(place, (own + 1) % m_base);
        }
    }
    ++usage[best];
    return withDigit(from, best / m_base, best % m_base);
}

void RoutingGraph::walk(int source, int destination, std::vector<qint64> &usage,
                        std::vector<int> &route) const
{
    route.assign(1, source);
    if (source == destination)
        return;
    if (m_length == 0) {
        const bool isDirect =
            m_type == GraphType::Complete || leaderOf(source) == leaderOf(destination);
        for (const int next : {isDirect ? source : leaderOf(source),
                               isDirect ? source : leaderOf(destination), destination}) {
            if (next != route.back())
                route.push_back(next);
        }
    } else if (balancesLoad()) {
        while (route.back() != destination)
            route.push_back(balancedHop(route.back(), destination, usage));
    } else {
        // The longest end of the source's word that also begins the destination's word is kept, and
        // the other digits are shifted in, one for each hop.
        int word = m_words[source];
        const int goal = m_words[destination];
        int kept = m_length - 1;
        while (word / m_powers[m_length - kept] != goal % m_powers[kept])
            --kept;
        for (; kept < m_length; ++kept) {
            word = word / m_base + digit(goal, kept) * m_powers[m_length - 1];
            route.push_back(m_rankOfWord[word]);
        }
    }
}

std::vector<int> RoutingGraph::route(int source, int destination) const
{
    std::vector<qint64> usage(std::size_t(m_base) * m_length);
    std::vector<int> hops;
    walk(source, destination, usage, hops);
    return hops;
}

// The routes from one word form a tree, so each word can pass the count of routes that go beyond it
// on to its parent.
void RoutingGraph::countShiftRoutes(int source, GraphFigures &figures) const
{
    const int start = m_words[source];
    const int words = m_powers.back();
    const int top = m_powers[m_length - 1];
    std::vector<quint8> distances(words);
    std::vector<int> behind(words);
    for (int hops = m_length; hops >= 0; --hops) {
        for (int word = start / m_powers[hops]; word < words; word += m_powers[m_length - hops])
            distances[word] = quint8(hops);
    }
    figures.pairsByHops.resize(m_length + 1);
    ++figures.pairsByHops[0];
    for (int hops = m_length; hops > 0; --hops) {
        const int dropped = digit(start, hops - 1);
        qint64 reached = 0;
        for (int word = start / m_powers[hops]; word < words; word += m_powers[m_length - hops]) {
            if (distances[word] != hops || m_rankOfWord[word] < 0)
                continue;
            ++reached;
            figures.relays[m_rankOfWord[word]] += behind[word];
            behind[word % top * m_base + dropped] += behind[word] + 1;
        }
        figures.pairsByHops[hops] += reached;
    }
}

Result<GraphFigures> RoutingGraph::figures(const Progress &progress) const
{
    // In these types, the graph looks the same from every rank, so one source is enough.
    const bool isSymmetric = balancesLoad() || m_type == GraphType::Complete;
    const qint64 weight = isSymmetric ? m_ranks : 1;
    GraphFigures all{.leastDegree = m_ranks, .relays = std::vector<qint64>(m_ranks)};
    std::vector<qint64> usage(std::size_t(m_base) * m_length);
    std::vector<int> hops;
    for (int source = 0; source < (isSymmetric ? 1 : m_ranks); ++source) {
        if (!progress(double(source) / m_ranks))
            return cancelled();
        const auto degree = int(neighbours(source).size());
        all.arcs += weight * degree;
        all.leastDegree = std::min(all.leastDegree, degree);
        all.mostDegree = std::max(all.mostDegree, degree);
        if (m_length > 0 && !isSymmetric) {
            countShiftRoutes(source, all);
            continue;
        }
        for (int destination = 0; destination < m_ranks; ++destination) {
            walk(source, destination, usage, hops);
            all.pairsByHops.resize(std::max(all.pairsByHops.size(), hops.size()));
            all.pairsByHops[hops.size() - 1] += weight;
            for (std::size_t i = 1; i + 1 < hops.size(); ++i)
                ++all.relays[hops[i]];
        }
    }
    if (isSymmetric)
        all.relays.assign(m_ranks,
                          std::accumulate(all.relays.begin(), all.relays.end(), qint64(0)));
    return all;
}

std::vector<qint64> RoutingGraph::relaysAsRayCounts() const
{
    std::vector<qint64> relays(m_ranks);
    std::vector<qint64> usage(std::size_t(m_base) * m_length);
    std::vector<int> hops;
    for (int source = 0; source < m_ranks; ++source) {
        for (int destination = 0; destination < m_ranks; ++destination) {
            walk(source, destination, usage, hops);
            for (std::size_t i = 1; i + 1 < hops.size(); ++i)
                ++relays[hops[i]];
        }
    }
    return relays;
}

std::vector<int> routeIn(const Routing &routing, int source, int destination)
{
    if (!routing.neighbours.contains(source) || !routing.neighbours.contains(destination))
        return {};
    if (const auto listed = routing.routes.find({source, destination});
        listed != routing.routes.end())
        return listed->second;
    if (const std::optional<RoutingGraph> graph = RoutingGraph::matching(routing))
        return graph->route(source, destination);
    std::map<int, int> cameFrom = {{source, source}};
    for (std::deque<int> open = {source}; !open.empty() && !cameFrom.contains(destination);
         open.pop_front()) {
        const auto own = routing.neighbours.find(open.front());
        for (const int next : own == routing.neighbours.end() ? std::vector<int>() : own->second) {
            if (cameFrom.emplace(next, open.front()).second)
                open.push_back(next);
        }
    }
    std::vector<int> route =
        cameFrom.contains(destination) ? std::vector{destination} : std::vector<int>();
    while (!route.empty() && route.front() != source)
        route.insert(route.begin(), cameFrom[route.front()]);
    return route;
}

Result<std::vector<Alternative>> alternativesFor(int ranks, const Progress &progress)
{
    if (ranks < 2 || ranks > MostRanksRouted)
        return fail(
            {},
            Tr::tr("Graphs are worked out for 2 to %1 ranks.").arg(formatCount(MostRanksRouted)));
    std::vector<Alternative> all;
    const std::vector<RoutingGraph> graphs = RoutingGraph::allFor(ranks);
    for (const RoutingGraph &graph : graphs) {
        const Result<GraphFigures> figures = graph.figures([&](double share) {
            return progress((double(all.size()) + share) / double(graphs.size()));
        });
        if (!figures)
            return fail(figures.error());
        all.push_back({graph, *figures});
    }
    return all;
}

QList<QStringList> whatIfTable(const std::vector<Alternative> &alternatives)
{
    QList<QStringList> rows = {{Tr::tr("Graph"), Tr::tr("Degree"), Tr::tr("Diameter"),
                                Tr::tr("Mean hops"), Tr::tr("Mean relay load"), Tr::tr("Most"),
                                Tr::tr("Options of Ray")}};
    for (const auto &[graph, own] : alternatives) {
        rows << QStringList{graph.title(),
                            own.leastDegree == own.mostDegree
                                ? formatCount(own.mostDegree)
                                : Tr::tr("%1 to %2").arg(own.leastDegree).arg(own.mostDegree),
                            formatCount(own.diameter()),
                            formatNumber(own.meanHops()),
                            formatNumber((own.meanHops() - 1) * double(own.relays.size() - 1)),
                            formatCount(std::ranges::max(own.relays)),
                            graph.options()};
    }
    return rows;
}

} // namespace ringside::network
