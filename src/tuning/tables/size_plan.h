#pragma once

#include "tuning/analysis/review.h"
#include "tuning/search/size_table.h"
#include "tuning/tables/table_site.h"

namespace ringside {

/// Holds the table by size of one workload, with all that it was chosen from.
struct SizePlan {
    ReviewPtr review;
    /// It is null where no file format can hold the session's knobs.
    const TableFormat *format = nullptr;
    TableSite site;
    Sweep sweep;
    std::vector<Setting> settings; ///< There is one setting for each curve.
    /// They are indexed by curve, then by size. A rule is empty where the table may not choose it.
    std::vector<std::vector<std::optional<TableRule>>> rules;
    SizeTable table;
    Setting beside;         ///< The file cannot hold these knobs, so all sizes share them.
    std::size_t single = 0; ///< This is the curve that is best over all sizes together.
    std::optional<double> bandwidthFactor;
    /// This is what the floor gains over the best table without one, in percent.
    std::optional<double> floorGain;
    QStringList notes;
    /// Where the best table showed no gain, this plan keeps the defaults, and that table is here.
    std::shared_ptr<const SizePlan> unproven;

    /// Makes the plan of one workload. `assumed` stands in for variables of the format that the
    /// session neither set nor printed. Without a `format`, the one for the session's knobs is
    /// taken if it can hold a table.
    static Result<SizePlan> of(const ReviewPtr &review, const TableFormat *format = nullptr,
                               const Setting &assumed = {});

    /// Returns the table as text that names sizes and settings, so that it still fits after more
    /// runs have been made.
    QString tableText() const;
    /// Reads what tableText() wrote. Returns nothing if the text has a setting that may not be
    /// chosen now.
    std::optional<SizeTable> parseTable(const QString &text) const;

    bool canChoose(const SizeRange &range) const;
    QString choiceTitle(const SizeRange &range) const;
    /// Returns the gain of `times` over `reference` in percent, as the geometric mean over the
    /// range or over all sizes. It is a prediction from the runs so far.
    double gain(const std::vector<double> &times, const std::vector<double> &reference,
                std::optional<SizeRange> range = {}) const;
    std::optional<double> gainOverDefaults(std::optional<SizeRange> range = {}) const;
    double gainOverSingle() const;
    /// Returns the bytes at which a size's rule starts: halfway from the size before, on a
    /// logarithmic axis.
    qint64 startOf(std::size_t size) const;
    bool keepsDefaults() const;
    /// Returns the number of channels that a job must be told to build, or 0 if it builds enough.
    int channelFloor() const;
    /// Returns the rules for the file. There are none where no other setting beat the defaults.
    RuleList ruleList() const;
    /// Returns the name of the file that a confirmation loads. Tables with the same rules have the
    /// same name.
    QString trialName() const;
    /// Returns what the latest confirmation of these rules found, or null.
    const TableConfirmation *trial() const;
    /// Fails where a confirmation forbids deploying the table.
    Result<void> checkTrials() const;

    QString prediction() const;
    /// Says what the channel floor costs and gains, or returns an empty string if there is none.
    QString describeFloor() const;
    QString describeDips() const;
    QList<QStringList> rangeTable() const;
    QJsonObject toJson() const;
};

/// Describes a setting without the prefixes of its variables, so that it fits into a cell.
QString briefSetting(const Setting &setting);

/// Returns the plan of each workload that has one, in the order of collective and scale. Fails if
/// none has.
Result<std::vector<SizePlan>> sizePlansOf(const SessionReviews &reviews,
                                          const TableFormat *format = nullptr,
                                          const Setting &assumed = {});

} // namespace ringside
