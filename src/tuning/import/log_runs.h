#pragma once

#include "benchlog/log_reader.h"
#include "tuning/import/companions.h"
#include "tuning/import/found_runs.h"
#include "tuning/import/log_text.h"

namespace ringside {

/// Makes the run of a table, or of a log that has none, with its state and its metrics.
NewRun judgeLogged(const std::optional<LogRun> &table, const RunEvidence &evidence);

/// Cuts a log of any length into runs, each with its own text and variables.
class LogRunFinder
{
public:
    /// `tables` is the number of tables in the log. It may be 0 unless the launches of `companions`
    /// differ.
    LogRunFinder(const QString &path, Companions companions, std::size_t tables,
                 FoundRunVisitor visit);

    void add(const QString &line);
    /// Hands over the last run. It fails if the log had none.
    Result<void> finish();

private:
    /// Makes the runs of the table that is held. `next` is the table after it, if there is one.
    void cut(const LogRun *next);
    void makeRuns(const std::optional<LogRun> &table, const QString &text, const QString &ownText,
                  bool isLast);

    QString m_path;
    Companions m_companions;
    std::size_t m_tables;
    FoundRunVisitor m_visit;
    LogReader m_reader;
    LogText m_text;
    LoggedVariables m_variables;
    /// A table is held until the next one comes, because the last gets the rest of the log.
    std::optional<LogRun> m_held;
    std::size_t m_tablesDone = 0;
    /// This is what the companions tell of every table, where they cannot tell the tables apart.
    std::optional<LoggedSetting> m_common;
};

} // namespace ringside
