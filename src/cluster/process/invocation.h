#pragma once

#include "base/variables.h"

#include <QProcessEnvironment>

namespace ringside {

/// A program to start, without a shell.
struct Invocation {
    QStringList words;
    /// Changes to the environment that it inherits.
    Variables environment;
    /// Variables that it does not inherit either, but whose removal the words already show.
    QStringList withheld;

    /// A line that does the same when it is pasted into a shell.
    QString pasteable() const;
    QProcessEnvironment environmentFrom(QProcessEnvironment inherited) const;
};

/// The words that run a command with these changes to its environment: "env -u A B=1 command".
QStringList withEnvironment(const Variables &changes, const QStringList &command);

} // namespace ringside
