#pragma once

#include "base/variables.h"

#include <QSet>

namespace ringside {

/// Holds what a job's files tell of the variables of one run.
struct LoggedSetting {
    Setting variables;
    /// It is true if the files would have shown a variable, had one been set. Only then do no
    /// variables mean the defaults.
    bool isKnown = false;
    QString command;

    /// Adds what a less direct source tells, where this one says nothing.
    void fillFrom(const LoggedSetting &other);
    bool operator==(const LoggedSetting &) const = default;
};

/// Follows the environment variables through a job's log, by reading shell traces, prompts, launch
/// lines, dumps of env, a script's announcements and NCCL's own reports.
class LoggedVariables
{
public:
    enum class Line {
        Other,
        Report,  ///< The line is NCCL's, and belongs to the run that is under way.
        Command, ///< The line belongs to the next run.
        Launch
    };

    Line read(const QString &text);
    /// Returns the variables in force for the table that has just ended. What was exported stays
    /// for the next table.
    LoggedSetting take();
    /// Works like take(), but leaves out NCCL's reports and changes nothing.
    LoggedSetting launched() const;

private:
    Line readReport(const QString &line);
    Line readCommands(const QString &commands, bool isTrace);
    void readShellCommand(const QStringList &words, bool isTrace);
    void readLaunch(const QString &command);
    bool readAnnouncement(const QString &line);
    bool assign(Setting &variables, const QString &word) const;

    QString m_continued; ///< This is a command whose lines have ended in a backslash so far.
    Setting m_dumped;
    bool m_isDumping = false;
    Setting m_exported;
    Setting m_assigned; ///< These were assigned in the shell, perhaps without being exported.
    Setting m_prefixed; ///< These were traced before the next command.
    Setting m_launched; ///< A null value stands for a variable that the launch removes.
    Setting m_announced;
    Setting m_reported;
    QSet<QString> m_setByPlugin;
    bool m_showsCommands = false;
    bool m_showsReports = false;
    QString m_command;
};

/// Reads NAME=VALUE lines, as in the legacy tool's parameters.txt.
Setting parseParameters(const QString &text);
/// Returns the variables of a dump of env that describe the set-up, or nothing if the text is no
/// such dump.
std::optional<Setting> parseEnvironmentDump(const QString &text);

} // namespace ringside
