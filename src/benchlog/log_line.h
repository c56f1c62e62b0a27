#pragma once

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <functional>

namespace ringside {

/// A LogLine holds one line of output, both with and without what launchers and libraries added to
/// it.
struct LogLine {
    QString whole; ///< This is the line without colour codes.
    QString body;  ///< This is `whole` without rank and time prefixes, and without debug text.
    /// It is true if debug text or another rank's output broke into the line.
    bool isCut = false;
    qsizetype number = 0; ///< This is the line's number, counted from 0.
};

/// Takes off what launchers, loggers and libraries add to a benchmark's lines, for every format.
class LogLineCleaner
{
public:
    /// Calls `visit` with the next line of a log, or with each part of it where several ranks wrote
    /// to one line.
    void add(const QString &text, const std::function<void(const LogLine &)> &visit);

private:
    LogLine clean(const QString &text, bool isCut);
    void learnPrefix(const QString &line);
    QString withoutOwnPrefix(const QString &line) const;
    void learnHost(const QString &line);
    qsizetype findDebugText(const QString &line) const;
    qsizetype gluedCellLength(const QString &word) const;

    qsizetype m_number = 0;
    /// This matches what stood before the last table's title, where that is no well-known prefix.
    std::optional<QRegularExpression> m_prefix;
    QSet<QString> m_hosts;
};

/// Keeps the first and the last lines of a text of any length, where its causes and effects stand.
class TextEnds
{
public:
    /// Each end keeps at least `length` characters.
    explicit TextEnds(qsizetype length) : m_length(length) {}
    TextEnds() = default;

    void add(const QString &line);
    QString text() const { return m_head + m_tail; }

private:
    qsizetype m_length = 1 << 16;
    QString m_head;
    QString m_tail;
};

QString withoutColourCodes(QString text);
/// Returns a line without the well-known prefixes of launchers, CI systems and loggers.
QString withoutPrefix(const QString &line);
QStringList splitWords(const QString &text);

} // namespace ringside
