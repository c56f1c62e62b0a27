#pragma once

#include "tuning/search/options.h"
#include "tuning/search/surrogate.h"

namespace ringside {

/// Predicts how good each setting is from earlier sessions, with one model for each session.
class Guide
{
public:
    /// Fits the models. exists() is false without hints, and once this session's `trials`
    /// contradict them or are many.
    Guide(const Geometry &geometry, const SearchOptions &options, Trials trials);

    bool exists() const { return !m_sources.empty(); }
    /// Returns a score for each point. A point that is likely to fail gets a poor one.
    std::vector<double> operator()(std::span<const Point> points) const;

private:
    struct Source {
        Surrogate model;
        /// These are the knobs that the session never varied, with their values. Its model can say
        /// nothing about them.
        std::vector<std::pair<std::size_t, double>> constants;
    };

    bool isContradictedBy(Trials trials, Direction direction) const;

    std::vector<Source> m_sources;
};

} // namespace ringside
