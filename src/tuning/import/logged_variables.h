#pragma once

#include "tuning/search/knob.h"

namespace ringside {

/// Follows the environment variables through a job's log, by reading shell traces, launch lines and
/// NCCL's own reports.
class LoggedVariables
{
public:
    void read(const QString &line);
    /// Returns the variables in force for the table that has just ended. What was exported stays
    /// for the next table.
    Setting take();
    /// Returns the last launch line, or an empty string if there was none.
    const QString &command() const { return m_command; }

private:
    void readTrace(const QStringList &words);
    void readLaunch(const QStringList &words);

    Setting m_exported;
    Setting m_assigned; ///< These were assigned in the shell, perhaps without being exported.
    Setting m_launched;
    Setting m_reported;
    QString m_command;
};

/// Reads NAME=VALUE lines, as in the legacy tool's parameters.txt.
Setting parseParameters(const QString &text);

} // namespace ringside
