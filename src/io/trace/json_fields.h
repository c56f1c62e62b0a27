#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <simdjson.h>

#include <charconv>
#include <cmath>
#include <cstring>
#include <string_view>

// The fields of one record as they are written, and what they mean. Only json_records.cpp includes
// this.
namespace ringside::io {

/// Without quotes. Empty if the record lacks it.
using Token = std::string_view;

struct Fields {
    Token name, category, phase, pid, tid, start, duration;
    Token hostHash, hostName, fileHash, fileName, returned, offset, step;
    bool hasOtherArguments = false; ///< That need a second, slower look.
};

/// A stray backslash stays as it is.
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

    /// Exact for the nineteen digits of a time in nanoseconds, which a double is not.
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

namespace json_fields {

namespace od = simdjson::ondemand;

/// `key` points behind its opening quote, into padded text.
template<std::size_t Length>
bool isKey(const char *key, const char (&word)[Length])
{
    return std::memcmp(key, word, Length - 1) == 0 && key[Length - 1] == '"';
}

inline Token tokenOf(od::value value)
{
    Token token = value.raw_json_token();
    while (!token.empty() && static_cast<unsigned char>(token.back()) <= ' ')
        token.remove_suffix(1);
    return token.size() >= 2 && token.front() == '"' ? Token(token.data() + 1, token.size() - 2)
                                                     : token;
}

inline Token *argumentSlot(const char *key, Fields &fields)
{
    switch (*key) {
    case 'h':
        return isKey(key, "hhash") ? &fields.hostHash
                                   : (isKey(key, "hostname") ? &fields.hostName : nullptr);
    case 'f':
        return isKey(key, "fhash") ? &fields.fileHash
                                   : (isKey(key, "fname") ? &fields.fileName : nullptr);
    case 'r':
        return isKey(key, "ret") ? &fields.returned : nullptr;
    case 'o':
        return isKey(key, "offset") ? &fields.offset : nullptr;
    case 's':
        return isKey(key, "step") ? &fields.step : nullptr;
    case 'C':
        fields.hasOtherArguments = fields.hasOtherArguments || isKey(key, "Collective name");
        return nullptr;
    default:
        return nullptr;
    }
}

inline Token *recordSlot(const char *key, Fields &fields)
{
    switch (*key) {
    case 'n':
        return isKey(key, "name") ? &fields.name : nullptr;
    case 'c':
        return isKey(key, "cat") ? &fields.category : nullptr;
    case 'p':
        return isKey(key, "pid") ? &fields.pid : (isKey(key, "ph") ? &fields.phase : nullptr);
    case 't':
        return isKey(key, "tid") ? &fields.tid : (isKey(key, "ts") ? &fields.start : nullptr);
    case 'd':
        return isKey(key, "dur") ? &fields.duration : nullptr;
    default:
        return nullptr;
    }
}

/// Calls `visit` with each key and value. False if the object, or the visit, is broken.
template<typename Visit>
bool visitMembers(od::object object, Visit visit)
{
    for (auto member : object) {
        od::field field;
        if (std::move(member).get(field) != simdjson::SUCCESS
            || !visit(field.key().raw(), field.value()))
            return false;
    }
    return true;
}

/// False unless the line is one whole object.
template<typename VisitArgument>
bool readRecord(od::parser &parser, std::string_view line, Fields &fields,
                VisitArgument visitArgument)
{
    od::document document;
    od::object record;
    if (parser.iterate(line.data(), line.size(), line.size() + simdjson::SIMDJSON_PADDING)
                .get(document)
            != simdjson::SUCCESS
        || document.get_object().get(record) != simdjson::SUCCESS)
        return false;
    const bool isWhole = visitMembers(record, [&](const char *key, od::value value) {
        od::object arguments;
        if (Token *slot = recordSlot(key, fields))
            *slot = tokenOf(value);
        else if (isKey(key, "args") && value.raw_json_token().starts_with('{'))
            return value.get_object().get(arguments) == simdjson::SUCCESS
                   && visitMembers(arguments, visitArgument);
        return true;
    });
    return isWhole && document.current_location().error() == simdjson::OUT_OF_BOUNDS;
}

} // namespace json_fields
} // namespace ringside::io
