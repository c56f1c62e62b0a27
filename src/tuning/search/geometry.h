#pragma once

#include "tuning/search/space.h"

namespace ringside {

/// How far apart the values of each knob are.
class Geometry
{
public:
    explicit Geometry(const Space &space);

    const Space &space() const { return m_space; }

    /// A coordinate as distance() takes it: from 0 to 1 along an ordered knob, and negative for
    /// what has no place in an order.
    double place(std::size_t knob, double coordinate) const;

    /// Squared, and at most 1. Categories are all equally far from each other. Unset is a value
    /// of its own, which may act like any other: it lies off the middle of an ordered knob.
    static double distance(double first, double second)
    {
        if (first >= 0 && second >= 0) {
            const double gap = std::abs(first - second);
            return gap * (Roughness + (1 - Roughness) * gap);
        }
        if (first < 0 && second < 0)
            return first == second ? 0 : 1;
        const double gap = std::max(first, second) - 0.5;
        return 0.4 + (1 - Roughness) * gap * gap;
    }

    /// Coordinates worth trying in place of `coordinate`, the nearest among them.
    std::vector<double> alternatives(std::size_t knob, double coordinate, Random &random) const;

private:
    /// The linear part of the distance, which lets a model expect cliffs between neighbours.
    static constexpr double Roughness = 0.6;

    const Space &m_space;
    std::vector<std::vector<double>> m_categoryPlaces;
};

} // namespace ringside
