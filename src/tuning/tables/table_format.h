#pragma once

#include "store/workload.h"
#include "tuning/config/config.h"

namespace ringside {

/// A choice as a file states it.
struct TableRule {
    QString fields;
    QString title; ///< For people.
    int channels = 0;

    bool operator==(const TableRule &) const = default;
};

/// The rules of one workload, from size 0 upwards. Each holds until the next begins.
struct RuleList {
    Workload workload;
    std::vector<std::pair<qint64, TableRule>> rules;
};

/// A file in which a library looks its choices up by message size.
struct TableFormat {
    QString name; ///< For `export --format`.
    QString title;
    QString fileName;
    QStringList collectives;
    QString requirement; ///< What a run must show for its setting to become a rule.

    /// Whether the file takes this variable's place.
    bool (*replaces)(const QString &variable);
    /// `row` is what the benchmark printed at that size. Empty if the file cannot say it.
    std::optional<TableRule> (*ruleFor)(const Setting &variables, const Row &row,
                                        const Workload &workload);
    /// No two lists have the same collective and ranks.
    QString (*write)(const std::vector<RuleList> &lists);
    Setting (*switchOn)(const QString &path, std::optional<Library> library);
    QString caveat; ///< What to know before loading one.
};

const TableFormat &tunerFormat();
const TableFormat &openMpiFormat();
inline std::vector<const TableFormat *> tableFormats()
{
    return {&tunerFormat(), &openMpiFormat()};
}

} // namespace ringside
