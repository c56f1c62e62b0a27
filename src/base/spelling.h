#pragma once

#include <QStringList>

namespace ringside {

/// Returns the known word that `word` is probably a misspelling of, or an empty string.
QString nearestWord(const QString &word, const QStringList &known);

/// Returns the known word that is most like `word`, however different it is.
QString closestWord(const QString &word, const QStringList &known);

/// Returns "Did you mean X?" if a known word is similar, and otherwise "Use one of: ...".
QString suggestWord(const QString &word, const QStringList &known);

} // namespace ringside
