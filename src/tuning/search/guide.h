#pragma once

#include "tuning/search/options.h"
#include "tuning/search/surrogate.h"

namespace ringside {

/// What earlier sessions expect of each setting, from a model of each.
class Guide
{
public:
    /// It does not exist without hints, nor once this session's `trials` contradict them.
    Guide(const Geometry &geometry, const SearchOptions &options, Trials trials);

    bool exists() const { return !m_sources.empty(); }
    /// Scores; what is likely to fail counts as poor.
    std::vector<double> operator()(std::span<const Point> points) const;

private:
    struct Source {
        Surrogate model;
        /// The knobs that it never varied, of which it can say nothing.
        std::vector<std::pair<std::size_t, double>> constants;
    };

    bool isContradictedBy(Trials trials, Direction direction) const;

    std::vector<Source> m_sources;
};

} // namespace ringside
