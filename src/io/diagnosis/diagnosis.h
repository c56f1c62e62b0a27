#pragma once

#include "io/diagnosis/facts.h"

// This file puts what the rules found into words for people.
namespace ringside::io {

/// A Finding describes one rule's match in one view, with the rule's sentences filled in.
struct Finding {
    RuleMatch match;
    QString title;
    QString evidence;
    QString advice;
    std::optional<double> saving; ///< This is the most time that a fix could save, in seconds.

    /// Returns the evidence, the saving and the advice as one paragraph.
    QString text() const;
    QJsonObject toJson() const;
};

/// Returns a finding for each match, sorted by falling saving and then by falling severity.
std::vector<Finding> findingsOf(const Matches &matches);

/// A TimelineSpot is the place on the timeline that shows a finding best.
struct TimelineSpot {
    std::pair<qint64, qint64> times; ///< These are nanoseconds from the trace's beginning.
    std::optional<int> process;
};
TimelineSpot sceneOf(const Finding &finding, const Analysis &analysis,
                     const Progress &progress = noProgress);

} // namespace ringside::io
