#pragma once

#include "base/names.h"

namespace ringside {

enum class Direction { Maximise, Minimise };
inline constexpr Names<Direction, 4> directionNames{{{{Direction::Maximise, "maximize"},
                                                      {Direction::Minimise, "minimize"},
                                                      {Direction::Maximise, "maximise"},
                                                      {Direction::Minimise, "minimise"}}}};

inline bool isBetter(double value, double other, Direction direction)
{
    return direction == Direction::Maximise ? value > other : value < other;
}

/// Says whether more or less of a metric is better. It judges by the metric's name, and by the
/// words and the unit that its pattern has around the number. The result is empty where those say
/// nothing, or disagree.
std::optional<Direction> directionByName(const QString &metric, const QString &pattern = {});

/// Returns the direction for showing a metric that no config describes. A metric whose name is
/// unclear is maximised.
inline Direction naturalDirection(const QString &metric)
{
    return directionByName(metric).value_or(Direction::Maximise);
}

} // namespace ringside
