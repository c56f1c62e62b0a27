#pragma once

#include "tuning/search/knob.h"

namespace ringside {

/// Follows the variables through a job's log: shell traces, launch lines and NCCL's own reports.
class LoggedVariables
{
public:
    void read(const QString &line);
    /// Those in force for the table that has just ended. What was exported stays for the next.
    Setting take();
    /// The last launch line, if there was one.
    const QString &command() const { return m_command; }

private:
    void readTrace(const QStringList &words);
    void readLaunch(const QStringList &words);

    Setting m_exported;
    Setting m_assigned; ///< In the shell, perhaps without being exported.
    Setting m_launched;
    Setting m_reported;
    QString m_command;
};

/// NAME=VALUE lines, as in the legacy tool's parameters.txt.
Setting parseParameters(const QString &text);

} // namespace ringside
