#pragma once

#include <QStringList>

#include <optional>

// Text for people to paste into a POSIX shell. Ringside itself starts programs without one.
namespace ringside {

QString shellQuote(const QString &word);
QString shellJoin(const QStringList &words);
/// The words of a line, by its blanks, quotes and backslashes. Nothing is expanded.
/// Empty where a quote is left open.
std::optional<QStringList> shellSplit(const QString &line);

/// Whether a shell can export a variable of this name.
bool isVariableName(const QString &name);

/// Makes any text a comment, however many lines it has.
QString shellComment(const QString &text);

} // namespace ringside
