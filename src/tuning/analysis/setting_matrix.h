#pragma once

#include "tuning/analysis/review.h"

namespace ringside {

/// Every setting of an imported session against every workload.
struct SettingMatrix {
    struct Cell {
        QString text;
        /// Its value over the best of its workload: 1 is best. NaN without a value.
        double standing = std::nan("");
        bool failed = false;
        bool recommended = false;
        std::vector<qint64> runIds;
    };

    static constexpr qsizetype MostSettings = 30;

    QStringList workloads;
    QStringList settings; ///< The best at the largest workload first.
    qsizetype settingCount = 0;
    std::vector<std::vector<Cell>> cells; ///< By setting, then by workload.
    /// Which settings gave wrong results, and where.
    QStringList warnings;

    /// With a header, and "*" after what is recommended.
    QList<QStringList> table() const;
};

SettingMatrix settingMatrix(const SessionReviews &reviews);

/// For each review, the parts of its workload in which it differs from the others.
QStringList workloadLabels(const SessionReviews &reviews);

} // namespace ringside
