#pragma once

#include "figures/report.h"
#include "health/scan_tests.h"

namespace ringside::health {

/// Holds the verdict on each workload of a scan, and on all of them together.
struct ScanAnswer {
    ScanTests tests;
    explain::Hardware given;
    std::vector<explain::NodeVerdict> verdicts; ///< There is one for each workload.
    /// Each node has its worst grade, and the groups are those of the first workload that has any.
    explain::NodeVerdict overall;
    /// A quick scan found these paths slow once, and had no round left to repeat them.
    std::vector<NodeTest> suspectPairs;

    static ScanAnswer of(ScanTests tests, const explain::Hardware &given = {});

    QStringList namesOf(const std::vector<int> &nodes) const;
    /// Returns Slurm's flag that leaves the bad nodes out, or an empty string.
    QString excludeFlag() const;
    /// Returns commands that would drain the bad nodes, or an empty string.
    QString drainCommand() const;
    /// Writes a host file with a good node on each line.
    Result<void> writeGoodNodes(const QString &path) const;
    bool hasProblem() const;
    bool anyTestWorked() const;
    /// Returns the index of the workload that shows most, of pairs if there is one.
    std::size_t mainWorkload() const;

    Digest digest() const;
    QJsonObject toJson() const;
};

QString formatSpeed(const ScanWorkload &workload, double speed);

} // namespace ringside::health
