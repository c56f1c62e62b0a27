#include "cli/terminal.h"

#include "cli/command_line.h"

#include <unistd.h>

#include <cerrno>

namespace ringside {
namespace {

int &outputError()
{
    static int error = 0;
    return error;
}

} // namespace

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream)) == 1 && qgetenv("TERM") != "dumb";
}

QString inked(const QString &text, Ink ink, FILE *stream)
{
    static constexpr std::array codes = {1, 2, 31, 32, 33};
    if (!isTerminal(stream) || !qEnvironmentVariableIsEmpty("NO_COLOR"))
        return text;
    return u"\x1b[%1m"_s.arg(codes.at(std::size_t(ink))) + text + "\x1b[0m"_L1;
}

QString printable(QString text)
{
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control || character == QChar::Nbsp)
            character = u' ';
    }
    return text;
}

void print(const QString &text, FILE *stream)
{
    const QByteArray bytes = text.toUtf8();
    const bool written =
        std::fwrite(bytes.constData(), 1, bytes.size(), stream) == std::size_t(bytes.size());
    if ((std::fflush(stream) != 0 || !written) && stream == stdout)
        outputError() = errno;
}

void printLine(const QString &text, FILE *stream)
{
    print(text + u'\n', stream);
}

void printJson(const QJsonObject &json)
{
    print(QString::fromUtf8(QJsonDocument(json).toJson()));
}

QString tableText(const QList<QStringList> &rows, int leftColumns, const QString &indent)
{
    QString text;
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    for (const QStringList &row : rows) {
        QStringList cells;
        for (qsizetype i = 0; i < row.size(); ++i)
            cells << (i < leftColumns ? printable(row[i]).leftJustified(widths[i])
                                      : printable(row[i]).rightJustified(widths[i]));
        QString line = indent + cells.join("  "_L1);
        while (line.endsWith(u' '))
            line.chop(1);
        text += line + u'\n';
    }
    return text;
}

void printTable(const QList<QStringList> &rows, int leftColumns, const QString &indent)
{
    print(tableText(rows, leftColumns, indent));
}

void printWritten(const QStringList &files)
{
    for (const QString &file : files)
        printLine(Tr::tr("Wrote %1").arg(file));
}

void printIssues(const ConfigIssues &issues, FILE *stream)
{
    for (const auto &[severity, problem, repair] : issues.all) {
        const QString label = severity == Severity::Error
                                  ? inked(Tr::tr("error:"), Ink::Red, stream)
                                  : inked(Tr::tr("warning:"), Ink::Yellow, stream);
        printLine(label + u' ' + printable(problem.text()), stream);
    }
}

int printError(const Problem &problem, int status)
{
    printIssues({{{Severity::Error, problem}}}, stderr);
    return status;
}

int finishOutput()
{
    if (outputError() == 0 || outputError() == EPIPE)
        return Done;
    return printError(
        {.cause =
             Tr::tr("The output could not be written: %1.").arg(qt_error_string(outputError()))},
        WorkFailed);
}

QJsonArray issuesJson(const ConfigIssues &issues)
{
    QJsonArray problems;
    for (const auto &[severity, problem, repair] : issues.all) {
        problems.append(
            QJsonObject{{u"severity"_s, severity == Severity::Error ? u"error"_s : u"warning"_s},
                        {u"file"_s, problem.file},
                        {u"line"_s, problem.line},
                        {u"message"_s, problem.message()},
                        {u"cause"_s, problem.cause},
                        {u"fix"_s, problem.fix}});
    }
    return problems;
}

} // namespace ringside
