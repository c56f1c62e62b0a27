#include "explain/line_batch.h"

#include "benchlog/log_line.h"

namespace ringside::explain {
namespace {

constexpr std::size_t BatchBytes = 1 << 20;
constexpr std::size_t MostLinesInBatch = 20'000;
constexpr std::size_t LongestDebugLine = 4096;
/// Of a line that a progress bar has rewritten many times, only this much at the end is read.
constexpr std::size_t LongestRewrittenLine = 1 << 16;

} // namespace

LineBatch::LineBatch()
{
    m_bytes.reserve(BatchBytes + LongestRewrittenLine);
}

void LineBatch::add(std::string_view line, qint64 number)
{
    const auto shorten = [&] {
        const bool isRewritten = line.find('\r') != std::string_view::npos;
        line = isRewritten ? line.substr(line.size() - std::min(line.size(), LongestRewrittenLine))
                           : line.substr(0, LongestRewrittenLine);
    };
    std::string plain;
    if (line.size() > LongestRewrittenLine)
        shorten();
    if (line.find('\x1b') != std::string_view::npos
        || line.find('\xc2') != std::string_view::npos) {
        line = plain = withoutColourCodes(textOf(line)).replace(QChar::Nbsp, u' ').toStdString();
        shorten();
    }
    // A progress bar returns to the start of its line, and a message may follow the last of it.
    for (std::size_t end = 0; end != std::string_view::npos;
         line.remove_prefix(std::min(end + 1, line.size()))) {
        end = line.find('\r');
        const std::size_t start = m_bytes.size();
        m_bytes += line.substr(0, std::min(end, LongestDebugLine));
        if (const std::string_view text = std::string_view(m_bytes).substr(start); !text.empty())
            m_lines.push_back({number, text, DebugLine::parse(text)});
    }
}

bool LineBatch::isFull() const
{
    return m_bytes.size() >= BatchBytes || m_lines.size() >= MostLinesInBatch;
}

void LineBatch::clear()
{
    m_bytes.clear();
    m_lines.clear();
}

} // namespace ringside::explain
