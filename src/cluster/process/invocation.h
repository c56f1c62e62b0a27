#pragma once

#include "base/variables.h"

#include <QProcessEnvironment>

namespace ringside {

/// Describes a program to start, without a shell.
struct Invocation {
    QStringList words;
    /// These changes are made to the environment that it inherits.
    Variables environment;
    /// It does not inherit these variables either. pasteable() leaves them out, because the words
    /// already show their removal.
    QStringList withheld;

    /// Returns a line that does the same when it is pasted into a shell.
    QString pasteable() const;
    QProcessEnvironment environmentFrom(QProcessEnvironment inherited) const;
};

/// Returns the words that run a command with these changes to its environment, such as
/// "env -u A B=1 command".
QStringList withEnvironment(const Variables &changes, const QStringList &command);
/// Returns the words that run a command under these flags of prlimit.
QStringList withLimits(const QStringList &limits, const QStringList &command);

} // namespace ringside
