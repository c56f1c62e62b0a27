#pragma once

#include "tuning/config/catalogue.h"
#include "tuning/search/knob.h"

namespace ringside {

/// A file from which a library takes what the environment leaves unset, such as ~/.nccl.conf.
struct ConfFile {
    Library library = Library::Nccl;
    QString path;
    QStringList hosts; ///< These all have it with the same variables.
    Setting variables;

    /// Reads the lines as that library does. Secrets are left out.
    static Setting parse(Library library, const QStringList &lines);
};

/// The conf files where a session's ranks ran. They are part of every run, the baseline's too.
struct ConfFiles {
    QStringList hosts;           ///< All that were asked.
    std::vector<ConfFile> files; ///< On each host, an earlier one wins.

    /// For the override ConfFilesKey.
    QString encoded() const;
    static std::optional<ConfFiles> decode(const QString &text);

    /// Returns just those that this library reads.
    ConfFiles readBy(Library library) const;
    /// What they set alike on all hosts.
    Setting common() const;
    /// The variables in which the hosts differ.
    QStringList uneven() const;
    QStringList paths() const;
};

} // namespace ringside
