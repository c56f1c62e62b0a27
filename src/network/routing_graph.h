#pragma once

#include "base/names.h"
#include "base/progress.h"
#include "network/profile.h"

// This file works out, from their rules, the graphs that Ray can route messages over.
namespace ringside::network {

enum class GraphType { Complete, DeBruijn, Kautz, Polytope, Hypercube, Torus, Group };
inline constexpr Names<GraphType, 7> graphTypeNames{{{{GraphType::Complete, "complete"},
                                                      {GraphType::DeBruijn, "debruijn"},
                                                      {GraphType::Kautz, "kautz"},
                                                      {GraphType::Polytope, "polytope"},
                                                      {GraphType::Hypercube, "hypercube"},
                                                      {GraphType::Torus, "torus"},
                                                      {GraphType::Group, "group"}}}};

/// A graph's figures are worked out over all pairs of ranks, which takes too long for more ranks
/// than this.
inline constexpr int MostRanksRouted = 16'384;

struct GraphFigures {
    qint64 arcs = 0;
    int leastDegree = 0;
    int mostDegree = 0;
    std::vector<qint64> pairsByHops;
    /// This says how many routes pass through each rank. Load-balanced routes are spread evenly.
    std::vector<qint64> relays;

    int diameter() const { return int(pairsByHops.size()) - 1; }
    /// Returns the mean number of hops between different ranks.
    double meanHops() const;
};

/// A RoutingGraph is one graph for a given number of ranks, with its links and routes. In most
/// types, each rank has a word of length() digits in base(), and those digits decide its
/// neighbours.
class RoutingGraph
{
public:
    /// Returns every graph that Ray can be told to use on this many ranks.
    static std::vector<RoutingGraph> allFor(int ranks);
    /// Returns the graph that has exactly these connections, if there is one.
    static std::optional<RoutingGraph> matching(const Routing &routing);

    GraphType type() const { return m_type; }
    int base() const { return m_base; }
    int length() const { return m_length; } ///< Returns the number of digits in a rank's word.
    bool balancesLoad() const;
    /// Returns a title such as "Polytope, 2 digits of base 18".
    QString title() const;
    QString options() const;

    std::vector<int> neighbours(int rank) const;
    /// Returns the ranks on a route, including both ends. Where the load decides the route, it is
    /// the first one that an idle network would take.
    std::vector<int> route(int source, int destination) const;
    Result<GraphFigures> figures(const Progress &progress = noProgress) const;
    /// Counts the routes through each rank as RelayEvents.txt does. That way of counting makes
    /// load-balanced graphs look uneven.
    std::vector<qint64> relaysAsRayCounts() const;

private:
    RoutingGraph(GraphType type, int ranks, int base = 0, int length = 0);

    int digit(int word, int place) const { return word / m_powers[place] % m_base; }
    int withDigit(int word, int place, int value) const
    {
        return word + (value - digit(word, place)) * m_powers[place];
    }
    /// Fills `route` with the ranks from source to destination. `usage` counts the arcs taken so
    /// far, by the digit's position and its new value.
    void walk(int source, int destination, std::vector<qint64> &usage,
              std::vector<int> &route) const;
    int balancedHop(int from, int to, std::vector<qint64> &usage) const;
    /// Adds the routes from one rank of a de Bruijn or Kautz graph.
    void countShiftRoutes(int source, GraphFigures &figures) const;

    GraphType m_type;
    int m_ranks;
    int m_base;
    int m_length;
    std::vector<int> m_powers;
    /// This is each rank's word. It differs from the rank's number only in a Kautz graph.
    std::vector<int> m_words;
    std::vector<int> m_rankOfWord;
};

/// Returns a route from Routes.txt, or else by the graph's rule, or else a shortest one. It is
/// empty if there is no route.
std::vector<int> routeIn(const Routing &routing, int source, int destination);

struct Alternative {
    RoutingGraph graph;
    GraphFigures figures;
};
Result<std::vector<Alternative>> alternativesFor(int ranks, const Progress &progress = noProgress);
/// Returns a table of the graphs' figures, with the options of Ray that select each graph.
QList<QStringList> whatIfTable(const std::vector<Alternative> &alternatives);

} // namespace ringside::network
