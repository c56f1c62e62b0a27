#pragma once

#include "tuning/import/logged_variables.h"

#include <QHash>

namespace ringside {

/// Holds what the files beside a log tell about its runs.
struct Companions {
    Setting parameters;                 ///< These are from the legacy tool's parameters.txt.
    std::optional<Setting> environment; ///< This is from a dump of env.
    QString errors; ///< This is the start and the end of the job's standard error.
    /// A shell's trace goes to standard error. These are the launches that it shows, in order.
    std::vector<LoggedSetting> launches;
    LoggedSetting atEnd; ///< This is what standard error shows once it has been read to its end.

    /// Returns what they tell of one table. `tables` is needed only if launchesDiffer().
    LoggedSetting settingOf(std::size_t table, std::size_t tables) const;
    bool launchesDiffer() const;
};

/// Finds and reads the files that belong to a log: its standard error, its dump of env and its
/// parameters.txt.
class CompanionFinder
{
public:
    Companions companionsOf(const QString &log);
    /// Says whether a file belongs to another beside it, and so holds no runs of its own.
    bool isCompanion(const QString &path, const QSet<QString> &importedFiles);

private:
    struct Dump {
        QString name;
        QStringList keys; ///< These are the words of its name that tie it to a log.
        Setting variables;
    };
    struct Folder {
        QMultiHash<QString, Dump> keyed; ///< Each dump is listed under its last key.
        std::vector<Dump> shared;
        QSet<QString> names;
    };

    const Folder &dumpsIn(const QString &folder);
    std::optional<Setting> environmentOf(const QString &log);

    QHash<QString, Folder> m_folders;
};

} // namespace ringside
