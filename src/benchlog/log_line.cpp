#include "benchlog/log_line.h"

#include "base/tr.h"

namespace ringside {
namespace {

// No benchmark prints a line this long, and regular expressions are slow on one.
constexpr qsizetype MaxLineLength = 4096;
constexpr qsizetype MaxPrefixLength = 300;
constexpr qsizetype MostRememberedHosts = 4096;

/// Returns a pattern that matches this prefix with other numbers in it, as on the lines after it.
QRegularExpression shapeOf(const QString &prefix)
{
    static const QRegularExpression token(uR"((\s*\d+)|(\s+)|[^\s\d]+)"_s);
    QString pattern = u"^"_s;
    for (const QRegularExpressionMatch &match : token.globalMatch(prefix)) {
        if (match.hasCaptured(1))
            pattern += uR"(\s*+\d++)";
        else if (!match.hasCaptured(2))
            pattern += QRegularExpression::escape(match.captured());
        else
            pattern += match.capturedEnd() < prefix.size() ? uR"(\s++)"_s : uR"((?:\s|$))"_s;
    }
    // A prefix that opens a quote, as in msg="…", has a suffix too.
    return QRegularExpression(pattern + (prefix.endsWith(u'"') ? uR"(([^"]*))"_s : u"(.*)"_s));
}

/// Returns the pattern of the tag with which this line's launcher marks every write, if it has one.
/// A row is written in three pieces, so tags also stand in the middle of it.
const QRegularExpression *tagOf(const QString &line)
{
    static const QRegularExpression openMpi(
        uR"((?:[A-Z][a-z]{2} [A-Z][a-z]{2} +\d\d? [\d:]{8} \d{4})?(?:\[[^\]\[]{1,64}\]){0,3}?(\[[^\]\[]{1,64}\]<std(?:out|err|diag)>:))"_s);
    static const QRegularExpression hydra(uR"((?<!\s)(\[\d+\] ))"_s);
    if (line.contains(u"]<std"))
        return &openMpi;
    return line.startsWith(u'[') && hydra.match(line).capturedStart() == 0 ? &hydra : nullptr;
}

/// Splits a line at its tags. The pieces of one rank are joined again, unless one is debug text.
QStringList piecesOf(const QString &line)
{
    static const QRegularExpression labelledRow(uR"(^( *\d+: ) *\d+ +\d+ +[a-z]\w+ .*\1)"_s);
    const QRegularExpression *tag = tagOf(line);
    if (!tag) {
        const QString label =
            line.contains(u": ") ? labelledRow.match(line).captured(1) : QString();
        return {label.isEmpty() || line.contains(u"CCL ") ? line
                                                          : label + QString(line).remove(label)};
    }
    QStringList pieces = {line};
    QString owner;
    for (auto tags = tag->globalMatch(line); tags.hasNext();) {
        const QRegularExpressionMatch match = tags.next();
        const qsizetype end = tags.hasNext() ? tags.peekNext().capturedStart() : line.size();
        const QStringView text = QStringView(line).first(end).sliced(match.capturedEnd());
        const bool isDebugText = text.contains(u"CCL INFO") || text.contains(u"CCL WARN");
        if (owner.isNull())
            pieces.last().truncate(end);
        else if (match.capturedView(1) == owner && !isDebugText)
            pieces.last() += text;
        else
            pieces << match.captured() + text.toString();
        owner = match.captured(1);
        // NCCL's own text has such tags, as in "0[0] -> 1[1]".
        if (isDebugText && match.capturedView(1).endsWith(u' ')) {
            pieces.last() += QStringView(line).sliced(end);
            break;
        }
    }
    return pieces;
}

} // namespace

void LogLineCleaner::add(const QString &text, const std::function<void(const LogLine &)> &visit)
{
    const QStringList pieces = piecesOf(withoutColourCodes(text.left(MaxLineLength))
                                            .replace(QChar::Nbsp, u' ')
                                            .remove(QChar::ReplacementCharacter));
    for (qsizetype i = 0; i < pieces.size(); ++i)
        visit(clean(pieces[i], i + 1 < pieces.size()));
    ++m_number;
}

LogLine LogLineCleaner::clean(const QString &text, bool isCut)
{
    learnHost(text);
    learnPrefix(text);
    const qsizetype debugStart = findDebugText(text);
    return {.whole = text,
            .body = withoutOwnPrefix(debugStart >= 0 ? text.first(debugStart) : text),
            .isCut = isCut || debugStart >= 0,
            .number = m_number};
}

/// A table's title begins its line, so whatever stands before it is a prefix.
void LogLineCleaner::learnPrefix(const QString &line)
{
    static const QRegularExpression title(uR"(# (?:OSU |Benchmarking|nThread))"_s);
    if (!line.contains(u"# "))
        return;
    const qsizetype start = title.match(line).capturedStart();
    if (start < 0)
        return;
    m_prefix.reset();
    if (start > 0 && start <= MaxPrefixLength && !line[start - 1].isDigit()
        && withoutPrefix(line).trimmed() != QStringView(line).sliced(start).trimmed())
        m_prefix = shapeOf(line.first(start));
}

QString LogLineCleaner::withoutOwnPrefix(const QString &line) const
{
    if (m_prefix) {
        if (const QRegularExpressionMatch match = m_prefix->match(line); match.hasMatch())
            return match.captured(1);
    }
    return withoutPrefix(line);
}

void LogLineCleaner::learnHost(const QString &line)
{
    static const QRegularExpression device(uR"(Rank +\d+ .*\bon +(\S+) device)"_s);
    if (line.contains(u" device ") && m_hosts.size() < MostRememberedHosts) {
        if (const QRegularExpressionMatch match = device.match(line); match.hasMatch())
            m_hosts.insert(match.captured(1).section(u'.', 0, 0));
    }
}

/// Finds where "HOST:PID:TID [DEV] NCCL INFO ..." or a similar message begins.
qsizetype LogLineCleaner::findDebugText(const QString &line) const
{
    static const QRegularExpression marker(
        uR"((\[\d{4}-\d\d-\d\d [\d:.]+\] )?(?<![\w./+-])([\w./+-]*):\d+:\d+ \[-?\d+\] |\[\d+\.\d+\] \[[^\]]+\]|\b[NR]CCL (?:INFO|WARN) )"_s);
    if (!line.contains(u"CCL ") && !line.contains(u"UCX "))
        return -1;
    const QRegularExpressionMatch match = marker.match(line);
    if (!match.hasMatch())
        return -1;
    if (match.capturedLength(1) > 0 || match.capturedLength(2) == 0)
        return match.capturedStart();
    return match.capturedStart(2) + gluedCellLength(match.captured(2));
}

/// Returns the length of a table cell that is joined to the front of a host's name, such as the
/// "-1" of "-1node01". Known hosts are tried first, since a name may itself begin with a digit.
qsizetype LogLineCleaner::gluedCellLength(const QString &word) const
{
    for (qsizetype length = 0; length < std::min<qsizetype>(word.size(), 32); ++length) {
        if (m_hosts.contains(word.sliced(length)))
            return length;
    }
    static const QRegularExpression cell(uR"(^(?:N/A|-?\d+(?:\.\d+)?(?:e[-+]\d\d)?))"_s);
    return cell.match(word).capturedLength();
}

void TextEnds::add(const QString &line)
{
    (m_head.size() < m_length ? m_head : m_tail) += line + u'\n';
    if (m_tail.size() > 2 * m_length)
        m_tail = m_tail.last(m_length);
}

QString withoutColourCodes(QString text)
{
    static const QRegularExpression escape(
        uR"(\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|[()][A-Z0-9]|[=>78]))"_s);
    return text.contains(u'\x1b') ? text.remove(escape) : text;
}

QString withoutPrefix(const QString &line)
{
    static const QRegularExpression prefix(uR"(^(?:\s*(?:
              (?:\[[^\]\s]*\])*<std(?:out|err|diag)>:            # Open MPI
            | \[[^\]]{1,64}\]:?                                  # Hydra, torchrun, time stamps
            | (?:\w{3}\ )?\w{3}\ +\d\d?\ \d\d:\d\d:\d\d(?:\.\d+)?(?:\ \d{4}(?![\d.]))?   # ts, ctime
              (?:\ [\w.-]+\ [\w.@-]+(?:\[\d+\])?:)?              # syslog
            | (?:\d{4}[-/]\d\d[-/]\d\d[T\ _])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[-+]\d\d:?\d\d)?:?
            | \d{10}\.\d{3,9}:?                                  # seconds since 1970
            | std(?:out|err)\ [FP]                               # container logs
            | (?:-\ (?:[\w.]+\ -\ )?)?(?:INFO|DEBUG)(?::[\w.]*:|\ -|:|(?=\ ))   # Python's logging
            | \(\w+\ pid=\d+[^)]{0,40}\)                         # Ray
            | [\w.-]+(?::(?=\s|$)|\ +\|)                         # srun, pdsh, docker compose
            | [|>]
        )\ ?){1,12})"_s,
                                           QRegularExpression::ExtendedPatternSyntaxOption);
    return line.sliced(prefix.match(line).capturedLength());
}

QStringList splitWords(const QString &text)
{
    return text.simplified().split(u' ', Qt::SkipEmptyParts);
}

} // namespace ringside
