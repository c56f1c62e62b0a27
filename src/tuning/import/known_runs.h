#pragma once

#include "store/results_writer.h"
#include "tuning/import/grouping.h"

namespace ringside {

/// Holds the runs of an import, and recognises one that comes again in another form: as a copy, an
/// extract, a result file or a row of a CSV file.
class KnownRuns
{
public:
    /// Notes a run that the results file has.
    void note(const NewRun &run);
    /// Stores a run that was found, unless it is known. If it is the fuller form of a known run, it
    /// takes that one's place. Returns whether the run was new.
    bool offer(NewRun run, qint64 sessionId, ResultsWriter &writer);
    /// Returns the runs, without those that were replaced.
    std::vector<ImportedRun> take();

private:
    std::optional<std::size_t> twinOf(const NewRun &run, const ImportedRun &described,
                                      ResultsWriter &writer) const;

    ImportedRuns m_runs;
    /// These give, for the hash of a row, the last run that had it.
    QHash<quint32, quint32> m_byRow;
    QSet<std::size_t> m_measurements;
    QSet<qint64> m_seenInFile; ///< These are the ids of the runs that the current file has given.
    QString m_file;
};

} // namespace ringside
