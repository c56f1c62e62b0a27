#pragma once

#include "tuning/analysis/run_view.h"

namespace ringside {

/// Holds the result of every setting of an imported session at every workload.
struct SettingMatrix {
    struct Cell {
        QString text;
        double value = std::nan("");
        /// This is the cell's value as a share of its workload's best, so 1 is best. It is NaN
        /// without a value.
        double standing = std::nan("");
        bool failed = false;
        bool recommended = false;
        std::vector<qint64> runIds;
    };

    static constexpr qsizetype MostSettings = 30;

    QStringList workloads;
    QStringList settings; ///< The best setting at the largest workload comes first.
    qsizetype settingCount = 0;
    std::vector<std::vector<Cell>> cells; ///< They are indexed by setting, then by workload.
    /// These say which settings gave wrong results and where, and where the recommended one loses.
    QStringList warnings;

    /// Returns the matrix as text with a header row. A "*" follows each recommended cell.
    QList<QStringList> table() const;
};

SettingMatrix settingMatrix(const SessionReviews &reviews);
/// This form takes the runs and the values of a view of each workload.
SettingMatrix settingMatrix(const std::vector<RunView> &views);

/// Returns a label for each review, made of the parts of its workload that differ from the others.
QStringList workloadLabels(const SessionReviews &reviews);
QStringList workloadLabels(const std::vector<Workload> &workloads);

} // namespace ringside
