#pragma once

#include "cluster/launchers/launcher.h"

#include <QRegularExpression>
#include <functional>

namespace ringside {

/// Returns a launcher that is not for configs. It starts one process on each host by ssh.
const Launcher &eachBySshLauncher();

/// Appends the flag and its value, unless that is empty.
void addOption(QStringList &words, const QStringList &flag, const QString &value);
/// Returns the number of ranks as text, or an empty string if the launcher is to choose it.
QString processCount(const LauncherOptions &options);

/// This returns the flags that set a variable for the ranks or, without a value, pass it on to
/// them.
using VariableFlags =
    std::function<QStringList(const QString &name, const std::optional<QString> &value)>;

/// Returns the VariableFlags of Hydra, which passes its whole environment on.
QStringList hydraVariableFlags(const QString &name, const std::optional<QString> &value);

/// Returns the flags without those that match `placing` and their values. The pattern has a group
/// for a value that is joined to its flag.
QStringList withoutFlags(QStringList flags, const QRegularExpression &placing);

/// Completes the line of a launcher that takes variables as flags. A rank that is reached by ssh
/// gets the user's shell start-up files too, so what is to be unset is removed at the rank itself.
Invocation finishWithFlags(QStringList words, const LaunchRequest &request,
                           const VariableFlags &flag);

} // namespace ringside
