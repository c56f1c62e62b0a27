#pragma once

#include <QStringList>

#include <optional>

// These functions make and read text for people to paste into a POSIX shell. Ringside itself starts
// programs without a shell.
namespace ringside {

QString shellQuote(const QString &word);
QString shellJoin(const QStringList &words);
/// Splits a line into words by its blanks, quotes and backslashes. Nothing is expanded. The result
/// is empty if a quote is left open.
std::optional<QStringList> shellSplit(const QString &line);

/// Cuts a script into its commands at semicolons, "&&" and line ends, and returns their text. It
/// drops comments, redirections and whatever reads from a pipe.
QStringList shellCommands(const QString &script);

/// Says whether a shell can export a variable of this name.
bool isVariableName(const QString &name);

/// Makes any text a comment, however many lines it has.
QString shellComment(const QString &text);

} // namespace ringside
