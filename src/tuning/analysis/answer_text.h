#pragma once

#include "tuning/analysis/review.h"

namespace ringside {

/// Holds the verdict in the words that the terminal, the window, reports and exports all use.
struct AnswerText {
    enum class Mood { Plain, Good, Wary, Bad };

    QString alarm;    ///< This names what gave wrong results. It is shown before everything else.
    QString headline; ///< This is a few words, such as "+12.4 %" or "No gain shown".
    Mood mood = Mood::Plain;
    QString statement;    ///< This says what the headline means, with its confidence interval.
    QStringList warnings; ///< These say what went wrong with the cluster, or with a faster setting.
    QStringList notes;    ///< These say what to know before relying on the gain.
    /// These say how the export differs from the knobs as they were searched.
    QStringList exportNotes;

    /// Joins the alarm, the statement and the warnings, for places with room for only one
    /// paragraph.
    QString paragraph() const;
};
AnswerText describeAnswer(const WorkloadRuns &history, const Answer &answer);

/// Returns a few words for a list: "+12.4 %", "No gain shown" or the best value.
QString briefAnswer(const Review &review);
/// Returns a line such as "A=1" for each recommended knob as it is exported, or a sentence that
/// recommends the defaults.
QStringList recommendedLines(const Review &review);
/// Returns a warning that names the values that gave wrong results. It is empty if there are none.
QString describeRulings(const std::vector<Ruling> &rulings);
/// Says whether the recommendation is worth its room. Runs of one setting can be exported, but
/// advise nothing.
bool hasAdviceToShow(const Review &review);

} // namespace ringside
