#pragma once

#include "io/layers/darshan_figures.h"
#include "io/layers/exact.h"
#include "io/layers/usage.h"
#include "io/layers/view_columns.h"

namespace ringside::io {

/// LayerSettings say how a trace is divided into layers.
struct LayerSettings {
    /// This is a name or a file. If it is empty, the preset that suits the trace is used.
    QString preset;
    /// These are parts of paths, or patterns. Unless they are empty, they replace the preset's.
    QStringList dataPaths;
    QStringList checkpointPaths;

    bool operator==(const LayerSettings &) const = default;
};
Result<LayeringPtr> layerTrace(const TracePtr &trace, const LayerSettings &settings = {});

/// A Question says which part of a trace to analyse, and which results to compute.
struct Question {
    Selection selection;
    /// The tables show the first view. If there is none, the view is by time, or by process for a
    /// trace without times.
    std::vector<ViewType> views;
    double granularity = 1;
    double aggregateInterval = 5;
    /// If this and withColumns are false, the views are left empty and the rest is ready sooner.
    bool withTables = true;
    bool withColumns = false;
    bool withSeries = false;
    int threads = 0;

    bool operator==(const Question &) const = default;
};

/// An Analysis holds the figures that answer one Question about a trace. It never changes, so
/// threads share it.
struct Analysis {
    LayeringPtr layering;
    Question question;
    std::vector<std::shared_ptr<const View>> views;
    Exact exact;
    Usage usage;
    /// It is there for Darshan's logs, unless only a part of them is selected.
    std::optional<DarshanFigures> darshan;

    const Trace &trace() const { return *layering->trace; }
    const std::vector<Layer> &layers() const { return layering->preset.layers; }
    bool hasCompute() const { return layering->compute >= 0; }
    /// Says whether the headline is that of the analysis of training steps.
    bool speaksOfSteps() const;
    /// The headline reads like "29.8 % of the job was stalled", and the statement says what the
    /// time was spent on.
    QString headline() const;
    QString statement() const;

    /// These return the exact figures as columns, with one row for the job, for each rank or for
    /// each layer. Rules can read the first two.
    Sheet jobSheet() const;
    Sheet rankSheet() const;
    Sheet layerSheet() const;
};
using AnalysisPtr = std::shared_ptr<const Analysis>;

Result<AnalysisPtr> analyse(const LayeringPtr &layering, Question question = {},
                            const Progress &progress = noProgress);

/// Reads a list of ranks and hosts as people type it, such as "3, 8-15, node7". A number is a rank
/// where the trace names its ranks, and otherwise a pid.
Result<std::set<int>> parseProcesses(const Trace &trace, const QString &text);

/// Returns the analysis as JSON, as `ringside io --json` prints it.
QJsonObject analysisJson(const Analysis &analysis);

/// The first two return DFAnalyzer's tables, cell for cell, and the third returns the exact
/// figures. The first row of each is its header.
QList<QStringList> summaryTable(const Analysis &analysis, const View &view);
QList<QStringList> breakdownTable(const Analysis &analysis, const View &view);
QList<QStringList> exactTable(const Analysis &analysis);
std::vector<std::pair<QString, QString>> traceFacts(const Analysis &analysis);
QList<QStringList> comparisonTable(const std::vector<AnalysisPtr> &analyses);

} // namespace ringside::io
