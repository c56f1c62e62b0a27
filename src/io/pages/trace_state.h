#pragma once

#include "io/diagnosis/diagnosis.h"

namespace ringside {

/// What the user has chosen about a trace. It names ranks by host and id, so it outlives a new
/// reading.
struct TraceWishes {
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
    static TraceWishes fromJson(const QJsonValue &json);
};

/// What came of them.
struct TraceState {
    io::LayerSettings layers;
    io::AnalysisPtr analysis;
    io::Matches matches; ///< With the rules' own errors among the warnings.
    std::vector<io::Finding> findings;

    /// Off the GUI thread. It reuses what still holds of `before`.
    static Result<TraceState> of(const io::TracePtr &trace, const TraceWishes &wishes,
                                 const TraceState &before, const Progress &progress);
};

} // namespace ringside
