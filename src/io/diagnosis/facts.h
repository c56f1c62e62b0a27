#pragma once

#include "io/diagnosis/rules.h"
#include "io/layers/analysis.h"

namespace ringside::io {

/// A RuleMatch lists the rows of one view in which one rule holds.
struct RuleMatch {
    struct Row {
        std::size_t index = 0;
        QString key;
        double severity = 0;
        double confidence = 1;
        double saving = 0;
        QJsonObject metrics; ///< These are the rule's required and derived metrics.
    };

    Rule rule;
    QString view;
    bool isTemporal = false;
    QString slopeColumn; ///< It is set only in slope mode.
    std::size_t rowCount = 0;
    std::vector<Row> rows;
    /// These are the values in worst() of all the columns that the rule reads.
    QHash<QString, double> worstValues;

    const Row &worst() const;
};

struct Matches {
    std::vector<RuleMatch> all;
    std::vector<Problem> warnings; ///< Every rule that could not run has a warning here.
};

/// Returns the views in `asked`, followed by any other DFAnalyzer views that the rules need.
std::vector<ViewType> viewsFor(const Rules &rules, std::vector<ViewType> asked);
/// Evaluates the rules. The analysis must have the views from viewsFor(), with their columns.
Matches matchRules(const Rules &rules, const Analysis &analysis);
/// Finds the rows whose share of the time is far above their share of the calls, as DFAnalyzer's
/// metric mode does.
Matches matchSlopes(const Analysis &analysis, bool isDetailed);

QString severityLabel(double score);
/// Returns the matches as facts in DFAnalyzer's format, analyzer.fact-envelope.v1. `keyShift` is
/// added to the numbers of windows and epochs.
QJsonObject factEnvelope(const Matches &matches, const Analysis &analysis,
                         const std::vector<ViewType> &asked, qint64 keyShift = 0);

} // namespace ringside::io
