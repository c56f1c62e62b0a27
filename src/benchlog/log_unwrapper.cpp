#include "benchlog/log_unwrapper.h"

#include "benchlog/result_files.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ringside {
namespace {

/// People and spreadsheets put a few lines above a CSV file's header.
constexpr qint64 MostTitleLines = 10;

/// Returns a notebook's text, which is one string or a list of lines.
QString notebookText(const QJsonValue &json)
{
    QString text =
        json.isString() ? json.toString() : json.toVariant().toStringList().join(QString());
    return text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n';
}

/// Returns the shell commands of a notebook's cell as a terminal would show them.
QString commandsOfCell(const QString &source)
{
    static const QRegularExpression variable(uR"(^%(?:set_)?env\s+(\w+)[=\s]\s*(.*))"_s);
    const bool isShell = source.startsWith(u"%%bash") || source.startsWith(u"%%sh");
    QString text;
    bool continues = false;
    for (const QString &line : source.split(u'\n', Qt::SkipEmptyParts)) {
        const QString command = line.trimmed();
        if (const QRegularExpressionMatch match = variable.match(command); match.hasMatch())
            text += u"$ export %1=%2\n"_s.arg(match.captured(1), match.captured(2));
        else if (continues)
            text += command + u'\n';
        else if (command.startsWith(u'!') || (isShell && !command.startsWith(u'#')))
            text += "$ "_L1 + command.sliced(command.startsWith(u'!') ? 1 : 0) + u'\n';
        continues = command.endsWith(u'\\');
    }
    return text;
}

QString textOfNotebook(const QJsonArray &cells)
{
    QString text;
    for (const QJsonValue cell : cells) {
        if (cell[u"cell_type"] != "code"_L1)
            continue;
        QString printed;
        for (const QJsonValue output : cell[u"outputs"].toArray()) {
            // A stream may be cut anywhere, so its pieces are joined as they are.
            const QJsonValue stream = output[u"text"];
            printed += stream.isString() ? stream.toString()
                                         : stream.toVariant().toStringList().join(QString());
            printed += notebookText(output[u"data"][u"text/plain"]);
        }
        text += commandsOfCell(notebookText(cell[u"source"])) + notebookText(printed);
    }
    return text;
}

} // namespace

void LogUnwrapper::add(const QString &line)
{
    static const QRegularExpression opening(uR"(^\s*(?:\{|\[\s*(?:\{|$)))"_s);
    static const QRegularExpression rcclHeader(uR"(^\W*numCycle\W+collective)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    if (m_state != State::InDocument && line.startsWith(u"{\"") && line.endsWith(u'}')
        && unwrapEntry(QJsonDocument::fromJson(line.toUtf8()).object())) {
        m_state = State::InLines;
        return;
    }
    if (m_state == State::AtStart && !line.trimmed().isEmpty())
        m_state = line.contains(opening) ? State::InDocument : State::InLines;
    if (++m_lines <= MostTitleLines && line.contains(rcclHeader))
        m_state = State::InDocument;
    if (m_state != State::InDocument)
        return m_visit(line);
    m_document += line + u'\n';
    if (m_document.size() > LongestDocument) {
        m_state = State::InLines;
        passOn(std::exchange(m_document, {}));
    }
}

Result<void> LogUnwrapper::finish()
{
    const QString document = std::exchange(m_document, {});
    if (!document.isEmpty() && !unwrapDocument(document)) {
        QJsonParseError error;
        const QByteArray bytes = document.toUtf8();
        if (QJsonDocument::fromJson(bytes, &error).isNull()
            && (document.contains(u"\"cell_type\"") || document.contains(u"\"nccl_version\"")))
            return fail({{},
                         bytes.left(error.offset).count('\n') + 1,
                         Tr::tr("The JSON is damaged: %1.").arg(error.errorString()),
                         Tr::tr("Copy it again.")});
        passOn(document);
    }
    passOn(std::exchange(m_unfinished, {}));
    return {};
}

bool LogUnwrapper::unwrapEntry(const QJsonObject &entry)
{
    for (const QString &key : {u"log"_s, u"textPayload"_s, u"MESSAGE"_s, u"message"_s, u"msg"_s}) {
        if (!entry[key].isString())
            continue;
        const QString time = entry[u"time"].toString(entry[u"timestamp"].toString());
        const bool hasTime = QDateTime::fromString(time, Qt::ISODateWithMs).isValid();
        if (m_unfinished.isEmpty() && hasTime)
            m_unfinished = time + u' ';
        m_unfinished += entry[key].toString();
        const bool mayContinue = key == u"log" && entry.size() == 3 && entry.contains(u"stream");
        if (!mayContinue || m_unfinished.endsWith(u'\n') || m_unfinished.size() > 1 << 20)
            passOn(std::exchange(m_unfinished, {}));
        return true;
    }
    return false;
}

bool LogUnwrapper::unwrapDocument(const QString &text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    if (document[u"cells"].isArray()) {
        passOn(textOfNotebook(document[u"cells"].toArray()));
        return true;
    }
    const QJsonArray entries = document.array();
    if (!entries.isEmpty() && entries.first().toObject().contains(u"textPayload")) {
        // Google Cloud lists the newest entry first.
        const bool isReversed = entries.at(0)[u"timestamp"].toString()
                                > entries.at(entries.size() - 1)[u"timestamp"].toString();
        for (qsizetype i = 0; i < entries.size(); ++i)
            unwrapEntry(entries.at(isReversed ? entries.size() - 1 - i : i).toObject());
        return true;
    }
    const QString printed = resultFileAsPrinted(text);
    passOn(printed);
    return !printed.isEmpty();
}

void LogUnwrapper::passOn(const QString &text)
{
    if (text.isEmpty())
        return;
    for (const QStringView line :
         QStringView(text).chopped(text.endsWith(u'\n') ? 1 : 0).tokenize(u'\n'))
        m_visit(line.toString().remove(u'\r'));
}

Result<void> visitLogLines(const QString &path, const LineVisitor &visit, const Progress &progress)
{
    LogUnwrapper unwrapper(visit);
    return visitLines(
               path, [&](const QString &line) { unwrapper.add(line); }, progress,
               LogUnwrapper::LongestDocument)
        .and_then([&] { return unwrapper.finish(); })
        .map_error([&](Problem problem) {
            problem.file = path;
            return problem;
        });
}

} // namespace ringside
