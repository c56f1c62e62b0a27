#pragma once

#include <QString>

#include <charconv>
#include <cstring>
#include <optional>
#include <string_view>

// These functions take NCCL's and RCCL's debug lines apart. They work on bytes, because a log may
// have ten million lines.
namespace ringside {

/// Holds the parts of "HOST:PID:TID [DEV] FILE:LINE NCCL WARN text".
struct DebugLine {
    enum class Level { Info, Warn, Trace };

    Level level = Level::Info;
    std::string_view before;  ///< This is what a launcher, or an unfinished line, put in front.
    std::string_view host;    ///< It may be empty, or begin with the end of `before`.
    std::string_view process; ///< This is "HOST:PID", or empty if the line's start is missing.
    int device = -1;
    std::string_view origin; ///< This is the file or function that a warning names.
    std::string_view text;
    /// It is true if another debug line was cut off by this one.
    bool followsTornLine = false;

    /// Returns the last debug line within a line of a log.
    static std::optional<DebugLine> parse(std::string_view line);
};

/// These two do what string_view's members do. They become a few instructions for a literal, where
/// those call memcmp(), which would take a fifth of the time to read a log.
[[gnu::always_inline]] inline bool startsWith(std::string_view text, std::string_view part)
{
    return text.size() >= part.size() && std::memcmp(text.data(), part.data(), part.size()) == 0;
}

[[gnu::always_inline]] inline bool endsWith(std::string_view text, std::string_view part)
{
    return text.size() >= part.size()
           && startsWith({text.data() + text.size() - part.size(), part.size()}, part);
}

/// Reads a text from left to right. After a step has failed, so do all later ones.
class TextCursor
{
public:
    explicit TextCursor(std::string_view text) : m_rest(text) {}

    explicit operator bool() const { return m_isGood; }
    std::string_view rest() const { return m_isGood ? m_rest : std::string_view(); }

    /// Passes over `text` if it comes next, and says whether it did. It never fails.
    [[gnu::always_inline]] bool take(std::string_view text)
    {
        const bool isNext = m_isGood && startsWith(m_rest, text);
        m_rest.remove_prefix(isNext ? text.size() : 0);
        return isNext;
    }
    [[gnu::always_inline]] TextCursor &expect(std::string_view text)
    {
        m_isGood = take(text);
        return *this;
    }
    /// Moves to just after the next `text`.
    TextCursor &seek(std::string_view text)
    {
        const std::size_t place = rest().find(text);
        m_isGood = place != std::string_view::npos;
        m_rest.remove_prefix(m_isGood ? place + text.size() : 0);
        return *this;
    }
    /// Returns all up to one of these characters, or to the end.
    std::string_view until(std::string_view ends)
    {
        const std::string_view word = rest().substr(
            0, ends.size() == 1 ? rest().find(ends.front()) : rest().find_first_of(ends));
        m_rest.remove_prefix(word.size());
        return word;
    }
    template<typename Number = int, typename... Base>
    Number number(Base... base)
    {
        Number value{};
        const auto [end, error] =
            std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value, base...);
        m_isGood = m_isGood && error == std::errc();
        m_rest.remove_prefix(m_isGood ? std::size_t(end - m_rest.data()) : 0);
        return m_isGood ? value : Number();
    }

private:
    std::string_view m_rest;
    bool m_isGood = true;
};

inline QString textOf(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

inline bool hasText(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

/// Holds what NCCL's TUNING subsystem says that it chose for one call.
struct AlgorithmChoice {
    QString collective; ///< This is NCCL's own name, such as "AllReduce". Old releases print none.
    qint64 bytes = 0;
    QString algorithm;
    QString protocol;
    std::optional<int> channels;

    static std::optional<AlgorithmChoice> parse(std::string_view text);
    /// Says whether it may be about a benchmark of this name, such as "all_reduce".
    bool isOf(const QString &benchmark) const;
};

} // namespace ringside
