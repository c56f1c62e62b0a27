#include "io/trace/chrome_framer.h"

namespace ringside::io {
namespace {

constexpr qsizetype MostOutsideBytes = 1 << 20;

} // namespace

bool ChromeFramer::recognises(const QByteArray &head)
{
    // In a JSON list a comma follows the first record, but in DFTracer's lines it never does.
    static const QRegularExpression list(
        uR"(^\s*\[\s*(\{(?:"(?:[^"\\]++|\\.)*+"|[^{}"]++|(?1))*+\})\s*,)"_s);
    const QString text = QString::fromLatin1(head);
    if (head.trimmed().startsWith('{'))
        return head.contains("\"traceEvents\"") || head.contains("\"deviceProperties\"");
    return head.contains("\"ph\"") && !head.contains("\"hhash\"") && !head.contains("\"hostname\"")
           && list.match(text).hasMatch();
}

void ChromeFramer::frame(std::span<char> bytes)
{
    for (char &byte : bytes) {
        const char own = byte;
        const bool isInEvent = m_eventDepth > 0 && m_depth > m_eventDepth;
        if (m_isInString) {
            m_isInString = m_isEscaped || own != '"';
            m_isEscaped = !m_isEscaped && own == '\\';
        } else if (own == '"') {
            m_isInString = true;
        } else if (own == '{' || own == '[') {
            m_depth = std::min(m_depth + 1, 1 << 30);
        } else if (own == '}' || own == ']') {
            m_depth = std::max(m_depth - 1, 0);
        }
        if (isInEvent || (m_eventDepth > 0 && m_depth > m_eventDepth))
            byte = own == '\n' ? ' ' : own;
        else
            frameOutside(byte);
    }
}

void ChromeFramer::frameOutside(char &byte)
{
    if (m_eventDepth > 0) {
        m_hasEnded = m_depth < m_eventDepth;
        m_eventDepth = m_hasEnded ? 0 : m_eventDepth;
        byte = byte == ',' || m_hasEnded ? '\n' : ' ';
        return;
    }
    if (byte == '[' && !m_isInString && !m_hasEnded
        && (m_depth == 1 || (m_depth == 2 && m_outside.endsWith("\"traceEvents\":"))))
        m_eventDepth = m_depth;
    if (m_outside.size() >= MostOutsideBytes)
        m_outside.remove(MostOutsideBytes / 2, MostOutsideBytes / 4);
    if (static_cast<unsigned char>(byte) > ' ')
        m_outside += byte;
    byte = m_outside.size() % 256 == 0 || m_eventDepth > 0 ? '\n' : ' ';
}

void ChromeFramer::describe(Source &source) const
{
    const auto valueOf = [text = QString::fromUtf8(m_outside)](const QString &pattern) {
        return QRegularExpression(pattern).match(text).captured(1);
    };
    const QString rank = valueOf(uR"("distributedInfo":\{[^{}]*"rank":(\d{1,9}))"_s);
    source.rank = rank.isEmpty() ? -1 : rank.toInt();
    source.host = valueOf(uR"x("host_name":"([^"]*)")x"_s);
    source.timeOffset =
        std::min(valueOf(uR"("baseTimeNanoseconds":(\d{1,19}))"_s).toLongLong(), qint64(1) << 61);
    source.isCut = source.isCut || m_eventDepth == 2; // A bare array need not be closed.
}

} // namespace ringside::io
