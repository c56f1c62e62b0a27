#pragma once

#include <span>

namespace ringside {

/// Turns merits into scores with mean 0 and deviation 1. It keeps their order, but pulls in the
/// outliers beyond a low and a high fence, which would otherwise make the rest look alike.
class Warp
{
public:
    Warp() = default;
    explicit Warp(std::span<const double> merits);

    double score(double merit) const { return (drawIn(merit) - m_centre) / m_spread; }
    double merit(double score) const;
    /// Returns how much merit one unit of score is, between the fences.
    double spread() const { return m_spread; }

private:
    double drawIn(double merit) const;

    double m_lowFence = 0;
    double m_highFence = 0;
    /// Beyond a fence, the score grows with the logarithm of the distance, measured in this unit.
    double m_give = 1;
    double m_centre = 0;
    double m_spread = 1;
};

} // namespace ringside
