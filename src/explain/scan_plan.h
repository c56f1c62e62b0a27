#pragma once

#include "base/names.h"
#include "explain/group_verdict.h"

namespace ringside::explain {

/// docs/scan.md says what each method finds, and in how many rounds.
enum class ScanMethod { Quick, AllPairs, Halving, Single };
inline constexpr Names<ScanMethod, 4> scanMethodNames{{{{ScanMethod::Quick, "quick"},
                                                        {ScanMethod::AllPairs, "all-pairs"},
                                                        {ScanMethod::Halving, "halving"},
                                                        {ScanMethod::Single, "single"}}}};

/// A round is a batch of tests that share no node, so they can run at once.
struct ScanRound {
    int number = 0;
    std::vector<NodeGroup> groups;
};

/// Decides the tests of a scan from the results so far alone, which makes resuming exact.
struct ScanPlan {
    ScanMethod method = ScanMethod::Quick;
    int nodeCount = 0;

    int leastNodes() const;
    /// Returns the tests that the latest round still lacks, or else the next round. It has no
    /// groups when the scan is over. `done` must be in the order of its rounds.
    ScanRound next(std::span<const GroupTest> done) const;
};

} // namespace ringside::explain
