#pragma once

#include "io/diagnosis/facts.h"

// What the rules found, in words for people.
namespace ringside::io {

struct Finding {
    RuleMatch match;
    QString title;
    QString evidence;
    QString advice;
    std::optional<double> saving; ///< Seconds, at most.

    /// The evidence, the saving and the advice.
    QString text() const;
    QJsonObject toJson() const;
};

/// The largest saving first, then the gravest.
std::vector<Finding> findingsOf(const Matches &matches);

/// The place on the timeline that shows an insight best.
struct Scene {
    std::pair<qint64, qint64> times; ///< From the trace's beginning.
    std::optional<int> process;
};
Scene sceneOf(const Finding &finding, const Analysis &analysis,
              const Progress &progress = noProgress);

} // namespace ringside::io
