#pragma once

#include "base/secrets.h"
#include "cluster/hosts/host.h"
#include "cluster/launchers/launcher.h"

namespace ringside {

/// Describes how a host is made ready for runs.
struct HostSetup {
    QStringList
        lines; ///< A shell runs these once, and every run gets the variables that they leave.
    QString workDir;
    Secrets secrets;
    /// Secrets that are named here and have no value in `secrets` come from the environment.
    QStringList secretNames;
    QString origin; ///< Errors name this file.
    QMap<QString, QString>
        files; ///< These scripts are written into the working folder, by their paths.
};

/// Runs programs on a host in its working folder, with the variables that its set-up lines left.
/// Several threads may use it at once.
struct PreparedHost {
    const Host *host = &localHost();
    QString name;
    QString folder;
    LaunchSite site;
    QProcessEnvironment environment; ///< A run inherits these variables.
    Variables changes;               ///< The set-up lines made these changes to the environment.
    /// Programs get these values in place of their placeholders. In their output, the values are
    /// hidden again.
    Secrets secrets;

    /// Returns this machine as it is.
    static PreparedHost here(const QString &folder);
    /// Runs the set-up lines on the host. `usualFolder` is the working folder if it exists and the
    /// set-up names no other.
    static Result<PreparedHost> prepare(const Host &host, const HostSetup &setup,
                                        const QString &usualFolder,
                                        const std::function<bool()> &shouldStop);

    ProcessResult run(Invocation invocation, ProcessOptions options) const;
    /// Writes a script, with its folder.
    Result<void> write(const QString &path, const QString &text) const;
    /// Runs a short command, and returns what it prints if it succeeds.
    Result<QString> outputOf(const QStringList &words) const;
};

} // namespace ringside
