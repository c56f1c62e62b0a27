#pragma once

#include "base/names.h"
#include "base/spelling.h"
#include "base/yaml_tree.h"

namespace ringside {

/// Reads the maps of a small YAML file by their keys, and keeps the first thing that is wrong.
class YamlKeys
{
public:
    static constexpr qint64 MostBytes = 1 << 20;

    explicit YamlKeys(QString path) : m_path(std::move(path)) {}

    /// Null after a problem.
    YamlNode parse(const QString &text);
    void reject(const YamlNode &node, const QString &cause, const QString &fix = {});
    /// The node must be a map, and have no keys but these, which stand between blanks.
    void allow(const YamlNode &map, const QString &keys);

    QString text(const YamlNode &map, QStringView key, const QString &otherwise = {});
    QString required(const YamlNode &map, QStringView key);
    double number(const YamlNode &map, QStringView key, double otherwise);
    bool flag(const YamlNode &map, QStringView key);
    /// The items of a list, or the one value that stands for it.
    static std::vector<YamlNode> items(const YamlNode &map, QStringView key);
    QStringList texts(const YamlNode &map, QStringView key);

    template<typename Enum, std::size_t Count>
    Enum choice(const YamlNode &map, QStringView key, const Names<Enum, Count> &names,
                Enum otherwise)
    {
        const QString word = text(map, key);
        if (!word.isEmpty() && !names.value(word))
            reject(*map.find(key), Tr::tr("%1 cannot be “%2”.").arg(key, word),
                   suggestWord(word, names.all()));
        return names.value(word).value_or(otherwise);
    }

    template<typename Value>
    Result<Value> result(Value value) const
    {
        return m_problem ? Result<Value>(fail(*m_problem)) : std::move(value);
    }

private:
    QString m_path;
    std::optional<Problem> m_problem;
};

} // namespace ringside
