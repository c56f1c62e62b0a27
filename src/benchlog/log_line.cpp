#include "benchlog/log_line.h"

#include "base/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace ringside {
namespace {

// No benchmark prints a line this long, and regular expressions are slow on one.
constexpr qsizetype MaxLineLength = 4096;

qsizetype prefixLength(const QString &line)
{
    static const QRegularExpression prefix(uR"(^(?:\s*(?:
              (?:\[[^\]\s]*\])*<std(?:out|err|diag)>:            # Open MPI
            | \[[^\]]{1,64}\]:?                                  # Hydra, torchrun, time stamps
            | (?:\w{3}\ )?\w{3}\ +\d\d?\ \d\d:\d\d:\d\d(?:\.\d+)?(?:\ \d{4}(?![\d.]))?   # ts, ctime
            | (?:\d{4}[-/]\d\d[-/]\d\d[T\ _])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[-+]\d\d:?\d\d)?:?
            | \d{10}\.\d{3,9}:?                                  # seconds since 1970
            | std(?:out|err)\ [FP]                               # container logs
            | [\w.-]+(?::(?=\s|$)|\ +\|)                         # srun, pdsh, docker compose
            | [|>]
        )\ ?)+)"_s,
                                           QRegularExpression::ExtendedPatternSyntaxOption);
    return prefix.match(line).capturedLength();
}

/// Finds where "HOST:PID:TID [DEV] NCCL INFO ..." or a similar message begins.
class DebugTextFinder
{
public:
    void learnHost(const QString &line)
    {
        static const QRegularExpression device(uR"(Rank +\d+ .*\bon +(\S+) device)"_s);
        if (line.contains(u" device ") && m_hosts.size() < 4096) {
            if (const QRegularExpressionMatch match = device.match(line); match.hasMatch())
                m_hosts.insert(match.captured(1).section(u'.', 0, 0));
        }
    }

    qsizetype find(const QString &line) const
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

private:
    /// Returns the length of a table cell that is joined to the front of a host's name, such as the
    /// "-1" of "-1node01". Known hosts are tried first, since a name may itself begin with a digit.
    qsizetype gluedCellLength(const QString &word) const
    {
        for (qsizetype length = 0; length < std::min<qsizetype>(word.size(), 32); ++length) {
            if (m_hosts.contains(word.sliced(length)))
                return length;
        }
        static const QRegularExpression cell(uR"(^(?:N/A|-?\d+(?:\.\d+)?(?:e[-+]\d\d)?))"_s);
        return cell.match(word).capturedLength();
    }

    QSet<QString> m_hosts;
};

} // namespace

QString withoutColourCodes(QString text)
{
    static const QRegularExpression escape(
        uR"(\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|[()][A-Z0-9]|[=>78]))"_s);
    return text.contains(u'\x1b') ? text.remove(escape) : text;
}

std::vector<LogLine> splitLogLines(const QString &text)
{
    // mpirun appends another rank's tagged line to a line that is unfinished, so the two are split
    // again.
    static const QRegularExpression gluedTag(
        uR"((?<=[\dA])(?=\[[^\]\s]+,\d+\]<std(?:out|err)>:(?!\s*#)[^\n]*CCL ))"_s);
    QString plain =
        withoutColourCodes(text).replace(QChar::Nbsp, u' ').remove(QChar::ReplacementCharacter);
    if (plain.contains(u"]<std"))
        plain.replace(gluedTag, u"\v"_s);

    std::vector<LogLine> lines;
    DebugTextFinder debugText;
    qsizetype number = 0;
    for (const QStringView physical : QStringView(plain).tokenize(u'\n')) {
        for (const QStringView view : physical.tokenize(u'\v', Qt::SkipEmptyParts)) {
            LogLine line{.whole = view.left(MaxLineLength).toString(), .number = number};
            debugText.learnHost(line.whole);
            const qsizetype debugStart = debugText.find(line.whole);
            line.cutByDebugText = debugStart >= 0;
            const QString own = line.cutByDebugText ? line.whole.first(debugStart) : line.whole;
            line.body = own.sliced(prefixLength(own));
            lines.push_back(std::move(line));
        }
        ++number;
    }
    return lines;
}

QStringList splitWords(const QString &text)
{
    return text.simplified().split(u' ', Qt::SkipEmptyParts);
}

} // namespace ringside
