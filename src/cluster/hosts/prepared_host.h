#pragma once

#include "base/secrets.h"
#include "cluster/hosts/host.h"
#include "cluster/launchers/launcher.h"

namespace ringside {

/// How a host is made ready for runs.
struct HostSetup {
    QStringList
        lines; ///< A shell runs these once, and every run gets the variables that they leave.
    QString workDir;
    Secrets secrets;
    QStringList secretNames; ///< Those without a value in `secrets` come from the environment.
    QString origin;          ///< Errors name this file.
};

/// A host in its working folder, after its set-up lines. Several threads may use it at once.
struct PreparedHost {
    const Host *host = &localHost();
    QString name;
    QString folder;
    LaunchSite site;
    QProcessEnvironment environment; ///< What a run inherits.
    Variables changes;               ///< What the set-up lines did to it.
    /// Programs get these values in place of their placeholders, and their output loses them again.
    Secrets secrets;

    /// `usualFolder` serves where it exists and the set-up names no other.
    static Result<PreparedHost> prepare(const Host &host, const HostSetup &setup,
                                        const QString &usualFolder,
                                        const std::function<bool()> &shouldStop);

    ProcessResult run(Invocation invocation, ProcessOptions options) const;
    /// What a short command prints, if it succeeds.
    Result<QString> outputOf(const QStringList &words) const;
};

} // namespace ringside
