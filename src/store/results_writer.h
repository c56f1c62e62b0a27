#pragma once

#include "store/records.h"

#include <memory>

namespace ringside {

class Database;

/// Writes Ringside's own results files. Take the file's SessionLock first.
class ResultsWriter
{
public:
    using Changes = std::function<void(ResultsWriter &)>;

    /// The file appears with all of `changes`, or not at all.
    static Result<void> create(const QString &path, const Changes &changes);

    /// For a file that readSessions() has accepted. While another program holds it,
    /// `keepWaiting` is asked twice a second.
    ResultsWriter(const QString &path, std::function<bool()> keepWaiting);
    ResultsWriter(const ResultsWriter &) = delete;
    ResultsWriter &operator=(const ResultsWriter &) = delete;
    ~ResultsWriter();

    /// All of `changes` reach the disk, or none. The functions below are for use inside it.
    Result<void> commit(const Changes &changes);

    /// These return the id. A session or run with the id 0 gets the next free one.
    /// Both leave secrets out.
    qint64 putSession(SessionInfo info);
    qint64 addRun(qint64 sessionId, const NewRun &added);
    void addPriorRun(qint64 sessionId, const PriorRun &run);
    void addRuling(const Ruling &ruling);
    void addTableTrial(const TableTrial &trial);
    void setAside(qint64 runId, bool aside = true);
    /// For imported runs, whose phases, values, settings and workloads depend on the other runs.
    void revise(const NewRun &revised);

    qint64 nextRunId();
    bool hasFingerprint(const QString &fingerprint);

private:
    std::unique_ptr<Database> m_database;
    std::function<bool()> m_keepWaiting;
};

} // namespace ringside
