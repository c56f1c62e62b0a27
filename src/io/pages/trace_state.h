#pragma once

#include "io/diagnosis/diagnosis.h"

namespace ringside {

/// TraceChoices hold what the user has chosen about a trace. They name ranks by host and id, so
/// they stay valid when the trace is read again.
struct TraceChoices {
    using ProcessKey = std::pair<QString, QString>;

    io::LayerSettings layers;
    std::optional<std::pair<qint64, qint64>> times;
    std::set<ProcessKey> processes;
    QStringList files;
    io::ViewType view = io::ViewType::TimeRange;
    double granularity = 1;
    QString rules = io::ownRulesText();

    void chooseProcesses(const io::Trace &trace, const std::set<int> &indexes);
    QJsonObject toJson() const;
    static TraceChoices fromJson(const QJsonValue &json);
};

/// A TraceState holds the analysis and the findings that result from the TraceChoices.
struct TraceState {
    io::LayerSettings layers;
    io::AnalysisPtr analysis;
    io::Matches matches; ///< Errors in the rules' text are among its warnings.
    std::vector<io::Finding> findings;

    /// Computes the state, and is called off the GUI thread. It reuses the parts of `before` that
    /// are still valid.
    static Result<TraceState> of(const io::TracePtr &trace, const TraceChoices &wishes,
                                 const TraceState &before, const Progress &progress);
};

} // namespace ringside
