#pragma once

#include "cli/command.h"
#include "cluster/schedulers/node_policy.h"
#include "io/diagnosis/diagnosis.h"
#include "trace/trace_reader.h"

// These declarations are shared by the source files of `ringside io`.
namespace ringside {

/// Turns the key=value words of DFAnalyzer, DFDiagnoser and DFOptimizer among the positional
/// arguments into flags. A word that means nothing here gets a note on stderr.
Arguments withUpstreamWords(const Arguments &arguments, const char *positional,
                            const QMap<QString, QString> &flagsByKey);

std::vector<Option> ioOptions();

/// An IoRequest holds the checked arguments of `ringside io`, and analyses a trace as they say.
struct IoRequest {
    Arguments arguments;
    io::ReadOptions reading;
    io::LayerSettings layers;
    std::vector<io::ViewType> views; ///< These are only the views that the user asked for.
    double granularity = 1;
    std::optional<io::Rules> rules; ///< It is empty in slope mode (--facts metric).

    static Result<IoRequest> from(const Arguments &arguments);
    Result<io::AnalysisPtr> analyse(const io::TracePtr &trace) const;
    io::Matches match(const io::Analysis &analysis) const;
};

/// An IoOutcome holds all that an analysis prints and writes, so that it can be sent from another
/// machine.
struct IoOutcome {
    QString text;
    QJsonObject json;
    /// The sheets are those of the job, the ranks, the layers and then the views.
    std::vector<io::Sheet> sheets;
    QJsonObject envelope;
    QJsonObject statistics;
    QStringList warnings;

    static IoOutcome of(const IoRequest &request, const io::Analysis &analysis);
    QJsonObject toJson() const;
    static IoOutcome fromJson(const QJsonValue &json);
};

/// Reads a trace in this process, or in tasks of Slurm or MPI if the request asks for them.
Result<io::TracePtr> readRequestedTrace(const IoRequest &request, const QStringList &paths);
/// Analyses on the host of --host, in the job of --batch, or in such a job on that host.
Result<IoOutcome> analyseElsewhere(const IoRequest &request);
/// Returns the system of --batch, and what the other flags ask of it.
Result<std::pair<const BatchSystem *, NodeRequest>> batchRequestOf(const Arguments &arguments);
/// Analyses a growing or streamed trace window by window, and returns the exit status.
int followTrace(const IoRequest &request);

void printWarnings(const std::vector<Problem> &warnings);

} // namespace ringside
