#pragma once

#include <span>

namespace ringside {

/// Turns merits into scores with mean 0 and deviation 1. It keeps their order, but draws in the
/// few that lie far from all others, which would otherwise leave the rest looking alike.
class Warp
{
public:
    Warp() = default;
    explicit Warp(std::span<const double> merits);

    double score(double merit) const { return (drawIn(merit) - m_centre) / m_spread; }
    double merit(double score) const;
    /// How much merit one unit of score is, between the fences.
    double spread() const { return m_spread; }

private:
    double drawIn(double merit) const;

    double m_lowFence = 0;
    double m_highFence = 0;
    double m_give = 1; ///< Beyond a fence, merit grows by its logarithm, in this unit.
    double m_centre = 0;
    double m_spread = 1;
};

} // namespace ringside
