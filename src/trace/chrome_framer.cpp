#include "trace/chrome_framer.h"
#include "trace/pytorch_fields.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace ringside::io {
namespace {

constexpr qsizetype MostOutsideBytes = 1 << 20;
constexpr std::size_t WideBytes = 64;

} // namespace

bool ChromeFramer::recognises(const QByteArray &head)
{
    // In a JSON list a comma follows the first record, but in DFTracer's lines it never does.
    static const QRegularExpression list(
        uR"(^\s*\[\s*(\{(?:"(?:[^"\\]++|\\.)*+"|[^{}"]++|(?1))*+\})\s*,)"_s);
    const QString text = QString::fromLatin1(head);
    if (head.trimmed().startsWith('{'))
        return head.contains("\"traceEvents\"") || head.contains("\"deviceProperties\"")
               || head.contains("\"distributedInfo\"");
    return head.contains("\"ph\"") && !head.contains("\"hhash\"") && !head.contains("\"hostname\"")
           && list.match(text).hasMatch();
}

void ChromeFramer::frame(std::span<char> bytes)
{
    for (std::size_t done = 0; done < bytes.size(); done += WideBytes) {
        const std::span part = bytes.subspan(done, std::min(WideBytes, bytes.size() - done));
        if (part.size() < WideBytes || m_eventDepth == 0 || m_isEscaped
            || !frameAtOnce(part.data()))
            frameOneByOne(part);
    }
}

bool ChromeFramer::frameAtOnce([[maybe_unused]] char *bytes)
{
#ifdef __SSE2__
    auto *parts = reinterpret_cast<__m128i *>(bytes);
    // Setting the bit 0x20 turns [ and ] into { and }.
    const auto placesOf = [parts](char sign, char ignored = 0) {
        quint64 places = 0;
        for (unsigned part = 0; part < 4; ++part)
            places |= quint64(_mm_movemask_epi8(_mm_cmpeq_epi8(
                          _mm_or_si128(_mm_loadu_si128(parts + part), _mm_set1_epi8(ignored)),
                          _mm_set1_epi8(sign))))
                      << (16 * part);
        return places;
    };
    if (placesOf('\\') != 0)
        return false;
    quint64 inString = placesOf('"');
    for (unsigned shift = 1; shift < 64; shift *= 2)
        inString ^= inString << shift;
    inString = m_isInString ? ~inString : inString;
    const quint64 opening = placesOf('{', 0x20);
    int depth = m_depth;
    quint64 between = depth == m_eventDepth ? ~quint64(0) : 0;
    for (quint64 rest = (opening | placesOf('}', 0x20)) & ~inString; rest != 0; rest &= rest - 1) {
        const quint64 bit = rest & -rest;
        const bool opens = (opening & bit) != 0;
        if (!opens && depth == m_eventDepth)
            return false;
        if (depth == m_eventDepth + (opens ? 0 : 1))
            between ^= opens ? -bit : -(bit << 1U);
        depth += opens ? 1 : -1;
    }
    for (quint64 rest = placesOf('\n') | between; rest != 0; rest &= rest - 1) {
        char &byte = bytes[std::countr_zero(rest)];
        byte = byte == ',' ? '\n' : ' ';
    }
    m_depth = std::min(depth, 1 << 30);
    m_isInString = inString >> 63U != 0;
    return true;
#else
    return false;
#endif
}

void ChromeFramer::frameOneByOne(std::span<char> bytes)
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
    if (static_cast<unsigned char>(byte) > ' ' || m_isInString)
        m_outside += byte;
    byte = m_outside.size() % 256 == 0 || m_eventDepth > 0 ? '\n' : ' ';
}

void ChromeFramer::describe(Source &source) const
{
    readHeader(QString::fromUtf8(m_outside), source);
    source.isCut = source.isCut || m_eventDepth == 2; // A bare array need not be closed.
}

} // namespace ringside::io
