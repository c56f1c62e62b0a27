#pragma once

#include "cli/command.h"
#include "tuning/analysis/review.h"

// These functions keep the commands in a results file from running without the user's consent.
namespace ringside {

Option trustOption();

/// Shows what `planned` would run, for --dry-run or where the user has not yet agreed to `stored`.
/// In the second case it asks the user. Returns the exit status if nothing may run.
std::optional<int> obtainConsent(const Arguments &arguments, std::span<const Session> stored,
                                 std::span<const Session> planned, const Overrides &overrides,
                                 const SshTarget &target);

void printScript(const Arguments &arguments, const QString &script);

} // namespace ringside
