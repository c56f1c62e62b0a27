#pragma once

#include "cli/command.h"

namespace ringside {

/// Joins the two halves of `scan`: one wing runs sessions, and another judges nodes.
struct ScanRunner {
    /// Prints the verdict on a results file, and returns the exit status.
    using Judge = std::function<int(const QString &database)>;

    std::vector<Option> options;
    /// Runs the scan that --config or --resume names, and returns the exit status.
    std::function<int(const Arguments &, const Judge &)> run;
};

} // namespace ringside
