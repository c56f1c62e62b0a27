#pragma once

#include "tuning/analysis/run_view.h"

namespace ringside {

/// How the user is looking at one session.
struct ViewState {
    QString workload; ///< Its key; empty for the largest.
    QString typedFilter;
    QStringList chips; ///< The conditions that clicks added.
    Measure measure;
    QString chart;
    QString firstKnob;
    QString secondKnob;
    QSet<qint64> selection;

    /// All conditions together.
    QString filter() const;

    /// A workspace keeps all but the selection.
    QJsonObject toJson() const;
    static ViewState fromJson(const QJsonValue &json);
};

} // namespace ringside
