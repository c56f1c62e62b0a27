#pragma once

#include "tuning/search/space.h"

namespace ringside {

/// Measures how far apart the values of each knob are.
class Geometry
{
public:
    explicit Geometry(const Space &space);

    const Space &space() const { return m_space; }

    /// Converts a coordinate to the form that distance() takes. That is from 0 to 1 along an
    /// ordered knob, and negative for a value that has no place in an order.
    double place(std::size_t knob, double coordinate) const;

    /// Returns the squared distance, which is at most 1. Categories are all equally far from each
    /// other. Unset is a value of its own, which may act like any other, so it lies to the side of
    /// the middle of an ordered knob.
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

    /// Returns coordinates that are worth trying in place of `coordinate`, including some near to
    /// it.
    std::vector<double> alternatives(std::size_t knob, double coordinate, Random &random) const;

private:
    /// This is the linear part of the distance, which lets a model expect sudden changes between
    /// neighbours.
    static constexpr double Roughness = 0.6;

    const Space &m_space;
    std::vector<std::vector<double>> m_categoryPlaces;
};

} // namespace ringside
