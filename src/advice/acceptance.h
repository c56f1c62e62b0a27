#pragma once

#include "advice/pass_marks.h"
#include "health/scan_answer.h"
#include "tuning/analysis/review.h"

namespace ringside {

struct AcceptanceRequest {
    QStringList paths; ///< These are results files, logs, sweeps and scans.
    QStringList scanPaths;
    QString marksPath;
    QString setting; ///< If this is empty, the defaults are judged where they were run.
    explain::Hardware hardware;
};

/// Holds the runs of one workload, at the setting that is judged.
struct AcceptedWorkload {
    ReviewPtr review;
    QString setting;
    std::vector<const Run *> runs;
    RunDetails sample; ///< This describes one of the runs.
    QStringList libraries;
    SizeCurve busbw;
    SizeCurve microseconds;
    std::optional<explain::Curve> curve; ///< It is empty if no run worked.
    explain::Findings findings;
    bool checksResults = false;

    const Workload &workload() const { return review->history.workload; }
};

/// Holds the workloads that differ in nothing but their scale, by rising scale.
struct AcceptedCollective {
    QString title;
    QStringList labels;
    std::vector<AcceptedWorkload> workloads;
};

/// Says whether one requirement is met.
struct Verdict {
    /// They are ordered from best to worst. What nobody asked for and the data cannot tell is
    /// NotChecked, and keeps nothing from passing.
    enum class Grade { NotChecked, Pass, NotShown, Fail };

    QString requirement;
    Grade grade = Grade::NotShown;
    QString evidence;
};
QString gradeTitle(Verdict::Grade grade);

/// Holds all that a cluster is signed off with; see docs/acceptance.md.
struct Acceptance {
    AcceptanceRequest request;
    PassMarks marks;
    std::vector<AcceptedCollective> collectives;
    std::optional<health::ScanAnswer> scan;
    QStringList leftOut; ///< These workloads have no run of the setting.
    QStringList notices; ///< These say which files were skipped, and what other settings showed.
    std::vector<Verdict> verdicts;

    static Result<Acceptance> of(const AcceptanceRequest &request,
                                 const Progress &progress = noProgress);

    Verdict::Grade grade() const;
    QString headline() const;
    QStringList settings() const;
    QString describeSettings() const;
    /// Returns the verdicts with a header row.
    QList<QStringList> table() const;
    QJsonObject toJson() const;
};

} // namespace ringside
