#pragma once

#include "store/workload.h"
#include "tuning/config/config.h"

namespace ringside {

/// Holds the choice for a range of sizes, as a table file states it.
struct TableRule {
    QString fields; ///< They are empty where the file has no line for these sizes.
    QString title;  ///< This describes the choice for people.
    int channels = 0;

    bool operator==(const TableRule &) const = default;
};

/// Holds the rules of one workload, from size 0 upwards. Each rule applies until the next begins.
struct RuleList {
    Workload workload;
    std::vector<std::pair<qint64, TableRule>> rules;
};

/// A row has this as its algorithm if its run asked for one that the library did not use there.
inline constexpr QLatin1StringView NotApplied("default");

/// Describes a kind of file in which a library looks its choices up by message size.
struct TableFormat {
    QString name; ///< This is the format's name in `export --format`.
    QString title;
    QString fileName;
    QStringList collectives;
    QString requirement; ///< This says what a run must show for its setting to become a rule.

    /// Says whether the file takes this variable's place.
    bool (*replaces)(const QString &variable);
    /// Returns the knobs of a setting that the file cannot hold.
    Setting (*beside)(const Setting &setting);
    /// Returns the rule for a setting, or nothing if the file cannot express it. `row` is what the
    /// benchmark printed at that size.
    std::optional<TableRule> (*ruleFor)(const Setting &variables, const Row &row,
                                        const Workload &workload);
    /// Returns the text of the file. No two lists may be for the same collective and scale.
    QString (*write)(const std::vector<RuleList> &lists);
    Setting (*switchOn)(const QString &path);
    /// These files are installed beside the programs, and go beside the table.
    QStringList companions;
    QString caveat; ///< This says what to know before loading such a file.
};

const TableFormat &tunerFormat();
const TableFormat &openMpiFormat();
inline std::vector<const TableFormat *> tableFormats()
{
    return {&tunerFormat(), &openMpiFormat()};
}

} // namespace ringside
