#pragma once

#include <QStringList>

namespace ringside {

/// The known word that `word` is probably a misspelling of, or an empty string.
QString nearestWord(const QString &word, const QStringList &known);

/// However far off it is.
QString closestWord(const QString &word, const QStringList &known);

/// "Did you mean X?" where a word is near, and otherwise "Use one of: ...".
QString suggestWord(const QString &word, const QStringList &known);

} // namespace ringside
