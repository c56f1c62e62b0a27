#pragma once

#include "io/layers/exact.h"
#include "io/layers/usage.h"
#include "io/layers/view_columns.h"

namespace ringside::io {

/// How a trace is cut into layers.
struct LayerSettings {
    QString preset; ///< A name or a file. Empty for the one that suits.
    /// Parts of paths, or patterns. They replace the preset's.
    QStringList dataPaths;
    QStringList checkpointPaths;

    bool operator==(const LayerSettings &) const = default;
};
Result<LayeringPtr> layerTrace(const TracePtr &trace, const LayerSettings &settings = {});

struct Question {
    Selection selection;
    std::vector<ViewType>
        views; ///< The tables are of the first. Empty for time, or else processes.
    double granularity = 1;
    double aggregateInterval = 5;
    bool withTables = true; ///< Without, the views are empty, and the rest comes sooner.
    bool withColumns = false;
    bool withSeries = false;
    int threads = 0;

    bool operator==(const Question &) const = default;
};

/// It never changes, so threads share it.
struct Analysis {
    LayeringPtr layering;
    Question question;
    std::vector<std::shared_ptr<const View>> views;
    Exact exact;
    Usage usage;

    const Trace &trace() const { return *layering->trace; }
    const std::vector<Layer> &layers() const { return layering->preset.layers; }
    bool hasCompute() const { return layering->compute >= 0; }
    /// "29.8 % of the job was stalled", and on what.
    QString headline() const;
    QString statement() const;

    /// The exact figures as columns for rules: one row for the job, and one for each rank.
    Sheet jobSheet() const;
    Sheet rankSheet() const;
    Sheet layerSheet() const;
};
using AnalysisPtr = std::shared_ptr<const Analysis>;

Result<AnalysisPtr> analyse(const LayeringPtr &layering, Question question = {},
                            const Progress &progress = noProgress);

/// Ranks as people type them: "3, 8-15, node7". A number is a rank where the trace names them, and
/// else a pid.
Result<std::set<int>> parseProcesses(const Trace &trace, const QString &text);

/// See docs/commands.md.
QJsonObject analysisJson(const Analysis &analysis);

/// DFAnalyzer's two tables, cell for cell, and ours. The first row is the header.
QList<QStringList> summaryTable(const Analysis &analysis, const View &view);
QList<QStringList> breakdownTable(const Analysis &analysis, const View &view);
QList<QStringList> exactTable(const Analysis &analysis);
/// Empty unless it is of Darshan logs.
QList<QStringList> darshanTable(const Trace &trace);
std::vector<std::pair<QString, QString>> traceFacts(const Analysis &analysis);
QList<QStringList> comparisonTable(const std::vector<AnalysisPtr> &analyses);

} // namespace ringside::io
