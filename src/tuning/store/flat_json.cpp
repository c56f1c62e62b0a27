#include "tuning/store/flat_json.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>

namespace ringside {
namespace {

class FlatScanner
{
public:
    explicit FlatScanner(QStringView text) : m_text(text) {}

    bool take(char16_t character)
    {
        skipBlanks();
        const bool found = m_at < m_text.size() && m_text[m_at] == character;
        m_at += found ? 1 : 0;
        return found;
    }

    bool atEnd()
    {
        skipBlanks();
        return m_at == m_text.size();
    }

    /// After its opening quote. Text with escapes is decoded into `buffer`.
    std::optional<QStringView> string(QString &buffer)
    {
        const qsizetype start = m_at;
        bool escaped = false;
        for (; m_at < m_text.size() && m_text[m_at] != u'"'; ++m_at) {
            if (m_text[m_at] == u'\\') {
                escaped = true;
                ++m_at;
            }
        }
        if (m_at >= m_text.size())
            return std::nullopt;
        const QStringView raw = m_text.sliced(start, m_at++ - start);
        if (!escaped)
            return raw;
        const QJsonDocument decoded = QJsonDocument::fromJson("[\"" + raw.toUtf8() + "\"]");
        buffer = decoded[0].toString();
        return decoded.isArray() ? std::optional(QStringView(buffer)) : std::nullopt;
    }

    std::optional<QStringView> scalar(QString &buffer)
    {
        if (take(u'"'))
            return string(buffer);
        const qsizetype start = m_at;
        while (m_at < m_text.size() && m_text[m_at] > u' ' && m_text[m_at] != u','
               && m_text[m_at] != u'}')
            ++m_at;
        const QStringView word = m_text.sliced(start, m_at - start);
        if (word.isEmpty() || word.front() == u'{' || word.front() == u'[')
            return std::nullopt;
        return word == u"null" ? QStringView() : word;
    }

private:
    void skipBlanks()
    {
        while (m_at < m_text.size() && m_text[m_at] <= u' ')
            ++m_at;
    }

    QStringView m_text;
    qsizetype m_at = 0;
};

} // namespace

bool visitFlatJson(QStringView text, const MemberVisitor &visit)
{
    FlatScanner scanner(text);
    if (!scanner.take(u'{'))
        return false;
    if (scanner.take(u'}'))
        return scanner.atEnd();
    QString nameBuffer;
    QString valueBuffer;
    do {
        const auto name = scanner.take(u'"') ? scanner.string(nameBuffer) : std::nullopt;
        const auto value = scanner.take(u':') ? scanner.scalar(valueBuffer) : std::nullopt;
        if (!name || !value)
            return false;
        visit(*name, *value);
    } while (scanner.take(u','));
    return scanner.take(u'}') && scanner.atEnd();
}

double flatNumber(QStringView value)
{
    std::array<char, 32> letters{};
    if (value.size() > std::ssize(letters))
        return value.toDouble();
    char *end = std::ranges::transform(value, letters.data(), &QChar::toLatin1).out;
    double number = 0;
    const std::from_chars_result read = std::from_chars(letters.data(), end, number);
    return read.ec == std::errc() && read.ptr == end ? number : value.toDouble();
}

} // namespace ringside
