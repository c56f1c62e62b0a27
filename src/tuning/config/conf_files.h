#pragma once

#include "tuning/config/catalogue.h"
#include "tuning/search/knob.h"

namespace ringside {

/// Describes a file, such as ~/.nccl.conf, from which a library takes what the environment leaves
/// unset.
struct ConfFile {
    Library library = Library::Nccl;
    QString path;
    QStringList hosts; ///< These hosts all have the file, with the same variables.
    Setting variables;

    /// Reads the lines as that library does. Secrets are left out.
    static Setting parse(Library library, const QStringList &lines);
};

/// Holds the conf files on the hosts where a session's ranks ran. They affect every run, including
/// the baseline's.
struct ConfFiles {
    QStringList hosts;           ///< These are all the hosts that were asked.
    std::vector<ConfFile> files; ///< On each host, an earlier file wins over a later one.

    /// Returns the text that is stored in the override ConfFilesKey.
    QString encoded() const;
    static std::optional<ConfFiles> decode(const QString &text);

    /// Returns only the files that this library reads, and Open MPI's.
    ConfFiles readBy(Library library) const;
    /// Returns the variables that the files set alike on all hosts.
    Setting common() const;
    /// Returns the names of the variables in which the hosts differ.
    QStringList uneven() const;
    QStringList paths() const;
};

} // namespace ringside
