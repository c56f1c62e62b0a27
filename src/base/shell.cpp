#include "base/shell.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace ringside {

QString shellQuote(const QString &word)
{
    // zsh expands a leading "=".
    static const QRegularExpression harmless(uR"(\A(?!=)[A-Za-z0-9_@%+=:,./-]+\z)"_s);
    if (harmless.match(word).hasMatch())
        return word;
    return u'\'' + QString(word).replace(u'\'', R"('\'')"_L1) + u'\'';
}

QString shellJoin(const QStringList &words)
{
    QStringList quoted;
    for (const QString &word : words)
        quoted.append(shellQuote(word));
    return quoted.join(u' ');
}

bool isVariableName(const QString &name)
{
    static const QRegularExpression pattern(uR"(\A[A-Za-z_][A-Za-z0-9_]*\z)"_s);
    return pattern.match(name).hasMatch();
}

QString shellComment(const QString &text)
{
    return "# "_L1 + QString(text).replace(u'\r', u' ').replace(u'\n', "\n# "_L1) + u'\n';
}

} // namespace ringside
