#include "tuning/search/warp.h"

#include "base/statistics.h"

namespace ringside {

Warp::Warp(std::span<const double> merits)
{
    const double low = quantile(merits, 0.1);
    const double high = quantile(merits, 0.9);
    // The reach is at least 10 %, so that on a plateau a first real change is not taken for an
    // outlier.
    const double reach = std::max(high - low, 0.1);
    m_lowFence = low - reach;
    m_highFence = high + reach;
    m_give = reach / 4;
    std::vector<double> drawn;
    std::ranges::transform(merits, std::back_inserter(drawn),
                           [&](double merit) { return drawIn(merit); });
    m_centre = mean(drawn);
    m_spread = std::max(standardDeviation(drawn), 1e-4);
}

double Warp::drawIn(double merit) const
{
    const double inside = std::clamp(merit, m_lowFence, m_highFence);
    return inside
           + std::copysign(m_give * std::log1p(std::abs(merit - inside) / m_give), merit - inside);
}

double Warp::merit(double score) const
{
    const double drawn = m_centre + score * m_spread;
    const double inside = std::clamp(drawn, m_lowFence, m_highFence);
    return inside
           + std::copysign(m_give * std::expm1(std::abs(drawn - inside) / m_give), drawn - inside);
}

} // namespace ringside
