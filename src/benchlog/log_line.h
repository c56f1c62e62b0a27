#pragma once

#include <QStringList>

#include <vector>

namespace ringside {

/// A line of output, told apart from what terminals, launchers and libraries added to it.
struct LogLine {
    QString whole; ///< Without colour codes.
    QString body;  ///< Also without rank and time prefixes, and without debug text.
    bool cutByDebugText = false;
    qsizetype number = 0; ///< Counted from 0.
};

QString withoutColourCodes(QString text);
std::vector<LogLine> splitLogLines(const QString &text);
QStringList splitWords(const QString &text);

} // namespace ringside
