#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <simdjson.h>

#include <charconv>
#include <cmath>
#include <cstring>
#include <string_view>

// This file finds the fields of one JSON record, and decodes them. Only json_records.cpp includes
// it.
namespace ringside::io {

/// A Token is a field's text without its quotes. It is empty if the record lacks the field.
using Token = std::string_view;

/// A Fingerprint is a token's fingerprint for quick comparison. It holds the length and three
/// 8-byte words, which cover all of a token of up to 24 bytes.
struct Fingerprint {
    static constexpr std::size_t Whole = 24;

    std::array<quint64, 4> words{};

    Fingerprint() = default;
    explicit Fingerprint(Token token)
    {
        const auto at = [&](std::size_t place) {
            return qFromLittleEndian<quint64>(token.data() + place);
        };
        if (token.size() >= 8)
            words = {token.size(), at(0), at((token.size() - 8) / 2), at(token.size() - 8)};
        else if (!token.empty()) // The shift drops the bytes that were read beyond the token.
            words = {token.size(), at(0) << (64 - 8 * token.size())};
    }

    quint64 hash() const
    {
        return words[1] + std::rotl(words[2], 21) + std::rotl(words[3], 42) + (words[1] >> 32U);
    }
    bool matches(const Fingerprint &other) const
    {
        return ((words[0] ^ other.words[0]) | (words[1] ^ other.words[1])
                | (words[2] ^ other.words[2]) | (words[3] ^ other.words[3]))
               == 0;
    }
};

struct Fields {
    Token name, category, phase, pid, tid, start, duration;
    Token hostHash, hostName, fileHash, fileName, returned, offset, step, collective, correlation;
    Token unwanted;
};

/// Decodes the JSON escapes in a token. A token with an invalid escape is returned as it is.
inline std::string unescaped(Token token)
{
    if (token.find('\\') == Token::npos)
        return std::string(token);
    const QJsonValue text =
        QJsonDocument::fromJson("[\"" + QByteArray(token.data(), qsizetype(token.size())) + "\"]")
            .array()
            .at(0);
    return text.isString() ? text.toString().toStdString() : std::string(token);
}

struct Number {
    static constexpr qint64 Largest = 4'000'000'000'000'000'000;

    qint64 whole = 0;
    qint64 billionths = 0;

    /// Parses a number. It keeps all nineteen digits of a time in nanoseconds, which a double
    /// cannot.
    static std::optional<Number> of(Token token)
    {
        quint64 value = 0;
        std::size_t at = 0;
        for (quint64 word = 0; at < 16 && at + 8 <= token.size(); at += 8) {
            word = qFromLittleEndian<quint64>(token.data() + at) ^ 0x3030303030303030U;
            if ((((word + 0x7676767676767676U) | word) & 0x8080808080808080U) != 0)
                break;
            word = (word * 10 + (word >> 8U)) & 0x00FF00FF00FF00FFU;
            word = (word * 100 + (word >> 16U)) & 0x0000FFFF0000FFFFU;
            value = value * 100'000'000 + ((word * 10'000 + (word >> 32U)) & 0xFFFFFFFFU);
        }
        for (; at < 19 && at < token.size() && unsigned(token[at] - '0') < 10; ++at)
            value = value * 10 + unsigned(token[at] - '0');
        if (at == token.size() && at > 0 && value <= Largest)
            return Number{qint64(value)};
        // PyTorch writes every time with three decimals.
        if (const auto digit = [&](std::size_t place) { return unsigned(token[at + place] - '0'); };
            at > 0 && at + 4 == token.size() && token[at] == '.' && value <= Largest
            && std::max({digit(1), digit(2), digit(3)}) < 10)
            return Number{qint64(value),
                          qint64(100 * digit(1) + 10 * digit(2) + digit(3)) * 1'000'000};
        return token.empty() || value > Largest ? std::nullopt
                                                : ofUnusual(token, at, qint64(value));
    }

private:
    static std::optional<Number> ofUnusual(Token token, std::size_t digits, qint64 leading)
    {
        const bool isDecimal =
            digits > 0 && token[digits] == '.' && token.find_first_of("eE") == Token::npos;
        const Token rest = token.substr(isDecimal ? digits : 0);
        double value = 0;
        if (std::from_chars(rest.begin(), rest.end(), value).ptr != rest.end()
            || !(std::abs(value) < double(Largest)))
            return std::nullopt;
        return Number{(isDecimal ? leading : 0) + qint64(std::floor(value)),
                      std::llround(1e9 * (value - std::floor(value)))};
    }
};

/// A FieldTable finds a key's field without a branch, since keys come in no order that a CPU can
/// predict.
class FieldTable
{
public:
    using Field = Token Fields::*;

    /// A key is identified by its first eight bytes and its length. No two keys may hash to the
    /// same entry.
    constexpr FieldTable(std::initializer_list<std::pair<Token, Field>> keys)
    {
        m_entries.fill({0, 0, {&Fields::unwanted, &Fields::unwanted}});
        for (const auto &[key, field] : keys) {
            quint64 word = 0;
            for (std::size_t index = 0; index < std::min<std::size_t>(8, key.size()); ++index)
                word |= quint64(key[index]) << (8 * index);
            Entry &entry = m_entries.at(placeOf(word));
            entry = entry.size == 0 ? Entry{word, key.size(), {&Fields::unwanted, field}}
                                    : throw std::logic_error("Choose another mixer.");
        }
    }

    Field find(Token key) const
    {
        const quint64 word =
            qFromLittleEndian<quint64>(key.data())
            & (~quint64(0) >> (64 - 8 * std::clamp<std::size_t>(key.size(), 1, 8)));
        const Entry &entry = m_entries[placeOf(word)];
        return entry.choice[((entry.word ^ word) | (entry.size ^ key.size())) == 0];
    }

private:
    struct Entry {
        quint64 word;
        std::size_t size;
        /// The first is used for any other key, and the second for this one.
        std::array<Field, 2> choice;
    };

    static constexpr std::size_t placeOf(quint64 word)
    {
        return (word * 0xE4B06CE60741C7A9U) >> 59U;
    }

    std::array<Entry, 32> m_entries{};
};

inline constexpr FieldTable RecordKeys = {{"name", &Fields::name},   {"cat", &Fields::category},
                                          {"ph", &Fields::phase},    {"pid", &Fields::pid},
                                          {"tid", &Fields::tid},     {"ts", &Fields::start},
                                          {"dur", &Fields::duration}};
inline constexpr FieldTable ArgumentKeys = {{"hhash", &Fields::hostHash},
                                            {"hostname", &Fields::hostName},
                                            {"fhash", &Fields::fileHash},
                                            {"fname", &Fields::fileName},
                                            {"ret", &Fields::returned},
                                            {"offset", &Fields::offset},
                                            {"step", &Fields::step},
                                            {"Collective name", &Fields::collective},
                                            {"correlation", &Fields::correlation}};

/// A RecordWalker reads records from simdjson's index of a text, which lists the positions of its
/// brackets, commas, keys and values. Records are flat, so this takes a third of the time of
/// simdjson's own general walk.
class RecordWalker
{
public:
    RecordWalker()
    {
        std::ignore = simdjson::get_active_implementation()->create_dom_parser_implementation(
            0, 1, m_indexer);
    }

    /// Indexes a text, which must be padded. It returns false if the text has a broken string, or
    /// is not UTF-8.
    bool index(std::string_view text)
    {
        m_text = text.data();
        if (!m_indexer
            || (m_indexer->capacity() < text.size()
                && m_indexer->set_capacity(2 * text.size()) != simdjson::SUCCESS)
            || m_indexer->stage1(reinterpret_cast<const uint8_t *>(m_text), text.size(),
                                 simdjson::stage1_mode::regular)
                   != simdjson::SUCCESS)
            return false;
        m_next = m_indexer->structural_indexes.get();
        m_end = m_next + m_indexer->n_structural_indexes;
        return true;
    }

    bool isAtEnd() const { return m_next == m_end; }
    /// Returns the position just after the record that was read last.
    const char *recordEnd() const { return m_text + m_next[-1] + 1; }

    /// Reads the next record, and returns false unless a whole object comes next.
    bool read(Fields &fields)
    {
        const auto keep = [&](const FieldTable &table) {
            return [&fields, &table](Token key, Token value) { fields.*table.find(key) = value; };
        };
        return object(keep(RecordKeys), [&](Token key) {
            return key == "args" ? object(keep(ArgumentKeys), [&](Token) { return skip(); })
                                 : skip();
        });
    }

    /// Returns all plain arguments of the next record, including those under "cfg".
    std::map<Token, Token> arguments()
    {
        std::map<Token, Token> all;
        const auto keep = [&](Token key, Token value) { all[key] = value; };
        const auto inArguments = [&](Token key) {
            return key == "cfg" ? object(keep, [&](Token) { return skip(); }) : skip();
        };
        object([](Token, Token) {},
               [&](Token key) { return key == "args" ? object(keep, inArguments) : skip(); });
        return all;
    }

private:
    char signAt(std::ptrdiff_t ahead) const { return m_text[m_next[ahead]]; }

    Token tokenAt(std::ptrdiff_t ahead) const
    {
        const char *first = m_text + m_next[ahead];
        const char *last = m_text + m_next[ahead + 1];
        while (static_cast<unsigned char>(last[-1]) <= ' ' && last > first + 1) [[unlikely]]
            --last;
        const std::ptrdiff_t quote = *first == '"' ? 1 : 0;
        return {first + quote, std::size_t(last - first - 2 * quote)};
    }

    /// Reads one object. `take` gets each plain value, and `enter` each value that is an object. A
    /// trailing comma is allowed, as the oldest traces have one.
    template<typename Take, typename Enter>
    bool object(Take take, Enter enter)
    {
        if (m_end - m_next < 2 || signAt(0) != '{')
            return false;
        for (++m_next; m_end - m_next >= 4 && signAt(0) == '"' && signAt(1) == ':'; ++m_next) {
            const Token key = tokenAt(0);
            const char opening = signAt(2);
            if ((opening | 0x20) != '{') [[likely]] {
                take(key, tokenAt(2));
                m_next += 3;
            } else if (m_next += 2; !(opening == '{' ? enter(key) : skip()) || isAtEnd()) {
                return false;
            }
            if (signAt(0) != ',')
                break;
        }
        return !isAtEnd() && m_text[*m_next++] == '}';
    }

    bool skip()
    {
        for (qint64 depth = 0; !isAtEnd();) {
            // Setting this bit turns [ and ] into { and }.
            const int sign = m_text[*m_next++] | 0x20;
            depth += sign == '{' ? 1 : (sign == '}' ? -1 : 0);
            if (depth == 0)
                return true;
        }
        return false;
    }

    std::unique_ptr<simdjson::internal::dom_parser_implementation> m_indexer;
    const char *m_text = nullptr;
    const quint32 *m_next = nullptr;
    const quint32 *m_end = nullptr;
};

} // namespace ringside::io
