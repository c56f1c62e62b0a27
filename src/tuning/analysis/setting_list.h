#pragma once

#include "tuning/analysis/review.h"

#include <QJsonArray>

namespace ringside {

/// Lists the best settings of an imported workload, each with the figures of its curve. Runs whose
/// setting is unknown are listed by their files.
struct SettingList {
    struct Entry {
        QString name;
        std::optional<Setting> setting; ///< It is empty if the setting is unknown.
        std::vector<qint64> runIds;
        double value = 0; ///< This is the median of its runs' scores.
        std::optional<CurveSummary> curve;
        bool isRuledOut = false;
    };

    static constexpr std::size_t MostEntries = 20;

    std::vector<Entry> entries; ///< The best comes first.

    static SettingList of(const ReviewPtr &review);
    /// Returns a header row and a row for each entry, with its name last.
    QList<QStringList> table(const WorkloadRuns &history) const;
    QJsonArray toJson() const;
};

} // namespace ringside
