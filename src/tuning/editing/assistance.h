#pragma once

#include <QStringList>

// These functions help while a config is typed. They read only indentation and brackets, so they
// work on broken text too.
namespace ringside {

/// Holds the words that could complete the one that is being typed.
struct Completion {
    qsizetype begin = 0; ///< The word that is being typed starts at this position.
    QStringList candidates;
};
Completion completionAt(const QString &text, qsizetype position);

/// Returns what the key or variable at a position means, or an empty string.
QString helpAt(const QString &text, qsizetype position);
QString variableHelp(const QString &name);

} // namespace ringside
