#pragma once

#include "store/records.h"

#include <memory>

namespace ringside {

class Database;

/// Writes Ringside's own results files, and is used by one thread. Take the file's SessionLock
/// first.
class ResultsWriter
{
public:
    using Changes = std::function<void(ResultsWriter &)>;

    /// Creates a results file. It appears with all of `changes`, or not at all.
    static Result<void> create(const QString &path, const Changes &changes);

    /// Opens a file that readSessions() has accepted. While another program holds the file,
    /// `keepWaiting` is asked twice a second.
    ResultsWriter(const QString &path, std::function<bool()> keepWaiting);
    ResultsWriter(const ResultsWriter &) = delete;
    ResultsWriter &operator=(const ResultsWriter &) = delete;
    ~ResultsWriter();

    /// Writes all of `changes` to the disk, or none. The functions below are for use inside
    /// `changes`.
    Result<void> commit(const Changes &changes);

    /// These two store a session or a run without its secrets, and return its id. One with the id 0
    /// gets the next free id.
    qint64 putSession(SessionInfo info);
    qint64 addRun(qint64 sessionId, const NewRun &added);
    void addPriorRun(qint64 sessionId, const PriorRun &run);
    void addRuling(const Ruling &ruling);
    void addTableTrial(const TableConfirmation &trial);
    void addMeasurement(const Measurement &measurement);
    void labelLastMeasurement(qint64 sessionId, const Overrides &labels);
    /// Sets some overrides of a stored session, and removes those with an empty value. All else
    /// stays as it is stored.
    void changeOverrides(qint64 sessionId, const Overrides &changes);
    void setAside(qint64 runId, bool aside = true);
    /// Stores what an imported run's own files say. Its stored workload and phase depend on the
    /// other runs too.
    void noteImport(const NewRun &found);
    /// Updates an imported run's phase, value, metrics, setting and workload.
    void revise(const NewRun &revised);
    void removeRun(qint64 runId);
    /// Makes commit() or create() fail with this problem, and write nothing.
    void abandon(const Problem &problem);

    /// See readImportedRuns().
    NewRun importedRun(qint64 runId);
    std::vector<Row> rowsOf(qint64 runId);
    QString outputOf(qint64 runId);
    /// Returns how many sizes the metrics of an imported run were last worked out from.
    int scoredSizes(qint64 runId);
    qint64 nextRunId();
    /// Returns the id and the start of the session whose SeriesKey has this value.
    std::optional<std::pair<qint64, QDateTime>> sessionOfSeries(const QString &series);
    std::optional<qint64> runWithFingerprint(const QString &fingerprint);

private:
    std::unique_ptr<Database> m_database;
    std::function<bool()> m_keepWaiting;
};

} // namespace ringside
