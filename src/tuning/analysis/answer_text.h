#pragma once

#include "tuning/analysis/review.h"

namespace ringside {

/// The verdict in the words that the terminal, the window, reports and exports all use.
struct AnswerText {
    enum class Mood { Plain, Good, Wary, Bad };

    QString alarm;    ///< What gave wrong results. It comes before everything else.
    QString headline; ///< "+12.4 %", "No gain shown"
    Mood mood = Mood::Plain;
    QString statement;       ///< What the headline means, with its interval.
    QStringList warnings;    ///< What went wrong with the cluster, or with a faster setting.
    QStringList notes;       ///< What to know before relying on the gain.
    QStringList exportNotes; ///< How the export differs from the knobs as they were searched.

    /// For where there is room for only one paragraph.
    QString paragraph() const;
};
AnswerText describeAnswer(const WorkloadRuns &history, const Answer &answer);

/// "+12.4 %", "No gain shown" or the best value: a few words for a list.
QString briefAnswer(const Review &review);
/// The lines "A=1" of the recommended knobs as they are exported, or a sentence on the defaults.
QStringList recommendedLines(const Review &review);
/// Names the values that gave wrong results, or is empty.
QString describeRulings(const std::vector<Ruling> &rulings);

} // namespace ringside
