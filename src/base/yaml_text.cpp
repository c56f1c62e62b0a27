#include "base/yaml_text.h"

namespace ringside {

QString yamlScalar(const QString &text, QChar quote)
{
    static const QRegularExpression plain(
        uR"(\A(?!(?:null|Null|NULL|~|<<|-|---|\.\.\.)\z)(?!- )[\w./~+=^(-](?:[\w./~+=^()<>*!%;-]|[: ](?=[\w./~+=^(<>!*-]))*\z)"_s);
    static const QRegularExpression control(uR"([\x00-\x1f\x7f-\xa0\x{2028}\x{2029}\x{feff}])"_s);
    const bool needsEscapes = text.contains(control);
    if (quote.isNull() && plain.match(text).hasMatch())
        return text;
    if (!needsEscapes
        && (quote == u'\'' || (quote.isNull() && (text.contains(u'\\') || text.contains(u'"')))))
        return u'\'' + QString(text).replace(u'\'', "''"_L1) + u'\'';
    QString escaped;
    for (const QChar character : text) {
        if (character == u'"' || character == u'\\')
            escaped += u'\\';
        escaped += needsEscapes && QString(character).contains(control)
                       ? u"\\u%1"_s.arg(int(character.unicode()), 4, 16, QChar(u'0'))
                       : character;
    }
    return u'"' + escaped + u'"';
}

QString flowYaml(const YamlNode &node)
{
    if (node.kind == YamlNode::Kind::Null)
        return u"null"_s;
    if (node.kind == YamlNode::Kind::Scalar)
        return yamlScalar(node.text, node.quoted ? u'"' : QChar());
    const bool isMap = node.kind == YamlNode::Kind::Map;
    QStringList parts;
    for (const YamlNode &child : node.children)
        parts << (isMap ? yamlScalar(child.key) + ": "_L1 + flowYaml(child) : flowYaml(child));
    return (isMap ? u"{%1}"_s : u"[%1]"_s).arg(parts.join(", "_L1));
}

QString blockYaml(const YamlNode &map, int indent)
{
    QString text;
    for (const YamlNode &child : map.children) {
        text += QString(indent, u' ') + yamlScalar(child.key) + u':';
        const bool nests = child.kind == YamlNode::Kind::Map && !child.children.empty();
        text += nests ? u'\n' + blockYaml(child, indent + 2) : u' ' + flowYaml(child) + u'\n';
    }
    return text;
}

YamlNode scalarNode(const QString &text)
{
    return {.kind = text.isNull() ? YamlNode::Kind::Null : YamlNode::Kind::Scalar, .text = text};
}

YamlNode listNode(const QStringList &items)
{
    YamlNode list{.kind = YamlNode::Kind::List};
    std::ranges::transform(items, std::back_inserter(list.children), scalarNode);
    return list;
}

YamlNode mapNode(const std::vector<std::pair<QString, YamlNode>> &entries)
{
    YamlNode map{.kind = YamlNode::Kind::Map};
    for (const auto &[key, value] : entries)
        map.children.emplace_back(value).key = key;
    return map;
}

bool sameValue(const YamlNode &first, const YamlNode &second)
{
    return first.kind == second.kind && first.text == second.text
           && std::ranges::equal(first.children, second.children,
                                 [](const YamlNode &one, const YamlNode &other) {
                                     return one.key == other.key && sameValue(one, other);
                                 });
}

const YamlNode *nodeAt(const YamlNode &root, const QStringList &path)
{
    const YamlNode *node = &root;
    for (const QString &key : path)
        node = node && node->kind == YamlNode::Kind::Map ? node->find(key) : nullptr;
    return node;
}

} // namespace ringside
