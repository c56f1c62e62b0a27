#pragma once

#include "base/progress.h"
#include "explain/ceiling.h"
#include "explain/finding.h"
#include "explain/node_verdict.h"
#include "store/records.h"

#include <QHash>

namespace ringside::health {

inline constexpr qsizetype MostScannedNodes = 20'000;

/// Says where the curve and the log of a test are.
struct TestSource {
    QString path;
    qint64 session = 0; ///< It is 0 for a log.
    qint64 run = 0;     ///< This is its id in a results file, or its place among a log's runs.
    QString reason;     ///< This says why it failed.
};

/// Holds the tests of one workload, which alone may be held against each other.
struct ScanWorkload {
    enum class Kind { Groups, Singles, Pairs };

    QString name;
    Kind kind = Kind::Pairs;
    QString unit;
    bool isTime = false; ///< If so, each test's speed is one over its value.
    std::vector<NodeTest> tests;
    std::vector<TestSource> sources;   ///< There is one for each test, except for a table.
    std::vector<GroupTest> groupTests; ///< Groups have these in place of `tests`.
    /// Only runs tell these three. They say whether even the best test is slow.
    explain::JobShape shape;
    explain::Hardware hardware;
    double bestPlateau = 0;

    bool isOfPairs() const { return kind == Kind::Pairs; }
    qint64 testCount() const { return std::ssize(tests) + std::ssize(groupTests); }
    double valueOf(double speed) const { return isTime ? 1 / speed : speed; }
};

/// Describes a scan that Ringside ran, or runs.
struct ScanSession {
    QString method;
    int rounds = 0;
    SessionStatus status = SessionStatus::Completed;
    bool isLive = false;
    explain::Findings faults; ///< Its run with debug output showed these.
};

/// Holds all tests of nodes and pairs that some files have.
struct ScanTests {
    QStringList nodes;
    std::vector<ScanWorkload> workloads;
    QStringList notices;                ///< These say what was left out.
    std::optional<ScanSession> session; ///< Of several, this is the last that was read.

    bool isUnfinished() const { return session && session->status != SessionStatus::Completed; }
    bool hasNode(const QString &name) const { return m_places.contains(name); }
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
