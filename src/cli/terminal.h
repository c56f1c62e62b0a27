#pragma once

#include "base/config_issues.h"

#include <QJsonObject>

#include <cstdio>

namespace ringside {

enum class Ink { Bold, Faint, Red, Green, Yellow };

bool isTerminal(FILE *stream);
/// Returns the text in a colour or style. It stays plain unless the stream is a terminal and
/// NO_COLOR is unset.
QString inked(const QString &text, Ink ink, FILE *stream = stdout);
/// Returns text from a file without the control characters that a terminal would obey.
QString printable(QString text);

void print(const QString &text, FILE *stream = stdout);
void printLine(const QString &text, FILE *stream = stdout);
void printJson(const QJsonObject &json);
/// Lays the rows out in columns. The first `leftColumns` are aligned to the left, and the others to
/// the right.
QString tableText(const QList<QStringList> &rows, int leftColumns, const QString &indent = {});
void printTable(const QList<QStringList> &rows, int leftColumns, const QString &indent = {});
void printWritten(const QStringList &files);
void printIssues(const ConfigIssues &issues, FILE *stream);
QJsonArray issuesJson(const ConfigIssues &issues);

/// Prints the problem and returns `status`.
int printError(const Problem &problem, int status);
/// Returns the exit status of a command that went well. It is a failure if the output could not be
/// written.
int finishOutput();

} // namespace ringside
