#include "base/yaml_keys.h"

#include "base/quantity.h"

namespace ringside {

YamlNode YamlKeys::parse(const QString &text)
{
    const Result<YamlNode> root = parseYaml(text);
    if (!root)
        reject({.line = root.error().line}, root.error().cause, root.error().fix);
    return root.value_or(YamlNode());
}

void YamlKeys::reject(const YamlNode &node, const QString &cause, const QString &fix)
{
    if (!m_problem)
        m_problem = Problem{m_path, node.line, cause, fix};
}

void YamlKeys::allow(const YamlNode &map, const QString &keys)
{
    const QStringList known = keys.split(u' ');
    if (map.kind != YamlNode::Kind::Map)
        return reject(map, Tr::tr("Keys with values are expected here."),
                      Tr::tr("They can be %1.").arg(known.join(", "_L1)));
    for (const YamlNode &child : map.children) {
        if (!known.contains(child.key))
            reject(child, Tr::tr("There is no key “%1”.").arg(child.key),
                   suggestWord(child.key, known));
    }
}

QString YamlKeys::text(const YamlNode &map, QStringView key, const QString &otherwise)
{
    const YamlNode *node = map.find(key);
    if (node && (node->kind == YamlNode::Kind::List || node->kind == YamlNode::Kind::Map))
        reject(*node, Tr::tr("%1 must be one value.").arg(key),
               Tr::tr("Put it in quotes if it has brackets."));
    return node && node->kind == YamlNode::Kind::Scalar ? node->text : otherwise;
}

QString YamlKeys::required(const YamlNode &map, QStringView key)
{
    const QString value = text(map, key);
    if (value.isEmpty())
        reject(map, Tr::tr("This entry has no %1.").arg(key), Tr::tr("Add one."));
    return value;
}

double YamlKeys::number(const YamlNode &map, QStringView key, double otherwise)
{
    const QString value = text(map, key);
    const std::optional<double> parsed = parseNumber(value);
    if (!value.isEmpty() && (!parsed || std::abs(*parsed) > 1e15))
        reject(*map.find(key), Tr::tr("%1 must be a number, not “%2”.").arg(key, value));
    return parsed && std::abs(*parsed) <= 1e15 ? *parsed : otherwise;
}

bool YamlKeys::flag(const YamlNode &map, QStringView key)
{
    constexpr Names<bool, 4> truths{
        {{{true, "true"}, {false, "false"}, {true, "yes"}, {false, "no"}}}};
    return choice(map, key, truths, false);
}

std::vector<YamlNode> YamlKeys::items(const YamlNode &map, QStringView key)
{
    const YamlNode *node = map.find(key);
    if (!node || node->kind == YamlNode::Kind::Null)
        return {};
    return node->kind == YamlNode::Kind::List ? node->children : std::vector{*node};
}

QStringList YamlKeys::texts(const YamlNode &map, QStringView key)
{
    QStringList all;
    for (const YamlNode &item : items(map, key)) {
        if (item.kind != YamlNode::Kind::Scalar)
            reject(item, Tr::tr("%1 must be a word, or a list of words.").arg(key));
        all << item.text;
    }
    return all;
}

} // namespace ringside
