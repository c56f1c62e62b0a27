#pragma once

#include "benchlog/bench_log.h"
#include "benchlog/size_score.h"

#include "benchlog/step_log.h"
#include <QMap>
#include <QRegularExpression>

namespace ringside {

enum class RunState {
    Ok,
    Failed,
    Crashed,
    Partial,
    Timeout,
    LaunchError,
    WrongResults,
    Interrupted,
    Skipped
};
inline constexpr Names<RunState, 9> runStateNames{{{{RunState::Ok, "ok"},
                                                    {RunState::Failed, "failed"},
                                                    {RunState::Crashed, "crashed"},
                                                    {RunState::Partial, "partial"},
                                                    {RunState::Timeout, "timeout"},
                                                    {RunState::LaunchError, "launch-error"},
                                                    {RunState::WrongResults, "wrong-results"},
                                                    {RunState::Interrupted, "interrupted"},
                                                    {RunState::Skipped, "skipped"}}}};
QString runStateTitle(RunState state);

/// RunEvidence holds what a run printed and how it ended.
struct RunEvidence {
    QString output;
    QString errors;
    std::optional<int> exitCode;
    int signal = 0; ///< This is the signal that ended the run, or 0 if none did.
};

/// A Scoring says how a run's score is taken from its output.
struct Scoring {
    QString objective;
    /// These patterns define the user's own metrics. A metric's value is the first group of its
    /// pattern's last match.
    QMap<QString, QRegularExpression> patterns;
    /// If this is true, more than one table means that the ranks did not find each other.
    bool expectsOneTable = false;
    SizeScore sizes;
    /// With these, the objective is taken from all matches of its pattern, and not from the last.
    std::optional<StepRules> steps;
    QString guard; ///< A run in which this metric is NaN or infinite has wrong results.
    QRegularExpression divergence; ///< So has one whose output matches this, if there is a guard.
};

/// A RunJudgement says whether a run succeeded, and gives its score or the reason why it has none.
struct RunJudgement {
    RunState state = RunState::Ok;
    QString reason;
    /// The value and the metrics are empty unless the state is Ok, so that a bad run cannot be
    /// ranked.
    std::optional<double> value;
    QMap<QString, double> metrics;
    BenchLog log;
};

RunJudgement judgeRun(const RunEvidence &evidence, const Scoring &scoring);
/// Works like judgeRun(), for output that has been read already.
RunJudgement judgeLog(BenchLog log, const RunEvidence &evidence, const Scoring &scoring);

/// Returns the metrics of a table, which are those of its last row and its average bus bandwidth.
QMap<QString, double> metricsOf(const LogRun &run);

/// Returns the metrics of a table as if it had only these sizes, and those of geomeanMetrics() too.
/// A printed average stays as it is.
QMap<QString, double> metricsOverSizes(const LogRun &run, const QList<qint64> &sizes);

} // namespace ringside
