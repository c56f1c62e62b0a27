#include "store/json_members.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <simdjson.h>

namespace ringside {
namespace {

/// Decodes UTF-8 into `buffer`, which is reused because a results file may have millions of
/// members.
QStringView decodedInto(std::vector<QChar> &buffer, std::string_view text)
{
    buffer.resize(std::max(buffer.size(), text.size() + 1));
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless
                                                     | QStringDecoder::Flag::ConvertInitialBom);
    return {buffer.data(), decoder.appendToBuffer(buffer.data(), text)};
}

} // namespace

bool visitJsonMembers(QStringView text, const MemberVisitor &visit)
{
    thread_local simdjson::ondemand::parser parser;
    thread_local std::vector<QChar> nameBuffer;
    thread_local std::vector<QChar> valueBuffer;
    QByteArray bytes = text.toUtf8();
    const auto size = std::size_t(bytes.size());
    bytes.append(simdjson::SIMDJSON_PADDING, ' ');
    simdjson::ondemand::document document;
    simdjson::ondemand::object object;
    if (parser.iterate(bytes.constData(), size, std::size_t(bytes.size())).get(document)
        || document.get_object().get(object))
        return false;
    for (auto field : object) {
        std::string_view name;
        simdjson::ondemand::value value;
        if (field.unescaped_key().get(name) || field.value().get(value))
            return false;
        std::string_view token = value.raw_json_token();
        const bool isText = token.starts_with('"');
        token = token.substr(0, token.find_last_not_of(" \t\r\n") + 1);
        if (token.empty() || QByteArrayView("{[}],:").contains(token.front())
            || (isText && value.get_string().get(token)))
            return false;
        visit(decodedInto(nameBuffer, name),
              !isText && token == "null" ? QStringView() : decodedInto(valueBuffer, token));
    }
    return true;
}

} // namespace ringside
