#pragma once

#include "tuning/analysis/answer_text.h"

namespace ringside {

/// Words an answer whose runs support no advice.
void describeMeasured(const WorkloadRuns &history, const Answer &answer, AnswerText &text);
/// Adds what is particular to imported runs: their curves, and what is unknown about them.
void addImportNotes(const WorkloadRuns &history, const Answer &answer, AnswerText &text);

} // namespace ringside
