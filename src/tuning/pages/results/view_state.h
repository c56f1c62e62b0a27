#pragma once

#include "tuning/analysis/run_view.h"

namespace ringside {

/// Holds how the user is looking at one session.
struct ViewState {
    QString workload; ///< This is the workload's key. It is empty for the largest workload.
    QString typedFilter;
    QStringList chips; ///< These are the filter conditions that clicks added.
    Measure measure;
    QString chart;
    QString firstKnob;
    QString secondKnob;
    QSet<qint64> selection;

    /// Returns one filter that joins all conditions.
    QString filter() const;

    /// Returns what a workspace keeps, which is everything but the selection.
    QJsonObject toJson() const;
    static ViewState fromJson(const QJsonValue &json);
};

} // namespace ringside
