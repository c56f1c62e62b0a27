#pragma once

#include "store/records.h"

// Wrong results anywhere rule a setting out everywhere; see docs/verdict.md.
namespace ringside {

/// Works out which values are to blame for the wrong results among a session's own runs.
std::vector<Ruling> rulingsOf(const Session &session);

/// Gives each session of one file the rulings of the other sessions, and those that the file
/// stores.
void shareRulings(std::span<Session> sessions);

void addRulings(std::vector<Ruling> &rulings, const std::vector<Ruling> &more);

} // namespace ringside
