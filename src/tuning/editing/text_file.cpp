#include "tuning/editing/text_file.h"

#include "base/files.h"

#include <QStringEncoder>

#include <deque>

namespace ringside {

TextFile::TextFile(QByteArray bytes) : m_bytes(std::move(bytes)), m_text(decodeText(m_bytes)) {}

Result<TextFile> TextFile::read(const QString &path, qint64 maxBytes)
{
    if (const Result<QString> checked = readText(path, maxBytes); !checked)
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
    // Bytes that are not UTF-8 must survive, so such files are taken apart byte by byte.
    const QStringConverter::Encoding encoding = guessEncoding(m_bytes);
    const bool isBytes = encoding == QStringConverter::Utf8;
    QString raw =
        isBytes
            ? QString::fromLatin1(m_bytes)
            : QString(QStringDecoder(encoding, QStringDecoder::Flag::ConvertInitialBom)(m_bytes));
    const QString mark =
        isBytes ? QString::fromLatin1("\xEF\xBB\xBF") : QString(QChar::ByteOrderMark);
    QString result = raw.startsWith(mark) ? mark : QString();
    raw.remove(0, result.size());

    QHash<QString, std::deque<std::pair<QString, QString>>> known;
    QMap<QString, int> endings = {{u"\n"_s, 0}};
    static const QRegularExpression line(uR"(([^\r\n]*)(\r?\r\n|\r|\n|\z))"_s);
    for (const QRegularExpressionMatch &match : line.globalMatch(raw)) {
        const QString body = match.captured(1);
        known[isBytes ? decodeText(body.toLatin1()) : body].emplace_back(body, match.captured(2));
        if (match.capturedLength(2) > 0)
            ++endings[match.captured(2)];
    }
    const QString usualEnding = std::ranges::max_element(endings).key();
    const QStringList lines = text.split(u'\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        std::pair<QString, QString> own(isBytes ? QString::fromLatin1(lines[i].toUtf8()) : lines[i],
                                        {});
        if (auto &same = known[lines[i]]; !same.empty()) {
            own = same.front();
            same.pop_front();
        }
        result += own.first
                  + (i + 1 == lines.size() ? QString()
                                           : (own.second.isEmpty() ? usualEnding : own.second));
    }
    return TextFile(isBytes ? result.toLatin1() : QByteArray(QStringEncoder(encoding)(result)));
}

} // namespace ringside
