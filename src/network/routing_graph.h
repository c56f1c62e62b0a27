#pragma once

#include "base/names.h"
#include "base/progress.h"
#include "network/profile.h"

// The graphs that Ray can route messages over, worked out from their rules.
namespace ringside::network {

enum class GraphType { Complete, DeBruijn, Kautz, Polytope, Hypercube, Torus, Group };
inline constexpr Names<GraphType, 7> graphTypeNames{{{{GraphType::Complete, "complete"},
                                                      {GraphType::DeBruijn, "debruijn"},
                                                      {GraphType::Kautz, "kautz"},
                                                      {GraphType::Polytope, "polytope"},
                                                      {GraphType::Hypercube, "hypercube"},
                                                      {GraphType::Torus, "torus"},
                                                      {GraphType::Group, "group"}}}};

/// Its figures are worked out over all pairs, which beyond this takes too long.
inline constexpr int MostRanksRouted = 16'384;

struct GraphFigures {
    qint64 arcs = 0;
    int leastDegree = 0;
    int mostDegree = 0;
    std::vector<qint64> pairsByHops;
    /// How many routes pass through each rank. Load-balanced routes spread evenly.
    std::vector<qint64> relays;

    int diameter() const { return int(pairsByHops.size()) - 1; }
    /// Between different ranks.
    double meanHops() const;
};

class RoutingGraph
{
public:
    /// Every one that Ray can be told to use on so many ranks.
    static std::vector<RoutingGraph> allFor(int ranks);
    /// The one that has exactly these connections.
    static std::optional<RoutingGraph> matching(const Routing &routing);

    GraphType type() const { return m_type; }
    int base() const { return m_base; }
    int length() const { return m_length; } ///< Of a rank's word, in digits.
    bool balancesLoad() const;
    /// "18 × 18 polytope"
    QString title() const;
    QString options() const;

    std::vector<int> neighbours(int rank) const;
    /// With both ends. Where the load decides, it is the first route of an idle network.
    std::vector<int> route(int source, int destination) const;
    Result<GraphFigures> figures(const Progress &progress = noProgress) const;
    /// As in RelayEvents.txt, where load-balanced graphs look uneven by an artefact.
    std::vector<qint64> relaysAsRayCounts() const;

private:
    RoutingGraph(GraphType type, int ranks, int base = 0, int length = 0);

    int digit(int word, int place) const { return word / m_powers[place] % m_base; }
    int withDigit(int word, int place, int value) const
    {
        return word + (value - digit(word, place)) * m_powers[place];
    }
    /// `usage` counts the arcs taken so far, by place and new digit.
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
    std::vector<int> m_words; ///< By rank. They differ only in a Kautz graph.
    std::vector<int> m_rankOfWord;
};

/// By the graph's rule, by Routes.txt, or else a shortest one. Empty if there is none.
std::vector<int> routeIn(const Routing &routing, int source, int destination);

struct Alternative {
    RoutingGraph graph;
    GraphFigures figures;
};
Result<std::vector<Alternative>> alternativesFor(int ranks, const Progress &progress = noProgress);
/// With the options that select each.
QList<QStringList> whatIfTable(const std::vector<Alternative> &alternatives);

} // namespace ringside::network
