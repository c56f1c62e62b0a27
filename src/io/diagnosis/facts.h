#pragma once

#include "io/diagnosis/rules.h"
#include "io/layers/analysis.h"

namespace ringside::io {

/// Where one rule holds in one view.
struct RuleMatch {
    struct Row {
        std::size_t index = 0;
        QString key;
        double severity = 0;
        double confidence = 1;
        double saving = 0;
        QJsonObject metrics; ///< The required and the derived ones.
    };

    Rule rule;
    QString view;
    bool isTemporal = false;
    QString slopeColumn; ///< Only in slope mode.
    std::size_t rowCount = 0;
    std::vector<Row> rows;
    QHash<QString, double> worstValues; ///< All that the rule reads, in worst().

    const Row &worst() const;
};

struct Matches {
    std::vector<RuleMatch> all;
    std::vector<Problem> warnings; ///< Every rule that could not run is here.
};

/// The views of DFAnalyzer's that the rules need, after those that are asked for.
std::vector<ViewType> viewsFor(const Rules &rules, std::vector<ViewType> asked);
/// The analysis must have those views, with their columns.
Matches matchRules(const Rules &rules, const Analysis &analysis);
/// Upstream's metric mode: rows whose share of the time is far above their share of the calls.
Matches matchSlopes(const Analysis &analysis, bool isDetailed);

QString severityLabel(double score);
/// An analyzer.fact-envelope.v1. `keyShift` is added to the numbers of windows and epochs.
QJsonObject factEnvelope(const Matches &matches, const Analysis &analysis,
                         const std::vector<ViewType> &asked, qint64 keyShift = 0);

} // namespace ringside::io
