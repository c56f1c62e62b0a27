#include "tuning/editing/text_file.h"

#include "base/files.h"

#include <QStringEncoder>

#include <deque>

namespace ringside {

TextFile::TextFile(QByteArray bytes) : m_bytes(std::move(bytes)), m_text(decodeText(m_bytes)) {}

Result<TextFile> TextFile::read(const QString &path, qint64 maxBytes)
{
    if (const Result<QString> checked = readStrictText(path, maxBytes); !checked)
        return fail(checked.error());
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(maxBytes) : QByteArray();
    if (bytes.startsWith("\x1f\x8b"))
        return fail(path, Tr::tr("A compressed file cannot be edited."),
                    Tr::tr("Unpack it with gunzip."));
    return TextFile(bytes);
}

TextFile TextFile::edited(const QString &text) const
{
    if (text == m_text)
        return *this;
    const QStringConverter::Encoding encoding = encodingOf(m_bytes);
    QString raw = QStringDecoder(encoding, QStringDecoder::Flag::ConvertInitialBom)(m_bytes);
    QString result = raw.startsWith(QChar::ByteOrderMark) ? raw.first(1) : QString();
    raw.remove(0, result.size());

    QHash<QString, std::deque<QString>> endingsByLine;
    QMap<QString, int> endings = {{u"\n"_s, 0}};
    static const QRegularExpression line(uR"(([^\r\n]*)(\r?\r\n|\r|\n|\z))"_s);
    for (const QRegularExpressionMatch &match : line.globalMatch(raw)) {
        endingsByLine[match.captured(1)].push_back(match.captured(2));
        if (match.capturedLength(2) > 0)
            ++endings[match.captured(2)];
    }
    const QString usualEnding = std::ranges::max_element(endings).key();
    const QStringList lines = text.split(u'\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QString ending;
        if (std::deque<QString> &same = endingsByLine[lines[i]]; !same.empty()) {
            ending = same.front();
            same.pop_front();
        }
        result += lines[i];
        if (i + 1 < lines.size())
            result += ending.isEmpty() ? usualEnding : ending;
    }
    return TextFile(QStringEncoder(encoding)(result));
}

} // namespace ringside
