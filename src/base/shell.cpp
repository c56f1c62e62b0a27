#include "base/shell.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <utility>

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

std::optional<QStringList> shellSplit(const QString &line)
{
    QStringList words;
    bool inWord = false;
    QChar quote;
    for (qsizetype i = 0; i < line.size(); ++i) {
        QChar c = line[i];
        const QChar next = i + 1 < line.size() ? line[i + 1] : QChar();
        const bool escapes = c == u'\\' && !next.isNull() && quote != u'\''
                             && (quote.isNull() || u"\"\\$`\n"_s.contains(next));
        if (escapes)
            c = line[++i];
        if (escapes && c == u'\n')
            continue;
        if (!escapes && quote.isNull() && c.isSpace()) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true))
            words.append(QString());
        if (!escapes && quote.isNull() && (c == u'"' || c == u'\''))
            quote = c;
        else if (!escapes && c == quote)
            quote = QChar();
        else
            words.last() += c;
    }
    return quote.isNull() ? std::optional(words) : std::nullopt;
}

QStringList shellCommands(const QString &script)
{
    static const QRegularExpression token(uR"((?sx)
        (?<drop> (?<!\S)\#[^\n]* | (?:(?<!\S)\d|&)?[<>]+&?\ *[^\s;&|]* )
      | (?<end> \|\|?\s* | &&? | [;\n] )
      | '[^']*+' | "(?:[^"\\]++|\\.)*+" | \$\([^)]*+\) | \\. | . )"_s);
    QStringList commands = {QString()};
    bool readsPipe = false;
    for (const QRegularExpressionMatch &match : token.globalMatch(script)) {
        if (match.hasCaptured(u"end")) {
            readsPipe = match.capturedView().startsWith(u'|');
            commands.append(QString());
        } else if (!readsPipe && !match.hasCaptured(u"drop")) {
            commands.last() += match.capturedView();
        }
    }
    for (QString &command : commands)
        command = command.trimmed();
    commands.removeAll(QString());
    return commands;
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
