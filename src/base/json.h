#pragma once

#include <QJsonObject>
#include <QMap>

#include <optional>

namespace ringside {

template<typename T>
QJsonValue orNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

inline QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

inline QJsonObject textsToJson(const QMap<QString, QString> &texts)
{
    QJsonObject object;
    for (const auto &[name, text] : texts.asKeyValueRange())
        object.insert(name, text);
    return object;
}

inline QMap<QString, QString> textsFromJson(const QJsonValue &json)
{
    const QJsonObject object = json.toObject();
    QMap<QString, QString> texts;
    for (auto member = object.begin(); member != object.end(); ++member)
        texts.insert(member.key(), member->toString());
    return texts;
}

} // namespace ringside
