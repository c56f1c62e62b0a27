#pragma once

#include "tuning/search/trial.h"

namespace ringside {

/// Whether more or less of a metric is better, by its name and by the words and the unit that its
/// pattern has around the number. It is empty where those say nothing, or disagree.
std::optional<Direction> directionByName(const QString &metric, const QString &pattern = {});

/// For showing a metric that no config speaks of. What is unclear is maximised.
inline Direction naturalDirection(const QString &metric)
{
    return directionByName(metric).value_or(Direction::Maximise);
}

} // namespace ringside
