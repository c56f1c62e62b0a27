#pragma once

#include "cli/command.h"
#include "io/diagnosis/diagnosis.h"
#include "io/trace/trace_reader.h"

// What the files of `ringside io` share.
namespace ringside {

/// Turns the key=value words of DFAnalyzer, DFDiagnoser and DFOptimizer among the positional
/// arguments into flags. One that means nothing here gets a note on stderr.
Arguments withUpstreamWords(const Arguments &arguments, const char *positional,
                            const QMap<QString, QString> &flagsByKey);

std::vector<Option> ioOptions();

struct IoRequest {
    Arguments arguments;
    io::ReadOptions reading;
    io::LayerSettings layers;
    std::vector<io::ViewType> views; ///< As they were asked for.
    double granularity = 1;
    std::optional<io::Rules> rules; ///< Empty in slope mode.

    static Result<IoRequest> from(const Arguments &arguments);
    Result<io::AnalysisPtr> analyse(const io::TracePtr &trace) const;
    io::Matches match(const io::Analysis &analysis) const;
};

/// All that an analysis prints and writes, so that it can come from another machine.
struct IoOutcome {
    QString text;
    QJsonObject json;
    std::vector<io::Sheet> sheets; ///< The job, the ranks, the layers and then the views.
    QJsonObject envelope;
    QJsonObject statistics;
    QStringList warnings;

    static IoOutcome of(const IoRequest &request, const io::Analysis &analysis);
    QJsonObject toJson() const;
    static IoOutcome fromJson(const QJsonValue &json);
};

/// Here, or in tasks of Slurm or MPI.
Result<io::TracePtr> readRequestedTrace(const IoRequest &request, const QStringList &paths);
Result<IoOutcome> analyseOnHost(const IoRequest &request);
/// Returns the exit status.
int followTrace(const IoRequest &request);

void printWarnings(const std::vector<Problem> &warnings);

} // namespace ringside
