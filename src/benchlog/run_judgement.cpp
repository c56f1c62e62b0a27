#include "benchlog/run_judgement.h"

#include "base/quantity.h"
#include "benchlog/bandwidth.h"
#include "benchlog/failure.h"
#include "benchlog/log_line.h"

#include "base/statistics.h"
#include "benchlog/log_reader.h"
#include <algorithm>
#include <cstring>

namespace ringside {
namespace {

struct Fault {
    RunState state;
    QString reason;
};

QString lastMessage(const RunEvidence &evidence)
{
    const QString &text = evidence.errors.trimmed().isEmpty() ? evidence.output : evidence.errors;
    const QString tail = withoutColourCodes(text.right(2000)).trimmed();
    // Open MPI puts each message between lines of dashes. The first message has the cause.
    static const QRegularExpression box(uR"(^-{20,}\n((?s).+?)(?:\n\n|\n-{20,}))"_s,
                                        QRegularExpression::MultilineOption);
    if (const QRegularExpressionMatch match = box.match(tail);
        match.hasMatch() && tail.endsWith(u"-----"))
        return match.captured(1).simplified().left(200);
    const QString line = tail.sliced(tail.lastIndexOf(u'\n') + 1).trimmed().left(200);
    return line.startsWith(u'#') ? QString() : line; // A table's comment explains nothing.
}

std::optional<Fault> exitFault(const RunEvidence &evidence, const BenchLog &log)
{
    const int code = evidence.exitCode.value_or(0);
    if (evidence.signal == 0 && code == 0)
        return std::nullopt;
    const std::optional<Failure> known =
        recogniseFailure(evidence.output + u'\n' + evidence.errors);
    const bool measured =
        std::ranges::any_of(log.runs, [](const LogRun &run) { return !run.rows.empty(); });
    if (known && known->launchError && !measured)
        return Fault{RunState::LaunchError, known->reason};
    // Shells and launchers report a signal as 128 more than its number.
    const int signal =
        evidence.signal == 0 && code > 128 && code < 160 ? code - 128 : evidence.signal;
    if (signal != 0 && !(known && known->crash)) {
        return Fault{RunState::Crashed,
                     Tr::tr("The run was ended by signal %1 (%2).")
                         .arg(QString::number(signal), QString::fromLocal8Bit(strsignal(signal)))};
    }
    if (known)
        return Fault{known->crash ? RunState::Crashed : RunState::Failed, known->reason};
    const QString words = lastMessage(evidence);
    return Fault{
        RunState::Failed,
        words.isEmpty()
            ? Tr::tr("The run exited with status %1 and gave no reason.").arg(code)
            : Tr::tr("The run exited with status %1: %2").arg(QString::number(code), words)};
}

std::optional<Fault> logFault(const BenchLog &log, LogStatus status, RunState state)
{
    const auto run = std::ranges::find(log.runs, status, &LogRun::status);
    return run == log.runs.end() ? std::nullopt : std::optional(Fault{state, run->reason});
}

std::optional<Fault> tableFault(const RunEvidence &evidence, const BenchLog &log,
                                const Scoring &scoring)
{
    if (log.runs.empty() || log.status() == LogStatus::Partial) {
        // A wrapper script may have hidden the exit status.
        if (const auto known = recogniseFailure(evidence.output + u'\n' + evidence.errors)) {
            const RunState other = known->launchError ? RunState::LaunchError : RunState::Failed;
            return Fault{known->crash ? RunState::Crashed : other, known->reason};
        }
    }
    if (log.runs.empty())
        return Fault{
            RunState::Failed,
            Tr::tr(
                "The run printed no benchmark table. For a program of your own, define metrics.")};
    if (log.runs.back().interleaved
        || (scoring.expectsOneTable && log.runs.size() > 1 && log.family != u"imb")) {
        return Fault{RunState::Failed,
                     Tr::tr("The ranks ran as separate jobs. Build the benchmark "
                            "with the MPI that launches it. Under srun, try --mpi=pmix.")};
    }
    if (auto fault = logFault(log, LogStatus::Partial, RunState::Partial))
        return fault;
    // OSU's tables have no footer, so one that a crash cut off looks whole.
    if (const auto known = log.family == u"osu" && !evidence.exitCode
                               ? recogniseFailure(evidence.errors)
                               : std::nullopt;
        known && !known->launchError)
        return Fault{known->crash ? RunState::Crashed : RunState::Failed, known->reason};
    if (const LogRun &run = log.runs.back();
        isBusBandwidth(scoring.objective)
        && hasOneRank(run.collective,
                      run.groupRanks > 0 ? run.groupRanks : run.ranks.value_or(run.impliedRanks()),
                      run.rows.back().metric(u"busbw_oop"_s).value_or(0)))
        return Fault{
            RunState::Failed,
            Tr::tr("One rank sends nothing, so it has no bus bandwidth to tune. Launch two "
                   "ranks or more, or give one process several GPUs with -g.")};
    return std::nullopt;
}

std::optional<Fault> findFault(const RunEvidence &evidence, const BenchLog &log,
                               const Scoring &scoring)
{
    if (auto fault = logFault(log, LogStatus::WrongResults, RunState::WrongResults))
        return fault;
    if (auto fault = logFault(log, LogStatus::Failed, RunState::Failed))
        return fault;
    if (auto fault = exitFault(evidence, log))
        return fault;
    return scoring.patterns.contains(scoring.objective) ? std::nullopt
                                                        : tableFault(evidence, log, scoring);
}

std::vector<Row> exactRows(const LogRun &run)
{
    std::vector<Row> rows = run.rows;
    deriveBandwidths(rows, run.likelyCollective(), run.ranks.value_or(0));
    return rows;
}

QString lastCapture(const QRegularExpression &pattern, const QString &text)
{
    QString capture;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(withoutColourCodes(text)))
        capture = metricTextOf(match);
    return capture;
}

/// Puts the value of the steps in place of the last one, and returns what is wrong with them.
std::optional<Fault> takeSteps(const StepLog &log, const Scoring &scoring,
                               QMap<QString, double> &metrics)
{
    if (!scoring.guard.isEmpty() && !log.hasSeenGuard())
        return Fault{RunState::Failed,
                     Tr::tr("The pattern of %1 finds no number in the output.").arg(scoring.guard)};
    if (!scoring.steps)
        return std::nullopt;
    const std::optional<double> value = log.value();
    if (!value)
        return Fault{RunState::Failed, Tr::tr("The run printed %n step(s), and all are warm-up.",
                                              nullptr, std::ssize(log.all()))};
    metrics.insert(scoring.objective, *value);
    metrics.insert(StepsCounted, double(log.counted().size()));
    return std::nullopt;
}

} // namespace

QString runStateTitle(RunState state)
{
    switch (state) {
    case RunState::Ok:
        return Tr::tr("OK");
    case RunState::Failed:
        return Tr::tr("Failed");
    case RunState::Crashed:
        return Tr::tr("Crashed");
    case RunState::Partial:
        return Tr::tr("Cut off");
    case RunState::Timeout:
        return Tr::tr("Timed out");
    case RunState::LaunchError:
        return Tr::tr("Not launched");
    case RunState::WrongResults:
        return Tr::tr("Wrong results");
    case RunState::Interrupted:
        return Tr::tr("Interrupted");
    case RunState::Skipped:
        return Tr::tr("Skipped");
    }
    return {};
}

QMap<QString, double> metricsOf(const LogRun &run)
{
    QMap<QString, double> metrics;
    if (run.avgBusbw)
        metrics.insert(u"avg_busbw"_s, *run.avgBusbw);
    if (!run.rows.empty()) {
        const Row last = exactRows(run).back();
        for (const QString &name : last.metricNames())
            metrics.insert(name, last.metric(name).value_or(0));
    }
    return metrics;
}

QMap<QString, double> metricsOverSizes(const LogRun &run, const QList<qint64> &sizes)
{
    LogRun part = run;
    std::erase_if(part.rows, [&](const Row &row) {
        return !sizes.isEmpty() && !std::ranges::binary_search(sizes, row.size.value_or(0));
    });
    std::vector<double> bandwidths;
    for (const Row &row : part.rows) {
        for (const std::optional<RowHalf> &half : {row.outOfPlace, row.inPlace}) {
            if (half)
                bandwidths.push_back(half->busbw);
        }
    }
    if (!run.avgBusbw && !bandwidths.empty())
        part.avgBusbw = mean(bandwidths);
    QMap<QString, double> metrics = metricsOf(part);
    for (const QString &name : geomeanMetrics()) {
        const SizeScore score{SizeScore::Kind::Geomean, baseMetric(name)};
        if (const auto value =
                metrics.contains(score.metric) ? score.of(exactRows(part)) : std::nullopt)
            metrics.insert(name, *value);
    }
    return metrics;
}

RunJudgement judgeRun(const RunEvidence &evidence, const Scoring &scoring)
{
    return judgeLog(parseBenchLog(evidence.output), evidence, scoring);
}

RunJudgement judgeLog(BenchLog log, const RunEvidence &evidence, const Scoring &scoring)
{
    RunJudgement judgement{.log = std::move(log)};
    std::optional<Fault> fault = findFault(evidence, judgement.log, scoring);
    StepLog steps(scoring);
    if (scoring.steps || !scoring.guard.isEmpty())
        steps.add(evidence.output + u'\n' + evidence.errors);
    if (!steps.divergence().isEmpty())
        fault = Fault{RunState::WrongResults, steps.divergence()};
    QMap<QString, double> metrics;
    if (!judgement.log.runs.empty())
        metrics = metricsOf(judgement.log.runs.back());
    if (!fault && scoring.sizes.kind != SizeScore::Kind::Last) {
        if (const std::optional<double> value =
                scoring.sizes.of(exactRows(judgement.log.runs.back())))
            metrics.insert(scoring.objective, *value);
        else
            fault = Fault{
                RunState::Failed,
                Tr::tr("The table has no %1 at the sizes to score.").arg(scoring.sizes.metric)};
    }
    for (const auto &[name, pattern] : scoring.patterns.asKeyValueRange()) {
        QString capture = lastCapture(pattern, evidence.output);
        if (capture.isEmpty())
            capture = lastCapture(pattern, evidence.errors);
        metrics.remove(name);
        if (const std::optional<double> value = parseNumber(capture)) {
            metrics.insert(name, *value);
        } else if (!fault && name == scoring.objective) {
            fault = Fault{RunState::Failed,
                          capture.isEmpty()
                              ? Tr::tr("Nothing in the output matches the pattern of %1.").arg(name)
                              : Tr::tr("The value of %1 is “%2”, which is no number.")
                                    .arg(name, capture.left(80))};
        }
    }
    if (!fault)
        fault = takeSteps(steps, scoring, metrics);
    if (!fault && !metrics.contains(scoring.objective)) {
        fault = Fault{RunState::Failed, Tr::tr("The table has no %1. It has: %2.")
                                            .arg(scoring.objective, metrics.keys().join(", "_L1))};
    }
    if (fault) {
        judgement.state = fault->state;
        judgement.reason = fault->reason;
    } else {
        judgement.value = metrics.value(scoring.objective);
        judgement.metrics = metrics;
    }
    return judgement;
}

} // namespace ringside
