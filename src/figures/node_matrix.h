#pragma once

#include "base/node_test.h"
#include "figures/sketch.h"

namespace ringside {

/// A matrix has at most this many nodes, and a close-up few enough for all their names to fit.
inline constexpr std::size_t MostNodesInMatrix = 2048;
inline constexpr std::size_t MostNodesInCloseUp = 36;

/// Describes the chart of how fast each pair of nodes is.
struct NodeMatrix {
    QStringList names;
    std::span<const NodeTest> cells;
    std::vector<int> order; ///< These nodes are drawn.
    QString valueTitle;
    /// This gives the measurement that a speed stands for, and `wording` its text.
    std::function<double(double)> valueOf;
    Wording wording;

    Figure figure(const QString &title, const QString &caption) const;

    /// A click on a cell selects an id, which these two convert.
    static qint64 idOf(int first, int second);
    static std::optional<std::pair<int, int>> pairOf(qint64 id);
};

} // namespace ringside
