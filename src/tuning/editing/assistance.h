#pragma once

#include <QStringList>

// Help while typing a config. It reads indentation and brackets, so it works on broken text too.
namespace ringside {

struct Completion {
    qsizetype begin = 0; ///< Of the word that is being typed.
    QStringList candidates;
};
Completion completionAt(const QString &text, qsizetype position);

/// What the key or variable at a position means, or nothing.
QString helpAt(const QString &text, qsizetype position);
QString variableHelp(const QString &name);

} // namespace ringside
