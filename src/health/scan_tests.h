#pragma once

#include "base/progress.h"
#include "explain/ceiling.h"
#include "explain/node_verdict.h"

#include <QHash>

namespace ringside::health {

inline constexpr qsizetype MostScannedNodes = 20'000;

/// Holds the tests of one workload, which alone may be held against each other.
struct ScanWorkload {
    QString name;
    QString unit;
    bool isTime = false; ///< If so, each test's speed is one over its value.
    std::vector<explain::NodeTest> tests;
    /// Only logs tell these three. They say whether even the best test is slow.
    explain::JobShape shape;
    QString gpu;
    double bestPlateau = 0;

    bool isOfPairs() const { return tests.front().first != tests.front().second; }
};

/// Holds all tests of nodes and pairs that some files have.
struct ScanTests {
    QStringList nodes;
    std::vector<ScanWorkload> workloads;
    QStringList notices; ///< These say what was left out.

    int nodeNamed(const QString &name);
    ScanWorkload &workloadNamed(const QString &name);

private:
    QHash<QString, int> m_places;
};

/// Reads tables of pairs or of nodes, benchmark logs and results files, and sorts the nodes by
/// name.
Result<ScanTests> readScanTests(const QStringList &paths, const Progress &progress = noProgress);
/// Says whether a file is a CSV table of pairs or of nodes, by its name and its first line.
bool looksLikeScanTable(const QString &path);
/// Adds the tests of a CSV table. `name` starts the names of its workloads.
Result<void> addScanTable(ScanTests &tests, const QString &text, const QString &name);

} // namespace ringside::health
