#pragma once

#include "tuning/analysis/answer_text.h"

namespace ringside {

/// Words an answer whose runs support no advice.
void describeMeasured(const WorkloadRuns &history, const Answer &answer, AnswerText &text);
/// Adds what is particular to imported runs: their curves, and what is unknown about them.
void addImportNotes(const WorkloadRuns &history, const Answer &answer, AnswerText &text);

/// Returns on how many different pairs of nodes, or single nodes, an import's runs were made. It is
/// 0 unless they look like the tests of a scan.
int testedPlacesOf(const Session &session);

} // namespace ringside
