#pragma once

#include "store/records.h"
#include "tuning/import/factors.h"

#include <QSet>

namespace ringside {

/// Holds as much of an imported run as it takes to group it, so that a large import stays small.
struct ImportedRun {
    qint64 id = 0;
    RunState state = RunState::Ok;
    bool isSettingKnown = true;
    Setting variables;
    Workload workload; ///< This is the workload that its own files give.
    QList<qint64> sizes;
    QString source;
    QString library;
    QString usualObjective; ///< It is empty for a run without metrics.
};

/// Collects imported runs so that equal parts share their memory.
class ImportedRuns
{
public:
    ImportedRun describe(const NewRun &run);
    std::vector<ImportedRun> all;

private:
    QSet<QString> m_texts;
    QSet<QList<qint64>> m_sizes;
    QHash<QString, Setting> m_settings;
};

/// Says which knobs an import has, and which setting and workload each of its runs belongs to.
struct Grouping {
    struct Place {
        Setting setting;
        Phase phase = Phase::Search;
        std::size_t workload = 0;
    };

    QStringList knobs;
    std::vector<Workload> workloads;
    /// These are, for each workload, the sizes that all of its runs have. They are scored on those.
    std::vector<QList<qint64>> sharedSizes;
    std::vector<Place> places; ///< They are in the order of the runs.

    static Grouping of(std::span<const ImportedRun> runs, std::span<const Factor> factors);
};

/// Offers a part of the paths as a factor.
struct FactorProposal {
    Factor factor;
    QStringList values;
    /// It is true if the factor tells apart runs that would otherwise count as repeats, and is not
    /// named like a job's id or the number of a repeat.
    bool isAdvised = false;
};
std::vector<FactorProposal> proposeFactors(std::span<const ImportedRun> runs,
                                           std::span<const Factor> inUse);
/// Returns the different values of a factor, with numbers in rising order.
QStringList valuesOf(const Factor &factor, std::span<const ImportedRun> runs);

} // namespace ringside
