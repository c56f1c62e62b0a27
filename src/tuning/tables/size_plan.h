#pragma once

#include "tuning/analysis/review.h"
#include "tuning/search/size_table.h"
#include "tuning/tables/table_format.h"

namespace ringside {

/// The table by size of one workload, with all that it was chosen from.
struct SizePlan {
    ReviewPtr review;
    const TableFormat *format = nullptr; ///< Null where no file can hold its knobs.
    Sweep sweep;
    std::vector<Setting> settings; ///< By curve.
    /// By curve and size. Empty where the table may not choose it.
    std::vector<std::vector<std::optional<TableRule>>> rules;
    SizeTable table;
    Setting beside;         ///< Knobs that the file cannot hold, and that all sizes share.
    std::size_t single = 0; ///< The curve that is best over all sizes together.
    std::optional<double> bandwidthFactor;
    QStringList notes;
    /// Where the best table showed no gain, this plan keeps the defaults, and that table is here.
    std::shared_ptr<const SizePlan> unproven;

    /// `assumed` stands in for variables of the format that the session neither set nor printed.
    /// Without a format, that of the session's knobs is taken if it can hold a table.
    static Result<SizePlan> of(const ReviewPtr &review, const TableFormat *format = nullptr,
                               const Setting &assumed = {});

    /// The table by sizes and settings, which still fits after more runs have been made.
    QString tableText() const;
    /// Returns nothing if the text has a setting that may not be chosen now.
    std::optional<SizeTable> parseTable(const QString &text) const;

    bool canChoose(const SizeRange &range) const;
    QString choiceTitle(const SizeRange &range) const;
    /// In percent, as the geometric mean over the range or all sizes. Predicted from the runs so
    /// far.
    double gain(const std::vector<double> &times, const std::vector<double> &reference,
                std::optional<SizeRange> range = {}) const;
    std::optional<double> gainOverDefaults(std::optional<SizeRange> range = {}) const;
    double gainOverSingle() const;
    /// Halfway, on a logarithmic axis, from the size before.
    qint64 startOf(std::size_t size) const;
    bool keepsDefaults() const;
    /// It has no rules where no other setting beat the defaults.
    RuleList ruleList() const;
    /// The name of the file that confirms it. Tables with the same rules have the same name.
    QString trialName() const;
    /// What the latest confirmation of these rules found, or null.
    const TableTrial *trial() const;
    /// Fails where a confirmation forbids deploying it.
    Result<void> checkTrials() const;

    QString prediction() const;
    QString describeDips() const;
    QList<QStringList> rangeTable() const;
    QJsonObject toJson() const;
};

/// Of each workload that has one, in the order of collective and scale. Fails if none has.
Result<std::vector<SizePlan>> sizePlansOf(const SessionReviews &reviews,
                                          const TableFormat *format = nullptr,
                                          const Setting &assumed = {});

} // namespace ringside
