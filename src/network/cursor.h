#pragma once

#include <QByteArrayView>

#include <algorithm>
#include <string_view>

namespace ringside::network {

/// A Cursor reads a line from left to right. After the first mismatch it stays at that position, so
/// a whole pattern needs only one check, at its end.
class Cursor
{
public:
    explicit Cursor(std::string_view text) : m_text(text) {}

    explicit operator bool() const { return m_matches; }
    std::size_t position() const { return m_place; }
    std::string_view rest() const { return m_text.substr(m_place); }
    /// Says whether everything has matched, and only spaces and tabs are left.
    bool isDone() const
    {
        return m_matches && rest().find_first_not_of(" \t") == std::string_view::npos;
    }

    void require(bool condition) { m_matches = m_matches && condition; }

    /// Moves past `literal` if it comes next, and says whether it did.
    bool take(std::string_view literal)
    {
        const bool isThere = m_matches && rest().starts_with(literal);
        m_place += isThere ? literal.size() : 0;
        return isThere;
    }

    /// Requires `literal` to come next. On a mismatch, the cursor still moves past the part that
    /// agrees, so it stops where other output interrupted the line.
    Cursor &expect(std::string_view literal)
    {
        if (m_matches && !take(literal)) {
            m_place += std::size_t(std::ranges::mismatch(literal, rest()).in1 - literal.begin());
            m_matches = false;
        }
        return *this;
    }

    /// Reads a whole number of at most `digits` digits. The default is small enough that thousands
    /// of such numbers can be added without overflow.
    qint64 number(std::size_t digits = 15)
    {
        const std::size_t start = m_place;
        quint64 value = 0;
        for (; m_matches && m_place < m_text.size() && isDigit(m_text[m_place]); ++m_place)
            value = 10 * value + quint64(m_text[m_place] - '0');
        require(m_place > start && m_place - start <= digits);
        return m_matches ? qint64(value) : 0;
    }

    qint64 signedNumber() { return take("-") ? -number() : number(); }

    double decimal()
    {
        const std::string_view text =
            span([](char c) { return isDigit(c) || c == '.' || c == 'e' || c == '+'; });
        bool isNumber = false;
        const double value =
            QByteArrayView(text.data(), qsizetype(text.size())).toDouble(&isNumber);
        require(isNumber && value < 1e15);
        return value;
    }

    /// Reads a name such as RAY_MPI_TAG_DIE.
    QByteArrayView name()
    {
        const std::string_view text =
            span([](char c) { return (c >= 'A' && c <= 'Z') || c == '_' || isDigit(c); });
        require(text.size() > 2 && text.size() < 200
                && text.find("RAY", 1) == std::string_view::npos);
        return {text.data(), qsizetype(text.size())};
    }

    /// Returns the text up to `literal`, and moves past both.
    std::string_view until(std::string_view literal)
    {
        const std::size_t length = rest().find(literal);
        require(length != std::string_view::npos);
        const std::string_view text = m_matches ? rest().substr(0, length) : std::string_view();
        m_place += m_matches ? length + literal.size() : 0;
        return text;
    }

    Cursor &blanks()
    {
        span([](char c) { return c == ' ' || c == '\t'; });
        return *this;
    }

private:
    static bool isDigit(char c) { return c >= '0' && c <= '9'; }

    template<typename Belongs>
    std::string_view span(Belongs belongs)
    {
        const std::size_t start = m_place;
        while (m_matches && m_place < m_text.size() && belongs(m_text[m_place]))
            ++m_place;
        return m_text.substr(start, m_place - start);
    }

    std::string_view m_text;
    std::size_t m_place = 0;
    bool m_matches = true;
};

inline QString textOf(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), qsizetype(std::min<std::size_t>(bytes.size(), 4096)))
        .trimmed();
}

} // namespace ringside::network
