#pragma once

#include <QStringList>

#include <vector>

namespace ringside {

/// A LogLine holds one line of output, both with and without what launchers and libraries added to
/// it.
struct LogLine {
    QString whole; ///< This is the line without colour codes.
    QString body;  ///< This is `whole` without rank and time prefixes, and without debug text.
    bool cutByDebugText = false;
    qsizetype number = 0; ///< This is the line's number, counted from 0.
};

QString withoutColourCodes(QString text);
std::vector<LogLine> splitLogLines(const QString &text);
QStringList splitWords(const QString &text);

} // namespace ringside
