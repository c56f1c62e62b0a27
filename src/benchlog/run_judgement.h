#pragma once

#include "benchlog/bench_log.h"
#include "benchlog/size_score.h"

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

/// What a run left behind.
struct RunEvidence {
    QString output;
    QString errors;
    std::optional<int> exitCode;
    int signal = 0; ///< The signal that ended it, if one did.
};

/// How to get a run's score.
struct Scoring {
    QString objective;
    /// Metrics of the user's own: the first group of the last match of each.
    QMap<QString, QRegularExpression> patterns;
    /// More than one table means that the ranks did not find each other.
    bool expectsOneTable = false;
    SizeScore sizes;
};

struct RunJudgement {
    RunState state = RunState::Ok;
    QString reason;
    /// Both are empty unless the state is Ok, so that a bad run cannot be ranked.
    std::optional<double> value;
    QMap<QString, double> metrics;
    BenchLog log;
};

RunJudgement judgeRun(const RunEvidence &evidence, const Scoring &scoring);

/// The metrics of a table: those of its last row, and its average bus bandwidth.
QMap<QString, double> metricsOf(const LogRun &run);

} // namespace ringside
